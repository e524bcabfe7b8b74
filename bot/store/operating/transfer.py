"""Copying a whole installation from one database to another."""

from collections.abc import Callable
from contextlib import aclosing

from sqlalchemy import URL, func, insert, inspect, literal_column, select, table
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import SetupError
from bot.store.database import Database, shown, sqlite_file
from bot.store.operating.migrate import NotOurs
from bot.store.schema import is_ours, metadata

_ROWS_A_PART = 5000
_NOT_DATA = {"alembic_version", "spatial_ref_sys"}  # Some hosts put PostGIS into every new database.


async def require_empty(url: URL) -> None:
    """Whatever its revision, and without changing it."""
    if (file := sqlite_file(url)) and not file.exists():
        return
    async with aclosing(Database(url, patient=True)) as database, database.snapshot() as connection:
        await _require_empty(connection, url)


async def _require_empty(connection: AsyncConnection, url: URL) -> None:
    names = set(await connection.run_sync(lambda each: inspect(each).get_table_names())) - _NOT_DATA
    if names and not is_ours(names):
        raise NotOurs(url)
    for name in names:
        if await connection.scalar(select(literal_column("1")).select_from(table(name)).limit(1)):
            raise SetupError(
                f"The database at {shown(url)} is not empty, so nothing was copied. Name a new or empty one."
            )


async def copy_rows(source: Database, target: Database, report: Callable[[str, int, int], None]) -> None:
    """Copy the source as of one moment, in one transaction: the target gets all of it or none."""
    async with source.snapshot() as reading, target.transaction() as writing:
        await _require_empty(writing, target.url)
        for each in metadata.sorted_tables:
            done, total = 0, await reading.scalar(select(func.count()).select_from(each)) or 0
            async with reading.stream(select(each)) as rows:
                async for part in rows.mappings().partitions(_ROWS_A_PART):
                    await writing.execute(insert(each), [dict(row) for row in part])
                    done += len(part)
                    report(each.name, done, total)
