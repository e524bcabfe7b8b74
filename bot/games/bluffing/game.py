"""The part of the contract that is the same for every game of bluffs."""

from abc import abstractmethod
from typing import Any

from bot.games import knockout
from bot.games.contract import Game
from bot.games.state import Measure, OptionsT, StateT


class BluffingGame(Game[OptionsT, StateT]):
    max_seats = 12
    default_clock = 45
    seconds_a_turn = 11
    loser = staticmethod(knockout.loser)

    def measure(self, options: OptionsT) -> Measure:
        return "lives"

    @abstractmethod
    def length(self, options: OptionsT, seats: int) -> knockout.Length: ...

    def usual_turns(self, options: Any, seats: int) -> float:
        return self.length(options, seats).until(options.until)

    def turns_sat_out(self, options: Any, seats: int) -> float:
        return self.length(options, seats).sat_out(options.until)
