"""What a record says happened. Any of it may be wrong, so it is read loosely enough to be named."""

from enum import IntEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from bot.games.dice import Throw, Why

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Counts = Annotated[tuple[Count, ...], Meta(max_length=100)]
Word = Annotated[str, Meta(max_length=100)]
Hex = Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{64}\Z")]
DiscordId = Annotated[str, Meta(pattern=r"^[1-9][0-9]{0,19}\Z")]


class RecordedThrow(Struct):
    round: Count
    seat: Count
    dice: Counts
    kept: Counts = ()
    why: Why = "turn"

    def as_throw(self) -> Throw:
        return Throw(self.round, self.seat, self.why, self.dice, self.kept)


class RecordedMove(Struct):
    after_throw: Count
    seat: Count
    move: Word


class RecordedRound(Struct):
    winners: Counts
    losers: Counts
    called_off: bool = False


class Change(Struct):
    after_throw: Count
    seat: Count
    what: Literal["joined", "left"]
    removed: bool = False


class Stop(Struct):
    after_throw: Count
    by: Count | None = None


class Sealed(Struct):
    """What records of every format have."""

    seal: Hex
    secret: Hex
    salt: DiscordId
    seats: list[str]


class Record(Sealed):
    """The part of a table's record that the dice can be checked from."""

    throws: list[RecordedThrow]


class Claims(Record):
    """A whole record. Release 1 wrote no `moves`, `computers` or `scores`."""

    game: Word
    options: Raw
    rounds: list[RecordedRound]
    changes: list[Change]
    ended: Literal["finished", "abandoned"]
    winners: Counts
    never_dealt_in: Counts | None = None
    moves: list[RecordedMove] = []
    computers: Counts | None = None
    scores: Counts | None = None
    stopped: Stop | None = None
    uncounted: Counts = ()


class Likeness(IntEnum):
    """How nearly a way of playing on fits the record. Of ways that get equally far, the nearest is told."""

    NONE = auto()
    FAINT = auto()
    SOME = auto()
    FAIR = auto()
    CLOSE = auto()
    ALL_BUT_A_DETAIL = auto()
    ALL_BUT_THE_OUTCOME = auto()


class Fault(Exception):
    """Where a record departs from the rules, in plain words."""

    def __init__(self, words: str, likeness: Likeness = Likeness.CLOSE, agreed: int = 0) -> None:
        super().__init__(words)
        self.likeness = likeness
        self.agreed = agreed  # How many of its step's entries came before it.
