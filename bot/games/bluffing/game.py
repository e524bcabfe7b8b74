"""The part of the contract that is the same for every game of bluffs."""

from abc import abstractmethod
from functools import partial

from bot.games.contract import Game
from bot.games.dice import Chance, Cup
from bot.games.state import Measure, OptionsT, StateT


class BluffingGame(Game[OptionsT, StateT]):
    max_seats = 12
    default_clock = 45
    thinks = False

    @abstractmethod
    def move_on_the_clock(self, state: StateT) -> str: ...

    @abstractmethod
    def computers_move(self, state: StateT, chance: Chance) -> str: ...

    def measure(self, options: OptionsT) -> Measure:
        return "lives"

    def time_out(self, state: StateT, cup: Cup) -> StateT:
        return self.finish_turn(state, cup, self.move_on_the_clock)

    def computer_turn(self, state: StateT, cup: Cup) -> StateT:
        return self.finish_turn(state, cup, partial(self.computers_move, chance=cup.chance))
