"""What servers and members have chosen: house rules, languages and pings."""

from typing import Any

from msgspec import json
from sqlalchemy import Row, delete, select, update

from bot.store.database import Database
from bot.store.schema import house_rules, languages, players, setups
from bot.store.shards import Shards


async def house_rules_of(database: Database, guild_id: int) -> dict[str, dict[str, Any]]:
    """The server's remembered options, by game."""
    rows = await database.read(select(house_rules).where(house_rules.c.guild_id == guild_id))
    return {row.game: json.decode(row.options) for row in rows}


async def remember(database: Database, guild_id: int, game: str, options: dict[str, Any]) -> None:
    upsert = database.upsert(house_rules, "options")
    await database.write(upsert.values(guild_id=guild_id, game=game, options=json.encode(options).decode()))


async def reset(database: Database, guild_id: int, game: str | None = None) -> None:
    dropping = delete(house_rules).where(house_rules.c.guild_id == guild_id)
    await database.write(dropping.where(house_rules.c.game == game) if game else dropping)


async def last_setup(database: Database, guild_id: int, channel_id: int) -> Row[Any] | None:
    """That of the channel's latest table or, if it has had none, of the server's."""
    here_first = (setups.c.channel_id == channel_id).desc(), setups.c.table_id.desc()
    query = select(setups).where(setups.c.guild_id == guild_id).order_by(*here_first).limit(1)
    return next(iter(await database.read(query)), None)


async def chosen_languages(database: Database, shards: Shards) -> dict[int, str]:
    rows = await database.read(select(languages).where(shards.filter(languages.c.guild_id)))
    return {row.guild_id: row.code for row in rows}


async def choose_language(database: Database, guild_id: int, code: str) -> None:
    await database.write(database.upsert(languages, "code").values(guild_id=guild_id, code=code))


async def rename(database: Database, guild_id: int, player_id: int, name: str) -> None:
    """Of a member who has a profile already: being seen is no reason to be stored."""
    outdated = (
        (players.c.guild_id == guild_id) & (players.c.player_id == player_id) & (players.c.name != name)
    )
    if await database.read(select(players.c.name).where(outdated)):
        await database.write(update(players).where(outdated).values(name=name))


async def ping_choices(database: Database, shards: Shards) -> dict[tuple[int, int], str]:
    """Each choice other than the default, by server and member."""
    query = select(players).where(players.c.pings.is_not(None), shards.filter(players.c.guild_id))
    return {(row.guild_id, row.player_id): row.pings for row in await database.read(query)}


async def choose_pings(
    database: Database, guild_id: int, player_id: int, name: str, when: str | None
) -> None:
    upsert = database.upsert(players, "name", "pings")
    await database.write(upsert.values(guild_id=guild_id, player_id=player_id, name=name, pings=when))
