"""The part of the contract that is the same for every game of bluffs."""

from bot.games.contract import Game
from bot.games.state import Measure, OptionsT, StateT


class BluffingGame(Game[OptionsT, StateT]):
    max_seats = 12
    default_clock = 45

    def measure(self, options: OptionsT) -> Measure:
        return "lives"
