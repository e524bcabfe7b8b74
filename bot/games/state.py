"""The part of a match that every game shares, and the circle of seats."""

from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.games.dice import Faces

Seats = tuple[int, ...]
Measure = Literal["lives", "points", "round_wins"]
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
    full_sheet: int | None = None  # The points of a score sheet, once its every box is filled.
    bluffs: int = 0  # Those that got through, for the evening's awards.


def merit(score: Score, measure: Measure) -> tuple[int, ...]:
    """The finishing order below the winners: the greater, the better."""
    # Where lives are what is left, a latecomer has lost fewer without being any better off.
    return getattr(score, measure), score.out_after, 0 if measure == "lives" else -score.lives_lost


class Verdict(Value, frozen=True):
    winners: Seats = ()
    losers: Seats = ()
    called_off: bool = False  # It costs nobody anything, and is no finished round.


CALLED_OFF = Verdict(called_off=True)


NOBODY = -1  # The owner of hidden dice that no seat may see.


class Hidden(Value, frozen=True):
    """Dice that only this seat may see until the round is settled."""

    seat: int
    dice: Faces


class State(Value, frozen=True, kw_only=True):
    round: int
    turn: int  # The seat on turn.
    turns_played: int
    playing: Seats
    scores: tuple[Score, ...]
    hidden: tuple[Hidden, ...] = ()
    verdict: Verdict | None = None  # Set once the round is settled.
    winners: Seats | None = None  # Set once the match is over.

    @property
    def hides_dice(self) -> bool:
        return bool(self.hidden) and self.verdict is None


OptionsT = TypeVar("OptionsT", bound=Value)
StateT = TypeVar("StateT", bound=State)


def first_round(seats: int, turn: int = 0, lives: int = 0) -> dict[str, Any]:
    """The fields of `State` in a new match."""
    playing, scores = tuple(range(seats)), (Score(lives=lives),) * seats
    return {"round": 1, "turn": turn, "turns_played": 0, "playing": playing, "scores": scores}


def seen_by(state: StateT, seat: int | None) -> StateT:
    """The state without others' hidden dice. Pages, hints and computers are given nothing else."""
    if not state.hides_dice:
        return state
    return replace(state, hidden=tuple(each for each in state.hidden if each.seat == seat))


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
