"""The entries of a match's append-only log, from which its record and recap are made."""

from typing import Literal

from bot.games.contract import Score, Seats, Value, Verdict
from bot.games.dice import Throw


class Thrown(Value, frozen=True, tag="thrown"):
    throws: tuple[Throw, ...]


class RoundEnded(Value, frozen=True, tag="round"):
    verdict: Verdict
    seats: Seats  # Those that the round was scored for.
    scores: tuple[Score, ...]


class SeatChanged(Value, frozen=True, tag="seat"):
    seat: int
    what: Literal["joined", "left"]


Entry = Thrown | RoundEnded | SeatChanged
