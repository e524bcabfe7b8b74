"""The one channel whose evenings count for a server's season. It only filters what is stored."""

from typing import Any

from sqlalchemy import ColumnElement, ScalarSelect, delete, select

from bot.store.database import Database
from bot.store.schema import evenings, leagues, matches


def league_of(guild_id: int | ColumnElement[int]) -> ScalarSelect[int]:
    return select(leagues.c.channel_id).where(leagues.c.guild_id == guild_id).scalar_subquery()


def is_in(league: int | ColumnElement[Any]) -> ColumnElement[bool]:
    """Whether a match is part of an evening of that channel, as one in its public threads is."""
    its_evening = select(evenings.c.id).where(evenings.c.id == matches.c.evening_id)
    return its_evening.where(evenings.c.channel_id == league).correlate_except(evenings).exists()


async def of_server(database: Database, guild_id: int) -> int | None:
    [(channel_id,)] = await database.read(select(league_of(guild_id)))
    return int(channel_id) if channel_id else None


async def choose(database: Database, guild_id: int, channel_id: int | None) -> None:
    await database.write(
        database.upsert(leagues, "channel_id").values(guild_id=guild_id, channel_id=channel_id)
        if channel_id
        else delete(leagues).filter_by(guild_id=guild_id)
    )
