"""A server's seasons. Each lasts until the next begins, and a match belongs to the one in which it ends."""

from typing import NamedTuple

from sqlalchemy import insert, select

from bot.store.database import Database, Rejected
from bot.store.owed import Debt, owing
from bot.store.results.leagues import league_of
from bot.store.schema import seasons


class Season(NamedTuple):
    """The defaults are the whole history, before any season has been named."""

    name: str | None = None
    began_at: int = 0
    number: int = 0
    league_before: int | None = None  # That with which the season before it closed.


async def running(database: Database, guild_id: int) -> Season:
    return (await so_far(database, guild_id))[-1]


async def so_far(database: Database, guild_id: int) -> list[Season]:
    """Oldest first, so each stands at its number."""
    query = select(*(seasons.c[name] for name in Season._fields)).where(seasons.c.guild_id == guild_id)
    return [Season(), *(Season(*row) for row in await database.read(query.order_by(seasons.c.number)))]


async def with_the_next(database: Database, guild_id: int, number: int) -> tuple[Season, Season] | None:
    """A closed season, and the one whose beginning ended it."""
    both = (await so_far(database, guild_id))[number : number + 2]
    return (both[0], both[1]) if len(both) == 2 else None


async def begin_next(database: Database, following: Season, podium: Debt) -> bool:
    """Close the season that the podium is for, unless someone has. Gives whether this did."""
    row = following._asdict() | {"guild_id": podium.guild_id, "league_before": league_of(podium.guild_id)}
    try:
        await database.write(insert(seasons).values(row), owing(podium))
    except Rejected:
        return False
    return True
