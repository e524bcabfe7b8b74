"""Each server's time zone, if it has chosen one."""

from sqlalchemy import select

from bot.store.database import Database
from bot.store.owed import Debt, owing
from bot.store.schema import zones
from bot.store.shards import Shards


async def chosen(database: Database, shards: Shards) -> dict[int, str]:
    rows = await database.read(select(zones).where(shards.filter(zones.c.guild_id)))
    return {row.guild_id: row.name for row in rows}


async def of_server(database: Database, guild_id: int) -> str | None:
    return next((row.name for row in await database.read(select(zones).filter_by(guild_id=guild_id))), None)


async def choose(database: Database, guild_id: int, name: str, redraw: Debt | None) -> None:
    """An open day's scoreboard says when the day ends, so it is owed a `redraw`."""
    choosing = database.upsert(zones, "name").values(guild_id=guild_id, name=name)
    await database.write(choosing, *([owing(redraw)] if redraw else []))
