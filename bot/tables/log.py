"""The entries of a match's append-only log, from which its record and recap are made."""

from typing import Literal

from bot.games.dice import Move, Throw
from bot.games.state import Score, Seats, Value, Verdict


class Thrown(Value, frozen=True, tag="thrown", omit_defaults=True):
    throws: tuple[Throw, ...]
    moves: tuple[Move, ...] = ()  # Their `after_throw` counts this entry's throws.


class RoundEnded(Value, frozen=True, tag="round"):
    verdict: Verdict
    seats: Seats  # Those that the round was scored for.
    scores: tuple[Score, ...]


class SeatChanged(Value, frozen=True, tag="seat", omit_defaults=True):
    seat: int
    what: Literal["joined", "left"]
    removed: bool = False


Entry = Thrown | RoundEnded | SeatChanged
