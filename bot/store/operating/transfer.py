"""Copying a whole installation from one database to another."""

from collections.abc import Callable

from sqlalchemy import func, insert, select

from bot.errors import SetupError
from bot.store.database import Database, shown
from bot.store.schema import metadata

_ROWS_A_PART = 5000


async def copy_rows(source: Database, target: Database, report: Callable[[str, int, int], None]) -> None:
    """Copy the source as of one moment, in one transaction: the target gets all of it or none."""
    async with source.snapshot() as reading, target.transaction() as writing:
        for table in metadata.sorted_tables:
            if (await writing.execute(select(table).limit(1))).first():
                raise SetupError(f"The database at {shown(target.url)} is not empty, so nothing was copied.")
        for table in metadata.sorted_tables:
            done, total = 0, await reading.scalar(select(func.count()).select_from(table)) or 0
            async with reading.stream(select(table)) as rows:
                async for part in rows.mappings().partitions(_ROWS_A_PART):
                    await writing.execute(insert(table), [dict(row) for row in part])
                    done += len(part)
                    report(table.name, done, total)
