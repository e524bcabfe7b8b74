"""Keeping each player's all-time totals in step with the seats."""

from sqlalchemy import BigInteger, ColumnElement, Executable, delete, func, literal, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import insert_into
from bot.store.schema import TOTAL_COLUMNS, seats, tallies

COUNTS = seats.c.ended_at.is_not(None) & ~seats.c.voided
"""Whether a seat is a result that counts."""

_KEY = ("guild_id", "player_id", "game")
_SUMS = ("results", *TOTAL_COLUMNS)


async def lock(connection: AsyncConnection, guild_id: int) -> None:
    """Corrections and erasures take turns, or one made by another process could miss the other."""
    if connection.dialect.name != "sqlite":  # Which has one writer at a time.
        await connection.execute(select(func.pg_advisory_xact_lock(literal(guild_id, BigInteger))))


def adding(dialect: str, which: ColumnElement[bool], sign: int = 1) -> Executable:
    """Adds up those of these seats that are ranked and count."""
    key, sums = seats.c[_KEY], (func.count(), *map(func.sum, seats.c[TOTAL_COLUMNS]))
    rows = select(*key, *(sign * each for each in sums)).where(which, COUNTS, seats.c.ranked)
    insert = insert_into(tallies, dialect).from_select((*_KEY, *_SUMS), rows.group_by(*key).order_by(*key))
    statement: Executable = insert.on_conflict_do_update(
        index_elements=_KEY, set_={name: tallies.c[name] + insert.excluded[name] for name in _SUMS}
    )
    return statement


def taking_back(dialect: str, which: ColumnElement[bool]) -> tuple[Executable, Executable]:
    """Whoever has no result left has no row, so that nothing of them stays."""
    theirs = tuple_(*tallies.c[_KEY]).in_(select(*seats.c[_KEY]).where(which))
    return adding(dialect, which, sign=-1), delete(tallies).where(theirs, tallies.c.results <= 0)


async def add(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    await connection.execute(adding(connection.dialect.name, which))


async def take_back(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    for statement in taking_back(connection.dialect.name, which):
        await connection.execute(statement)
