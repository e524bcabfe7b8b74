"""A server's seasons. Each lasts until the next begins, and a match belongs to the one in which it ends."""

from typing import NamedTuple

from sqlalchemy import insert, select

from bot.store.announcements import Announcement, owing
from bot.store.database import Database, Rejected
from bot.store.schema import seasons


class Season(NamedTuple):
    """The defaults are the whole history, before any season has been named."""

    name: str | None = None
    began_at: int = 0
    number: int = 0


async def running(database: Database, guild_id: int) -> Season:
    return (await so_far(database, guild_id))[-1]


async def so_far(database: Database, guild_id: int) -> list[Season]:
    """Oldest first, so each stands at its number."""
    query = select(*(seasons.c[name] for name in Season._fields)).where(seasons.c.guild_id == guild_id)
    return [Season(), *(Season(*row) for row in await database.read(query.order_by(seasons.c.number)))]


async def begin_next(database: Database, podium: Announcement, name: str, now: int) -> bool:
    """Close the season that the podium is for, unless someone has. Gives whether this did."""
    following = Season(name, now, podium.subject + 1)
    try:
        await database.write(
            insert(seasons).values(guild_id=podium.guild_id, **following._asdict()), owing(podium)
        )
    except Rejected:
        return False
    return True
