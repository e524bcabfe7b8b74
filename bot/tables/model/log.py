"""The entries of a match's append-only log, from which its record and recap are made."""

from typing import Literal

from bot.games.dice import Move, Throw
from bot.games.state import Score, Seats, Value, Verdict


class Thrown(Value, frozen=True, tag="thrown", omit_defaults=True):
    throws: tuple[Throw, ...]
    moves: tuple[Move, ...] = ()  # Their `after_throw` counts this entry's throws.


class Ran(Thrown, frozen=True, tag="run"):
    """All of one run. A race's log has one for each seat, in order."""

    finished: bool = False


class RoundEnded(Value, frozen=True, tag="round"):
    verdict: Verdict
    seats: Seats  # Those that the round was scored for.
    scores: tuple[Score, ...]


class SeatChanged(Value, frozen=True, tag="seat", omit_defaults=True):
    seat: int
    what: Literal["joined", "left"]
    removed: bool = False


class TakenBack(Value, frozen=True, tag="undo"):
    entries: int  # So many of those before this one are struck out.


class Stopped(Value, frozen=True, tag="stopped"):
    """The match was finished as they stood."""

    by: int | None = None  # The seat that conceded.


class Uncounted(Value, frozen=True, tag="uncounted"):
    """These seats pressed nothing, and would otherwise have decided the match."""

    seats: Seats


Entry = Thrown | Ran | RoundEnded | SeatChanged | TakenBack | Stopped | Uncounted
