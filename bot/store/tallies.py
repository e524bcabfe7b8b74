"""Keeping each player's all-time totals, from which standings start, in step with the seats."""

from typing import Any

from sqlalchemy import ColumnElement, Executable, delete, func, literal_column, select, union_all
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import TOTAL_COLUMNS, seats, tallies

WHOLE_SERVER, EVERY_GAME = 0, ""
COUNTS = seats.c.ended_at.is_not(None) & ~seats.c.voided
"""Whether a seat is a result that counts."""

_KEY = ("guild_id", "channel_id", "game", "player_id")
_SUMS = ("results", *TOTAL_COLUMNS)


def adding(dialect: str, which: ColumnElement[bool], sign: int = 1) -> Executable:
    """A seat goes into its channel's tallies and, if ranked, its server's: for its game, and for all."""
    chosen = select(seats).where(which, COUNTS).cte("chosen")
    games: tuple[Any, ...] = (chosen.c.game, literal_column(f"'{EVERY_GAME}'"))
    places: tuple[Any, ...] = (
        (chosen.c.channel_id, ()),
        (literal_column(str(WHOLE_SERVER)), (chosen.c.ranked,)),
    )
    shares = union_all(
        *(
            select(chosen.c.guild_id, place.label("channel_id"), game.label("game"), chosen.c.player_id)
            .add_columns(*chosen.c[TOTAL_COLUMNS])
            .where(*conditions)
            for place, conditions in places
            for game in games
        )
    ).subquery()
    key = shares.c[_KEY]
    sums = (func.count(), *(func.sum(shares.c[name]) for name in TOTAL_COLUMNS))
    rows = select(*key, *(sign * each for each in sums)).group_by(*key).order_by(*key)
    insert: Any = (sqlite if dialect == "sqlite" else postgresql).insert(tallies)
    statement: Executable = insert.from_select((*_KEY, *_SUMS), rows).on_conflict_do_update(
        index_elements=_KEY, set_={name: tallies.c[name] + insert.excluded[name] for name in _SUMS}
    )
    return statement


async def add(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    await connection.execute(adding(connection.dialect.name, which))


async def take_back(connection: AsyncConnection, which: ColumnElement[bool]) -> None:
    """Whoever has no result left has no row, and so leaves the standings."""
    await connection.execute(adding(connection.dialect.name, which, -1))
    taken = (await connection.execute(select(*seats.c[_KEY]).where(which).distinct())).all()
    await connection.execute(
        delete(tallies).where(
            tallies.c.results <= 0,
            tallies.c.guild_id.in_({row.guild_id for row in taken}),
            tallies.c.channel_id.in_({WHOLE_SERVER, *(row.channel_id for row in taken)}),
            tallies.c.game.in_({EVERY_GAME, *(row.game for row in taken)}),
            tallies.c.player_id.in_({row.player_id for row in taken}),
        )
    )
