"""Durable saves of tables. All that are waiting share one transaction, and so one sync to disk."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import (
    ARRAY,
    BigInteger,
    ColumnElement,
    Executable,
    FromClause,
    any_,
    bindparam,
    case,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import direct
from bot.store.database import Database, Rejected, StoreError
from bot.store.results import checkpoints, tallies
from bot.store.results.matches import PastMatch, read_latest
from bot.store.schema import (
    NO_EVENING,
    PLAYER_SUMS,
    closings,
    log,
    matches,
    players,
    queued,
    seats,
    setups,
    tables,
)

Values = dict[str, Any]
Judge = Callable[[PastMatch], Mapping[int, Sequence[int]]]
"""Says which seats each seat of an ended match takes a star from."""
EVENING_GAP_MS = 6 * 60 * 60 * 1000
MAX_BATCH = 500
_QUICKER_ONE_BY_ONE = 3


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
    ended: Values | None = None
    seats: Sequence[Values] = ()
    queued: Sequence[Values] = ()
    players: Sequence[Values] = ()
    setup: Values | None = None
    declined: Sequence[Values] = ()  # Those who left a lobby, and so are not carried over to another.


_unchanged = (tables.c.id == bindparam("table_id")) & (tables.c.version == bindparam("expected"))
_UPDATE_TABLE = update(tables).where(_unchanged)
_DELETE_TABLE = delete(tables).where(_unchanged)
_LOCK_TABLES = (
    select(tables.c.id, tables.c.version)
    .where(tables.c.id == any_(bindparam("ids", type_=ARRAY(BigInteger))))
    .order_by(tables.c.id)
    .with_for_update(key_share=True)  # The lock that an update takes.
)
_DELETE_SEATS = delete(seats).where(seats.c.match_id == bindparam("table_id"))
_INSERT_TABLE = insert(tables)
_INSERT_QUEUED = insert(queued)
_INSERT_LOG = insert(log)
_INSERT_SEATS = insert(seats)
_its_seats = seats.c.match_id == bindparam("table_id")
_AWARD = update(seats).where(_its_seats, seats.c.seat == bindparam("number"))


def is_in_an_evening(match: FromClause) -> ColumnElement[bool]:
    return match.c.evening_began_at != NO_EVENING


def is_closed(match: FromClause) -> ColumnElement[bool]:
    """Whether someone has ended the match's evening."""
    return exists().where(*(column == match.c[column.name] for column in closings.primary_key))


_other = matches.alias("other")
_started_at = bindparam("at", type_=BigInteger)
_evening_so_far = (
    select(_other.c.evening_began_at)
    .where(_other.c.channel_id == bindparam("channel"), _other.c.ended_at > _started_at - EVENING_GAP_MS)
    .where(is_in_an_evening(_other), ~is_closed(_other))
    .order_by(_other.c.ended_at.desc())
    .limit(1)
    .scalar_subquery()
)
_START_MATCH = insert(matches).values(
    channel_id=bindparam("channel"),
    started_at=_started_at,
    evening_began_at=func.coalesce(bindparam("evening", type_=BigInteger), _evening_so_far, _started_at),
)
_latest_here = (
    select(matches.c.id)
    .where(
        matches.c.channel_id == bindparam("channel"),
        matches.c.ended_at.is_not(None),
        is_in_an_evening(matches),
    )
    .order_by(matches.c.ended_at.desc())
    .limit(1)
    .scalar_subquery()
)
_DECLINE = (
    update(seats)
    .where(seats.c.match_id == _latest_here, seats.c.player_id == bindparam("player"))
    .values(in_rematch=False)
)
_next_number = select(func.coalesce(func.max(_other.c.number), 0) + 1).where(
    _other.c.guild_id == bindparam("guild")
)
_END_MATCH = (
    update(matches).where(matches.c.id == bindparam("table_id")).values(number=_next_number.scalar_subquery())
)

# An abandoned match counts as no match and no win, so it neither breaks a streak nor extends it.
# Nor does surviving one that nobody could win.
_streak = case((seats.c.matches > seats.c.wins + seats.c.survived, 0), else_=players.c.streak + seats.c.wins)
_ADD_TO_TOTALS = (
    update(players)
    .where(seats.c.match_id == bindparam("table_id"), seats.c.ended_at.is_not(None))
    .where(players.c.guild_id == seats.c.guild_id, players.c.player_id == seats.c.player_id)
    .values({name: players.c[name] + seats.c[name] for name in PLAYER_SUMS})
    .values(
        streak=_streak,
        best_streak=case((_streak > players.c.best_streak, _streak), else_=players.c.best_streak),
        best_hand=case(
            (seats.c.best_hand > func.coalesce(players.c.best_hand, -1), seats.c.best_hand),
            else_=players.c.best_hand,
        ),
    )
)


class Writer:
    def __init__(self, database: Database, judge: Judge | None = None) -> None:
        self._database, self._judge = database, judge
        self._add_to_tallies = tallies.adding(database.url.get_backend_name(), _its_seats)
        self._upsert_players = database.upsert(players, "name")
        self._upsert_setups = database.upsert(setups, "table_id", "game", "options", "manners")
        self._waiting: list[tuple[Save, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    def save(self, save: Save) -> asyncio.Future[None]:
        """Done once the save is on disk. It fails with Rejected if the stored table has moved on."""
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
                batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
                await self._commit(batch)
        finally:
            self._task = None

    async def _commit(self, batch: list[tuple[Save, asyncio.Future[None]]]) -> None:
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

    async def _write(self, connection: AsyncConnection, saves: list[Save]) -> None:
        # In one order, so that two processes that overlap wait for each other instead of deadlocking.
        changed = sorted((save for save in saves if save.version > 1), key=lambda save: save.table_id)
        await _guarded(connection, _DELETE_TABLE, [_guard(save) for save in changed if not save.snapshot])
        await _guarded(
            connection, _UPDATE_TABLE, [_guard(save) | _state(save) for save in changed if save.snapshot]
        )
        steps: list[tuple[Executable, list[Values]]] = [
            (_INSERT_TABLE, [_identity(save) | _state(save) for save in saves if save.version == 1]),
            (self._upsert_setups, [save.setup for save in saves if save.setup]),
            (_DECLINE, [row for save in saves for row in save.declined]),
            (_START_MATCH, [{"evening": None} | save.started for save in saves if save.started]),
            (_END_MATCH, [save.ended for save in saves if save.ended]),
            (_DELETE_SEATS, [{"table_id": save.table_id} for save in saves if save.seats]),
            (_INSERT_SEATS, [row for save in saves for row in save.seats]),
            (_INSERT_QUEUED, [row for save in saves for row in save.queued]),
            (self._upsert_players, [row for save in saves for row in save.players]),
        ]
        for statement, rows in steps:
            if rows:
                await connection.execute(statement, rows)
        if entries := [_log_row(save) for save in saves if save.log]:
            await direct.execute(connection, _INSERT_LOG, entries)
        for save in saves:
            if save.ended:
                await self._count(connection, save.table_id)

    async def _count(self, connection: AsyncConnection, match_id: int) -> None:
        """Stars come from the match as it is stored, as only its log knows who met whom."""
        if self._judge and (past := await read_latest(connection, matches.c.id == match_id)):
            awards = [_award(match_id, seat, beaten) for seat, beaten in self._judge(past).items() if beaten]
            if awards:
                await connection.execute(_AWARD, awards)
        await checkpoints.take_if_due(connection, match_id)
        for statement in (_ADD_TO_TOTALS, self._add_to_tallies):
            await connection.execute(statement, {"table_id": match_id})


def _award(match_id: int, seat: int, beaten: Sequence[int]) -> Values:
    ahead_of = sum(1 << other for other in beaten)
    return {"table_id": match_id, "number": seat, "stars": len(beaten), "ahead_of": ahead_of}


async def _guarded(connection: AsyncConnection, statement: direct.Statement, rows: list[Values]) -> None:
    """Run a statement that must find each of its rows at the expected version."""
    if not rows:
        return
    if connection.dialect.supports_sane_multi_rowcount:
        as_expected = await direct.execute(connection, statement, rows) == len(rows)
    # asyncpg does not count the rows of an executemany, which would hide a conflict.
    elif len(rows) <= _QUICKER_ONE_BY_ONE:
        as_expected = all([(await connection.execute(statement, row)).rowcount for row in rows])
    else:
        stored = await connection.execute(_LOCK_TABLES, {"ids": [row["table_id"] for row in rows]})
        as_expected = stored.all() == [(row["table_id"], row["expected"]) for row in rows]
        await connection.execute(statement, rows)
    if not as_expected:
        raise Rejected("another process has changed the table")


def _guard(save: Save) -> Values:
    return {"table_id": save.table_id, "expected": save.version - 1}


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
