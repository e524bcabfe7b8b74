"""The threads that the bot has made for a channel's split tables, which later splits use again."""

from sqlalchemy import delete, select

from bot.store.database import Database
from bot.store.schema import threads


async def of_channel(database: Database, channel_id: int) -> list[int]:
    return [row.id for row in await database.read(select(threads.c.id).filter_by(channel_id=channel_id))]


async def remember(database: Database, guild_id: int, channel_id: int, id: int) -> None:
    await database.write(database.upsert(threads).values(id=id, guild_id=guild_id, channel_id=channel_id))


async def drop(database: Database, id: int) -> None:
    await database.write(delete(threads).filter_by(id=id))
