"""What the record of a race or a daily says happened."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from bot.games.solo import MOST_IN_A_DAILY
from bot.tables.replay.claims import Count, RecordedMove, RecordedThrow, Sealed, Word

BySeat = Annotated[tuple[Count, ...], Meta(max_length=MOST_IN_A_DAILY)]


class RecordedRun(Struct):
    throws: list[RecordedThrow]
    moves: list[RecordedMove]
    finished: bool
    left: bool = False
    removed: bool = False


class RunClaims(Sealed, tag_field="kind"):
    """No key is optional, so none can be taken out to escape a check."""

    game: Word
    options: Raw
    computers: BySeat
    runs: list[RecordedRun]
    ended: Literal["finished", "abandoned"]
    winners: BySeat
    scores: BySeat


class RaceClaims(RunClaims, tag="race"):
    match: Count


class DailyClaims(RunClaims, tag="daily"):
    date: datetime.date
