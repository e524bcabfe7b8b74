"""What members are called now."""

from collections.abc import Collection

from sqlalchemy import Select, select

from bot.store.database import Database
from bot.store.schema import players


def naming(guild_id: int, members: Collection[int]) -> Select[int, str]:
    in_server = select(players.c.player_id, players.c.name).filter_by(guild_id=guild_id)
    return in_server.where(players.c.player_id.in_(members))


async def names_of(database: Database, guild_id: int, members: Collection[int]) -> dict[int, str]:
    return {row.player_id: row.name for row in await database.read(naming(guild_id, members))}
