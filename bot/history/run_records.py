"""Record format 2, for matches and days that were played in runs."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins

from bot.tables.model.log import Entry, Ran, SeatChanged

FORMAT = 2


def run_entry(ran: Ran) -> dict[str, Any]:
    return {"throws": to_builtins(ran.throws), "moves": to_builtins(ran.moves), "finished": ran.finished}


def runs_of_race(entries: Sequence[Entry]) -> list[dict[str, Any]]:
    """A leaver's run says so, as they cannot win whatever their points."""
    runs = [run_entry(entry) for entry in entries if isinstance(entry, Ran)]
    for entry in entries:
        if isinstance(entry, SeatChanged):
            runs[entry.seat] |= {"left": True} | ({"removed": True} if entry.removed else {})
    return runs
