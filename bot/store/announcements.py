"""Podiums that are owed to a channel. Each is stored with its closing, and removed once it is posted."""

from typing import Literal, NamedTuple

from sqlalchemy import Executable, delete, insert, select

from bot.store.database import Database
from bot.store.schema import announcements
from bot.store.shards import Shards


class Announcement(NamedTuple):
    id: int  # Of the press that confirmed it, so its message comes after this.
    guild_id: int
    channel_id: int
    subject: int  # When the evening began, or the closed season's number.
    kind: Literal["evening", "season"]


def owing(announcement: Announcement) -> Executable:
    return insert(announcements).values(announcement._asdict())


async def owed(database: Database, shards: Shards) -> list[Announcement]:
    query = select(announcements).where(shards.filter(announcements.c.guild_id)).order_by(announcements.c.id)
    return [Announcement._make(row) for row in await database.read(query)]


async def is_owed(database: Database, id: int) -> bool:
    return bool(await database.read(select(announcements.c.id).where(announcements.c.id == id)))


async def settle(database: Database, id: int) -> None:
    await database.write(delete(announcements).where(announcements.c.id == id))
