"""Sealed dice: every face of a match follows from its secret and its salt."""

import hashlib
import hmac
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import Any, Literal

from msgspec import Struct

Faces = tuple[int, ...]
Why = Literal["starter", "turn", "rolloff"]


class Throw(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One throw, as the match record lists it."""

    round: int
    seat: int
    why: Why
    dice: Faces
    kept: Faces = ()


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    """A move that no throw shows, such as a bid."""

    after_throw: int
    seat: int
    move: str


Chance = Callable[[], float]
"""Gives the next number of a random stream, from 0 up to 1."""

Contest = tuple[tuple[Throw, ...], ...]
"""The passes of a throw-off: in each, every seat still tied throws once."""


def seal_of(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def sealed_face(secret: bytes, salt: str, number: int) -> int:
    """The face of the match's die with this number, counting from 0."""
    return int.from_bytes(hmac.digest(secret, f"{salt}:{number}".encode(), "sha256"), "big") % 6 + 1


def sealed_chance(secret: bytes, moment: str) -> Chance:
    """A stream for one decision. It uses up no die, and nobody can work it out without the secret."""
    digests = (hmac.digest(secret, f"chance:{moment}:{number}".encode(), "sha256") for number in count())
    return lambda: int.from_bytes(next(digests)[:6], "big") / 2**48


class Cup:
    """Hands out faces for one step and remembers what happened, so the rules never see the secret."""

    def __init__(self, faces: Iterator[int], chance: Chance = lambda: 0.5) -> None:
        self._faces = faces
        self.chance = chance  # For a computer's bluffs.
        self.throws: list[Throw] = []
        self.moves: list[Move] = []

    @classmethod
    def sealed(cls, secret: bytes, salt: str, drawn: int, turns_played: int = 0) -> "Cup":
        faces = (sealed_face(secret, salt, number) for number in count(drawn))
        return cls(faces, sealed_chance(secret, f"{drawn}:{turns_played}"))

    def note(self, seat: int, move: str) -> None:
        self.moves.append(Move(len(self.throws), seat, move))

    def throw(self, size: int, round: int, seat: int, why: Why = "turn", kept: Faces = ()) -> Throw:
        throw = Throw(round, seat, why, tuple(islice(self._faces, size)), kept)
        self.throws.append(throw)
        return throw

    def throw_off(
        self, seats: Sequence[int], size: int, round: int, why: Why, strength: Callable[[Faces], Any]
    ) -> tuple[int, Contest]:
        """Throw for each seat in order, and again for those tied for best, until one is left."""
        passes = []
        while len(seats) > 1:
            throws = tuple(self.throw(size, round, seat, why) for seat in seats)
            passes.append(throws)
            seats = best_seats({throw.seat: strength(throw.dice) for throw in throws})
        return seats[0], tuple(passes)


def best_seats(values: dict[int, Any]) -> tuple[int, ...]:
    """The seats that share the highest value, in seat order."""
    best = max(values.values(), default=None)
    return tuple(sorted(seat for seat, value in values.items() if value == best))
