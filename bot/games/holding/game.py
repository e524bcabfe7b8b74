"""The part of the contract that is the same for every game of holds."""

from bot.games.contract import Game
from bot.games.holding import turn
from bot.games.state import OptionsT


class HoldingGame(Game[OptionsT, turn.Holding]):
    default_clock = 60
    thinks = True
    adjustments = turn.ADJUSTMENTS
    reactions = turn.REACTIONS
    adjustments_before = staticmethod(turn.adjustments_before)
