"""A run: one seat's game alone, with its own dice and its own count of decisions."""

from typing import Generic, NamedTuple

from bot.games.contract import AnyGame
from bot.games.dice import Move, Throw
from bot.games.solo import AnySolo
from bot.games.state import State, StateT, Value
from bot.tables.model.log import Ran


class Course(NamedTuple):
    """What all the runs of one race, or of one day, have in common."""

    game: AnyGame
    options: Value
    secret: bytes
    salt: str

    def __repr__(self) -> str:
        return f"<Course of {self.game.key}>"  # Without the secret.

    @property
    def solo(self) -> AnySolo:
        assert self.game.solo
        return self.game.solo

    @property
    def rounds(self) -> int:
        return self.solo.rounds(self.options)


class Feat(Value, Generic[StateT], frozen=True):
    settled: StateT
    at: int


class Run(Value, Generic[StateT], frozen=True, kw_only=True, omit_defaults=True):
    seat: int  # In the race or the day. In its own state it is seat 0.
    state: StateT
    version: int = 0  # That of its row.
    step: int = 0  # Counts decisions, and goes in button ids.
    joined_after: int = 0  # How much of a race's time had gone.
    throws: tuple[Throw, ...] = ()  # These and the moves are as the record lists them.
    moves: tuple[Move, ...] = ()
    totals: tuple[int, ...] = ()  # The points after each turn.
    settled: StateT | None = None  # As the last turn left it.
    feat: Feat[StateT] | None = None  # The latest turn that was worth a shout.
    undo: "Run[StateT] | None" = None  # As it was before a move that can be taken back, less the throws.
    handled: tuple[int, ...] = ()  # The latest interactions, which Discord may deliver again.

    @property
    def points(self) -> int:
        return self.totals[-1] if self.totals else 0

    @property
    def is_between_turns(self) -> bool:
        return not self.throws or self.throws[-1].round < self.state.round

    @property
    def as_logged(self) -> Ran:
        return Ran(self.throws, self.moves, self.is_finished)

    @property
    def is_finished(self) -> bool:
        return self.state.winners is not None


AnyRun = Run[State]
