"""Keeping each player's totals, from which standings start, in step with the seats."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Executable,
    FromClause,
    delete,
    func,
    literal,
    literal_column,
    select,
    union_all,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import TOTAL_COLUMNS, checkpoints, players, seats, tallies

WHOLE_SERVER, EVERY_GAME, ALL_TIME = 0, "", 2**62
COUNTS = seats.c.ended_at.is_not(None) & ~seats.c.voided
"""Whether a seat is a result that counts."""

_KEY = ("guild_id", "channel_id", "until", "game", "player_id")
_SUMS = ("results", *TOTAL_COLUMNS)


def is_theirs(seat: FromClause) -> ColumnElement[bool]:
    """Joins seats to their row of `players`."""
    return (seat.c.guild_id == players.c.guild_id) & (seat.c.player_id == players.c.player_id)


def adding(dialect: str, which: ColumnElement[bool], sign: int = 1) -> Executable:
    """A seat goes into its channel's tallies and, if ranked, its server's: for its game, and for all.

    It also goes into those of each checkpoint since it ended.
    """
    chosen = select(seats).where(which, COUNTS).cte("chosen")
    games: tuple[Any, ...] = (chosen.c.game, literal_column(f"'{EVERY_GAME}'"))
    places: tuple[Any, ...] = (
        (chosen.c.channel_id, ()),
        (literal_column(str(WHOLE_SERVER)), (chosen.c.ranked,)),
    )
    shares = union_all(
        *(
            select(chosen.c.guild_id, place.label("channel_id"), game.label("game"), chosen.c.player_id)
            .add_columns(chosen.c.ended_at, *chosen.c[TOTAL_COLUMNS])
            .where(*conditions)
            for place, conditions in places
            for game in games
        )
    ).cte("shares")
    later = select(shares, checkpoints.c.until).where(
        checkpoints.c.guild_id == shares.c.guild_id,
        checkpoints.c.channel_id == shares.c.channel_id,
        checkpoints.c.until >= shares.c.ended_at,
    )
    dated = union_all(select(shares, literal_column(str(ALL_TIME)).label("until")), later).subquery()
    key = dated.c[_KEY]
    sums = (func.count(), *(func.sum(dated.c[name]) for name in TOTAL_COLUMNS))
    rows = select(*key, *(sign * each for each in sums)).group_by(*key).order_by(*key)
    insert: Any = (sqlite if dialect == "sqlite" else postgresql).insert(tallies)
    statement: Executable = insert.from_select((*_KEY, *_SUMS), rows).on_conflict_do_update(
        index_elements=_KEY, set_={name: tallies.c[name] + insert.excluded[name] for name in _SUMS}
    )
    return statement


async def lock(connection: AsyncConnection, guild_id: int) -> None:
    """Corrections and checkpoints take turns, or one made by another process could miss the other."""
    if connection.dialect.name != "sqlite":  # Which has one writer at a time.
        await connection.execute(select(func.pg_advisory_xact_lock(literal(guild_id, BigInteger))))


async def add(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    await connection.execute(adding(connection.dialect.name, which))


async def take_back(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    await connection.execute(adding(connection.dialect.name, which, -1))
    await drop_empty(connection, which)


async def drop_empty(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    """Of these seats' players, whoever has no result left has no row, so that nothing of them stays."""
    whose = seats.c["guild_id", "channel_id", "game", "player_id"]
    taken = (await connection.execute(select(*whose).where(which).distinct())).all()
    servers = {row.guild_id for row in taken}
    times = await connection.scalars(select(checkpoints.c.until).where(checkpoints.c.guild_id.in_(servers)))
    await connection.execute(
        delete(tallies).where(
            tallies.c.results <= 0,
            tallies.c.guild_id.in_(servers),
            tallies.c.until.in_({ALL_TIME, *times}),
            tallies.c.channel_id.in_({WHOLE_SERVER, *(row.channel_id for row in taken)}),
            tallies.c.game.in_({EVERY_GAME, *(row.game for row in taken)}),
            tallies.c.player_id.in_({row.player_id for row in taken}),
        )
    )
