"""`dicenight copy URL`."""

import asyncio
from contextlib import aclosing

from sqlalchemy import URL

from bot.cli.explain import database_trouble
from bot.errors import SetupError
from bot.settings import load_settings, read_database_url
from bot.store.database import Database, StoreError, shown
from bot.store.operating.migrate import migrate, revision_of
from bot.store.operating.transfer import copy_rows


def copy(url: str) -> None:
    source, target = load_settings().database_url, read_database_url(url)
    asyncio.run(_copy(source, target))
    print(
        f"Copied {shown(source)} to {shown(target)}. Set DATABASE_URL to the copy and start the bot.\n"
        "Moves made in the old database from now on are not in the copy."
    )


async def _copy(source: URL, target: URL) -> None:
    if shown(source) == shown(target) and source.query == target.query:
        raise SetupError(
            "That is the database in DATABASE_URL, which is the one to copy from. Name an empty one."
        )
    with database_trouble(source):
        if await revision_of(source) is None:
            raise SetupError(
                f"There is no Dice Night database at {shown(source)} to copy. Check DATABASE_URL."
            )
        await migrate(source)
    with database_trouble(target, "the URL"):
        await migrate(target)
    async with (
        aclosing(Database(source, patient=True)) as reading,
        aclosing(Database(target, patient=True)) as writing,
    ):
        try:
            await copy_rows(reading, writing, _report)
        except StoreError as error:
            raise SetupError(f"The copy failed, and {shown(target)} is still empty: {error}.") from None


def _report(table: str, done: int, total: int) -> None:
    print(f"{table}: {done:,} of {total:,} rows", flush=True)
