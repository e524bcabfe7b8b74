"""Reading stored tables back."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, func, select, text, update

from bot.store.database import Database
from bot.store.schema import REVISIONS, runs, tables
from bot.store.shards import Shards

_CHUNK = 500
# In the same statement as their table, so that the two are of one moment.
_ITS_RUNS = select(func.aggregate_strings(runs.c.snapshot, ",")).where(runs.c.owner_id == tables.c.id)
_WITH_RUNS = select(tables, _ITS_RUNS.scalar_subquery().label("runs"))


async def versions(database: Database, shards: Shards) -> dict[int, int]:
    query = select(tables.c.id, tables.c.version).where(shards.filter(tables.c.guild_id), ~tables.c.set_aside)
    return {row.id: row.version for row in await database.read(query)}


async def by_id(database: Database, ids: Collection[int]) -> list[Row[Any]]:
    listed = list(ids)
    chunks = (listed[start : start + _CHUNK] for start in range(0, len(listed), _CHUNK))
    return [row for chunk in chunks for row in await _readable(database, tables.c.id.in_(chunk))]


async def open_in(database: Database, channel_id: int) -> Sequence[Row[Any]]:
    return await _readable(database, tables.c.open_channel_id == channel_id)


async def naming(database: Database, player_id: int, guild_id: int | None) -> Sequence[Row[Any]]:
    """The tables, in any shard, whose snapshots may hold this member."""
    return await _readable(database, _names(player_id, guild_id))


async def from_newer_release(database: Database) -> bool:
    """Whether the database has been migrated past this release since it started."""
    rows = await database.read(text("SELECT version_num FROM alembic_version"))
    return any(row.version_num not in REVISIONS for row in rows)


async def set_aside(database: Database, table_id: int) -> None:
    """Free an unreadable table's channel, and keep its snapshot for the operator."""
    # The version rises, or a runner that still holds the table would take the channel back for good.
    changes = {"set_aside": True, "open_channel_id": None, "version": tables.c.version + 1}
    await database.write(update(tables).where(tables.c.id == table_id).values(changes))


async def set_aside_ids(database: Database) -> list[int]:
    return [row.id for row in await database.read(select(tables.c.id).where(tables.c.set_aside))]


async def drop_set_aside(database: Database, player_id: int, guild_id: int | None) -> None:
    """A snapshot that cannot be read cannot be edited either, so forgetting a member removes it."""
    await database.write(delete(tables).where(tables.c.set_aside, _names(player_id, guild_id)))


def _names(player_id: int, guild_id: int | None) -> ColumnElement[bool]:
    named = tables.c.snapshot.contains(str(player_id))
    return named if guild_id is None else named & (tables.c.guild_id == guild_id)


async def _readable(database: Database, condition: ColumnElement[bool]) -> Sequence[Row[Any]]:
    return await database.read(_WITH_RUNS.where(condition, ~tables.c.set_aside))
