"""The rows of runs that are being played."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Rejected
from bot.store.schema import runs


class RunSave(NamedTuple):
    owner_id: int
    seat: int
    version: int  # 1 for a new run; otherwise one more than the stored row must have.
    snapshot: str | None  # None removes the row.


# It may find more rows than are wanted, but SQLite would use no index for a list of pairs.
_LOCK = (
    select(runs.c.owner_id, runs.c.seat, runs.c.version)
    .where(runs.c.owner_id.in_(bindparam("owners")), runs.c.seat.in_(bindparam("seats")))
    .order_by(runs.c.owner_id, runs.c.seat)
    .with_for_update()
)
_ONE = (runs.c.owner_id == bindparam("owner")) & (runs.c.seat == bindparam("number"))
_INSERT, _UPDATE, _DELETE = insert(runs), update(runs).where(_ONE), delete(runs).where(_ONE)


async def write_runs(connection: AsyncConnection, saves: Sequence[RunSave]) -> None:
    if changed := [each for each in saves if each.version > 1]:
        await _require_unchanged(connection, changed)
    updates = [
        {"owner": each.owner_id, "number": each.seat, "version": each.version, "snapshot": each.snapshot}
        for each in changed
        if each.snapshot
    ]
    for statement, rows in (
        (_UPDATE, updates),
        (_DELETE, [{"owner": each.owner_id, "number": each.seat} for each in changed if not each.snapshot]),
        (_INSERT, [each._asdict() for each in saves if each.version == 1]),
    ):
        if rows:
            await connection.execute(statement, rows)


async def _require_unchanged(connection: AsyncConnection, saves: Sequence[RunSave]) -> None:
    """Of two saves of one run, such as a move and its race's end, only the first may stand."""
    followed = {(each.owner_id, each.seat, each.version - 1) for each in saves}
    wanted = {"owners": list({each.owner_id for each in saves}), "seats": list({each.seat for each in saves})}
    stored = await connection.execute(_LOCK, wanted)
    if len(followed.intersection(map(tuple, stored.all()))) < len(saves):
        raise Rejected("the run has been changed meanwhile")
