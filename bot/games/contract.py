"""What every game provides. A game knows seat numbers, never members."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from bot.errors import Refusal
from bot.games.dice import Cup
from bot.games.page import Look, Page

Seats = tuple[int, ...]
Measure = Literal["lives", "points", "round_wins"]
HINT = "hint"  # The action of a button that asks for a hint instead of making a move.
Item = TypeVar("Item")


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """Immutable and storable. Unknown fields are refused, so a rename cannot reset one unnoticed."""


class Score(Value, frozen=True, omit_defaults=True):
    lives: int = 0
    points: int = 0
    round_wins: int = 0
    lives_lost: int = 0
    out_after: int = 0  # The round that cost the last life.
    best_hand: int | None = None  # An index into hands.WEAKEST_FIRST.


class Verdict(Value, frozen=True):
    winners: Seats = ()
    losers: Seats = ()


class State(Value, frozen=True, kw_only=True):
    """The part of a match in progress that every game shares."""

    round: int
    turn: int  # The seat on turn.
    turns_played: int
    playing: Seats
    scores: tuple[Score, ...]
    verdict: Verdict | None = None  # Set once the round is settled.
    winners: Seats | None = None  # Set once the match is over.


OptionsT = TypeVar("OptionsT", bound=Value)
StateT = TypeVar("StateT", bound=State)


class Game(ABC, Generic[OptionsT, StateT]):
    """A game's rules and pages. Every method is pure, and all dice come from the cup."""

    key: ClassVar[str]  # The slash command, and the game's name in storage and records.
    title: ClassVar[str]
    pitch: ClassVar[str]
    max_seats: ClassVar[int]
    default_clock: ClassVar[int]
    seconds_a_turn: ClassVar[int]
    shortcut: ClassVar[str]  # How to make a long match shorter.
    has_choices: ClassVar[bool] = True  # A game without any offers Auto.
    adjustments: ClassVar[frozenset[str]] = frozenset()  # Moves that leave the decision open.
    reactions: ClassVar[Mapping[str, tuple[str, str]]] = {}  # The moves for adding and removing each.
    options_type: type[OptionsT]
    state_type: type[StateT]

    @property
    def thinks(self) -> bool:
        """Whether a computer's turn is worth a thread."""
        return self.has_choices

    def complete_options(self, given: dict[str, Any]) -> OptionsT:
        """Fill in what the given options imply, and refuse those that conflict."""
        return self.options_type(**given)

    @abstractmethod
    def measure(self, options: OptionsT) -> Measure:
        """The part of a score that decides the match."""

    @abstractmethod
    def mean_turns(self, options: OptionsT, seats: int) -> float:
        """Roughly how many turns a match takes."""

    @abstractmethod
    def start(self, options: OptionsT, seats: int, cup: Cup) -> StateT: ...

    @abstractmethod
    def moves(self, state: StateT) -> tuple[str, ...]:
        """The moves open to the seat on turn."""

    def up_next(self, state: StateT) -> int | None:
        """The seat that plays after this turn, as things stand."""
        return left_of(state.turn, state.playing)

    @abstractmethod
    def play(self, state: StateT, move: str, cup: Cup) -> StateT:
        """Make a move for the seat on turn, or raise a Refusal before drawing any die."""

    @abstractmethod
    def time_out(self, state: StateT, cup: Cup) -> StateT:
        """End the turn of a seat that is not playing it."""

    def computer_turn(self, state: StateT, cup: Cup) -> StateT:
        """Play the whole turn as well as possible."""
        return self.time_out(state, cup)

    @abstractmethod
    def remove_seat(self, state: StateT, seat: int, cup: Cup) -> StateT:
        """Take a seat out of play; at least one other is playing."""

    @abstractmethod
    def after_round(self, state: StateT, entering: Seats, cup: Cup) -> StateT:
        """Deal the next round, with the latecomers in it, or name the match's winners."""

    @abstractmethod
    def latecomer_terms(self, state: StateT) -> str | None:
        """When and with what a latecomer would start, or None if no round follows."""

    @abstractmethod
    def describe(self, options: OptionsT) -> str:
        """The options in plain words."""

    @abstractmethod
    def rulebook(self, options: OptionsT, look: Look) -> str: ...

    @abstractmethod
    def board(self, state: StateT, look: Look) -> Page: ...

    @abstractmethod
    def result(self, state: StateT, look: Look) -> Page:
        """What a settled round's board turns into."""

    def decider(self, state: StateT, look: Look) -> str:
        """The throws, if any, that settled the match after its last round."""
        return ""

    def hint(self, state: StateT, look: Look) -> str:
        raise Refusal(f"{self.title} has no hints.")


AnyGame = Game[Any, Any]


def left_of(seat: int, playing: Seats) -> int:
    """The next seat in play, wrapping round; `seat` itself need not be in play."""
    return next((other for other in playing if other > seat), playing[0])


def right_of(seat: int, playing: Seats) -> int:
    return next((other for other in reversed(playing) if other < seat), playing[-1])


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    return tuple(other for other in items if other != item)


def with_latecomers(scores: tuple[Score, ...], entering: Seats, score: Score) -> tuple[Score, ...]:
    """Extend the scores to the entering seats, past any seat that left before its first deal."""
    added = range(len(scores), max(entering, default=-1) + 1)
    return (*scores, *(score if seat in entering else Score() for seat in added))
