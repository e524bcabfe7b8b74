"""Durable saves of tables and runs. All that are waiting share one transaction, and so one sync to disk."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import Executable, bindparam, delete, func, insert, select, union_all, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, Rejected, StoreError
from bot.store.live.runs import RunSave, write_runs
from bot.store.schema import log, matches, players, queued, seats, setups, spent_numbers, tables

Values = dict[str, Any]
MAX_BATCH = 500
CROWD, GATHER_SECONDS = 10, 0.005


class Walkout(NamedTuple):
    """Those who have left a channel's lobby."""

    channel_id: int
    players: Collection[int]


class Save(Struct, frozen=True):
    """Everything that one step of a table writes."""

    table_id: int
    guild_id: int
    open_channel_id: int | None
    game: str
    version: int  # 1 for a new table; otherwise one more than the stored row must have.
    snapshot: str | None  # None removes the table's row.
    log: str | None = None
    started: Values | None = None
    venue: int | None = None  # The channel whose evening a match that starts joins. Practice has none.
    ended: Values | None = None
    seats: Sequence[Values] = ()
    queued: Sequence[Values] = ()
    players: Sequence[Values] = ()
    setup: Values | None = None
    walkout: Walkout | None = None
    runs: Sequence[RunSave] = ()
    opens: Sequence["Save"] = ()  # Other tables, which begin with this step or not at all.
    claim: Executable | None = None  # It must change a row, or nothing is saved.


Bookkeeper = Callable[[AsyncConnection, Save], Awaitable[None]]
"""Writes what follows from a save, such as an ended match's stars, in the same transaction."""

# In one order, so that two processes that overlap wait for each other instead of deadlocking.
_LOCK_TABLES = (
    select(tables.c.id, tables.c.version)
    .where(tables.c.id.in_(bindparam("ids")))
    .order_by(tables.c.id)
    .with_for_update()
)
_INSERT_TABLE, _INSERT_MATCH, _INSERT_QUEUED, _INSERT_LOG = map(insert, (tables, matches, queued, log))
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("table_id"))
_DELETE_TABLE = delete(tables).where(tables.c.id == bindparam("table_id"))
_other = matches.alias("other")
_numbers = union_all(
    select(func.max(_other.c.number).label("number")).where(_other.c.guild_id == bindparam("guild")),
    select(spent_numbers.c.highest).where(spent_numbers.c.guild_id == bindparam("guild")),
).subquery()
_next_number = select(func.coalesce(func.max(_numbers.c.number), 0) + 1).scalar_subquery()
_END_MATCH = update(matches).where(matches.c.id == bindparam("table_id")).values(number=_next_number)


class Writer:
    def __init__(self, database: Database, keep_books: Bookkeeper) -> None:
        self._database, self._keep_books = database, keep_books
        self._upsert_seats = database.upsert(seats, *(each.name for each in seats.c if not each.primary_key))
        self._upsert_players = database.upsert(players, "name")
        self._upsert_setups = database.upsert(setups, "table_id", "game", "options", "manners")
        self._waiting: list[tuple[Save | RunSave, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    def save(self, save: Save | RunSave) -> asyncio.Future[None]:
        """Done once the save is on disk. It fails with Rejected if what is stored has moved on."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((save, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return done

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        try:
            while self._waiting:
                if len(self._waiting) >= CROWD:  # More are then on their way, and may as well share.
                    await asyncio.sleep(GATHER_SECONDS)
                batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
                await self._commit(batch)
        finally:
            self._task = None

    async def _commit(self, batch: list[tuple[Save | RunSave, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            async with self._database.transaction() as connection:
                await self._write(connection, [save for save, _ in batch])
        except Exception as error:
            failure = error
        is_outage = isinstance(failure, StoreError) and not isinstance(failure, Rejected)
        if failure and not is_outage and len(batch) > 1:
            # One bad save must not fail the others.
            await self._commit(batch[: len(batch) // 2])
            await self._commit(batch[len(batch) // 2 :])
            return
        for _, done in batch:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    async def _write(self, connection: AsyncConnection, batch: list[Save | RunSave]) -> None:
        saves = [save for each in batch if isinstance(each, Save) for save in (each, *each.opens)]
        if saves:
            await self._write_tables(connection, saves)
        played = [run for each in batch for run in (each.runs if isinstance(each, Save) else [each])]
        if played:
            await write_runs(connection, played)

    async def _write_tables(self, connection: AsyncConnection, saves: list[Save]) -> None:
        changed = [save for save in saves if save.version > 1]
        if changed:
            await _require_unchanged(connection, changed)
        steps: list[tuple[Executable, list[Values]]] = [
            (_DELETE_TABLE, [{"table_id": save.table_id} for save in changed if not save.snapshot]),
            (
                _UPDATE_TABLE,
                [{"table_id": save.table_id} | _state(save) for save in changed if save.snapshot],
            ),
            (_INSERT_TABLE, [_identity(save) | _state(save) for save in saves if save.version == 1]),
            (self._upsert_setups, [save.setup for save in saves if save.setup]),
            (_INSERT_MATCH, [save.started for save in saves if save.started]),
            (_END_MATCH, [save.ended for save in saves if save.ended]),
            (self._upsert_seats, [row for save in saves for row in save.seats]),
            (_INSERT_QUEUED, [row for save in saves for row in save.queued]),
            (self._upsert_players, [row for save in saves for row in save.players]),
            (_INSERT_LOG, [_log_row(save) for save in saves if save.log]),
        ]
        for statement, rows in steps:
            if rows:
                await connection.execute(statement, rows)
        for save in saves:
            if save.claim is not None and not (await connection.execute(save.claim)).rowcount:
                raise Rejected("another process has made the claim")
            await self._keep_books(connection, save)


async def _require_unchanged(connection: AsyncConnection, saves: list[Save]) -> None:
    """Each save must follow the stored version, which then stays locked until the commit."""
    stored = await connection.execute(_LOCK_TABLES, {"ids": [save.table_id for save in saves]})
    if stored.all() != sorted((save.table_id, save.version - 1) for save in saves):
        raise Rejected("another process has changed the table")


def _identity(save: Save) -> Values:
    return {"id": save.table_id, "guild_id": save.guild_id, "set_aside": False}


def _state(save: Save) -> Values:
    return {
        "version": save.version,
        "open_channel_id": save.open_channel_id,
        "game": save.game,
        "snapshot": save.snapshot,
    }


def _log_row(save: Save) -> Values:
    return {"match_id": save.table_id, "version": save.version, "entries": save.log}
