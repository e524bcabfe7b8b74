"""`dicenight copy URL`."""

import asyncio
from contextlib import ExitStack, aclosing

from sqlalchemy import URL

from bot.cli.explain import database_trouble
from bot.errors import SetupError
from bot.settings import load_settings, read_database_url
from bot.store.database import Database, StoreError, shown, sqlite_file
from bot.store.operating import aftermath
from bot.store.operating.activity import is_running
from bot.store.operating.claim import claim
from bot.store.operating.migrate import migrate, revision_of
from bot.store.operating.transfer import copy_rows, require_empty
from bot.store.schema import REVISIONS
from bot.store.shards import Shards


def copy(url: str, stopped: bool) -> None:
    source, target = load_settings().database_url, read_database_url(url)
    with ExitStack() as claims:
        asyncio.run(_copy(source, target, claims, stopped))
    print(
        f"Copied {shown(source)} to {shown(target)}. Set DATABASE_URL to the copy and start the bot.\n"
        "Moves made in the old database from now on are not in the copy."
    )


async def _copy(source: URL, target: URL, claims: ExitStack, stopped: bool) -> None:
    if shown(source) == shown(target) and source.query == target.query:
        raise SetupError(
            "That is the database in DATABASE_URL, which is the one to copy from. Name an empty one."
        )
    with database_trouble(source):
        revision = await _require_ready(source, stopped)
    with database_trouble(target, "the URL"):
        await revision_of(target)
        await require_empty(target)
        if await is_running(target):
            raise SetupError(f"Dice Night is running on {shown(target)}. Stop it, then copy.")
    with database_trouble(source):
        _keep_bots_off(source, claims)
    with database_trouble(target, "the URL"):
        _keep_bots_off(target, claims)
        await migrate(target)
    if revision != REVISIONS[-1]:
        with database_trouble(source):
            await migrate(source)
    async with (
        aclosing(Database(source, patient=True)) as reading,
        aclosing(Database(target, patient=True)) as writing,
    ):
        try:
            await copy_rows(reading, writing, _report)
        except StoreError as error:
            raise SetupError(f"The copy failed, and {shown(target)} is still empty: {error}.") from None


async def _require_ready(source: URL, stopped: bool) -> str:
    """Gives its revision."""
    if (revision := await revision_of(source)) is None:
        raise SetupError(f"There is no Dice Night database at {shown(source)} to copy. Check DATABASE_URL.")
    if running := await is_running(source):
        raise SetupError(
            f"Dice Night is running on {shown(source)}, and the copy would throw its next dice again. "
            "Stop it, then copy."
        )
    if running is None and not stopped:
        raise SetupError(
            "A pooler hides whether the bot is running, and if it is, the copy would throw its next dice "
            "again. Stop the bot, then copy with --stopped."
        )
    file = sqlite_file(source)
    if file and aftermath.pending(file):
        raise SetupError(
            f"{file} was restored, and its open tables and erasures have not been dealt with yet. "
            "Start the bot once, stop it, then copy."
        )
    return revision


def _keep_bots_off(url: URL, claims: ExitStack) -> None:
    if file := sqlite_file(url):
        claims.enter_context(claim(file, Shards()))


def _report(table: str, done: int, total: int) -> None:
    print(f"{table}: {done:,} of {total:,} rows", flush=True)
