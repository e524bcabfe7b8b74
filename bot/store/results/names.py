"""What members are called now."""

from collections.abc import Collection

from sqlalchemy import select

from bot.store.database import Database
from bot.store.schema import players


async def names_of(database: Database, guild_id: int, members: Collection[int]) -> dict[int, str]:
    in_server = select(players.c.player_id, players.c.name).filter_by(guild_id=guild_id)
    rows = await database.read(in_server.where(players.c.player_id.in_(members)))
    return {row.player_id: row.name for row in rows}
