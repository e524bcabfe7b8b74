"""Reading all that is stored about a member, or all of a server's results."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, select, true

from bot.store.database import Database
from bot.store.schema import (
    evenings,
    matches,
    queued,
    seasons,
    seats,
)

_MATCHES_A_PART = 100


async def queue_places(database: Database, player_id: int) -> Sequence[Row[Any]]:
    return await database.read(select(queued).where(queued.c.player_id == player_id))


async def evenings_closed(database: Database, guild_id: int, player_id: int) -> Sequence[Row[Any]]:
    return await database.read(
        select(evenings).where(evenings.c.guild_id == guild_id, evenings.c.closed_by == player_id)
    )


async def results(
    database: Database, guild_id: int, player_id: int | None = None
) -> AsyncIterator[Sequence[Row[Any]]]:
    """A server's seats, or one member's, with their matches, in the order that those were opened."""
    if player_id is None:
        mine: ColumnElement[bool] = true()
        listing = select(matches.c.id).where(matches.c.guild_id == guild_id).order_by(matches.c.id)
    else:
        mine = seats.c.player_id == player_id
        listing = (
            select(seats.c.match_id)
            .where(seats.c.guild_id == guild_id, mine)
            .distinct()
            .order_by(seats.c.match_id)
        )
    ids = [row[0] for row in await database.read(listing)]
    query = select(seats, matches.c.number, matches.c.started_at, matches.c.finished)
    query = query.select_from(seats.join(matches).outerjoin(evenings))
    begun = select(seasons.c.name).where(
        seasons.c.guild_id == guild_id, seasons.c.began_at <= matches.c.ended_at
    )
    season = begun.order_by(seasons.c.number.desc()).limit(1).label("season")
    query = query.add_columns(evenings.c.began_at.label("evening_began_at"), season)
    for start in range(0, len(ids), _MATCHES_A_PART):
        part = query.where(seats.c.match_id.in_(ids[start : start + _MATCHES_A_PART]), mine)
        yield await database.read(part.order_by(seats.c.match_id, seats.c.seat))
