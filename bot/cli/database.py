"""Opening the database for `run`, and looking after it while the bot runs."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from pathlib import Path

from bot.chat.transport.clock import system_time
from bot.cli.explain import newest_backup_advice, passing_database_trouble
from bot.cli.network import back_off, retrying
from bot.cli.volumes import require_lasting_place, volume_warning
from bot.history.restoring import finish_restore
from bot.settings import Settings
from bot.store.database import Database, StoreError, shown, sqlite_file
from bot.store.operating.backups import back_up_for, drop_expired
from bot.store.operating.claim import claim
from bot.store.operating.migrate import migrate, revision_of
from bot.store.shards import Shards

log = logging.getLogger(__name__)

DATABASE_WAITS = 4  # Unlike Discord's, its address may simply be wrong, so the bot does not wait for ever.
BACKUP_CHECK_SECONDS = 3600
FILE_CHECK_SECONDS = 1


async def open_database(settings: Settings, stack: AsyncExitStack) -> Database:
    url, waits = settings.database_url, islice(back_off(), DATABASE_WAITS)
    if file := sqlite_file(url):
        require_lasting_place(file, throwaway=settings.throwaway_database)
    # A newer release's file is refused here, before anything is put beside it.
    revision = await retrying(partial(revision_of, url), passing_database_trouble, waits)
    if file:
        stack.enter_context(claim(file, Shards.chosen(settings.shard_count, settings.shard_ids)))
    await migrate(url)
    if revision:
        log.info("Database: %s", shown(url))
    else:
        advice = newest_backup_advice(file) if file else ""
        log.info(
            "Database: %s is new and empty. If you expected standings, check DATABASE_URL.%s",
            shown(url),
            advice,
        )
    database = Database(url)
    stack.push_async_callback(database.aclose)
    if file:
        await finish_restore(database, file.resolve(), system_time)
        database.require_same_file()
        stack.callback(asyncio.create_task(_watch_file(database)).cancel)
    else:
        database.show_as_running()
        async with database.reading():  # So that it shows while Discord is still out of reach.
            pass
    return database


def look_after(settings: Settings, database: Database, stack: AsyncExitStack) -> None:
    """Once the bot has logged in."""
    if file := sqlite_file(settings.database_url):
        if warning := volume_warning(file):
            log.warning("%s", warning)
        stack.callback(asyncio.create_task(_keep_copies(database, file, settings.daily_backups)).cancel)


async def _watch_file(database: Database) -> None:
    """An idle bot would not notice. The watch logs what it finds."""
    while True:
        await asyncio.sleep(FILE_CHECK_SECONDS)
        with suppress(StoreError):
            database.require_same_file()


async def _keep_copies(database: Database, file: Path, makes_daily: bool) -> None:
    while True:
        now = datetime.now(UTC)
        with _tried_hourly("make today's backup"):
            if makes_daily and (copy := await back_up_for(now.date(), file, database.require_same_file)):
                log.info("Backed up the database to %s", copy)
        with _tried_hourly("delete the copies that have expired"):
            for copy in await drop_expired(now, file, database.require_same_file):
                log.info("Deleted %s, which had expired", copy)
        await asyncio.sleep(BACKUP_CHECK_SECONDS)


@contextmanager
def _tried_hourly(work: str) -> Iterator[None]:
    try:
        yield
    except (StoreError, OSError) as error:
        log.warning("Could not %s, and will try again in an hour: %s", work, error)
    except Exception:
        log.exception("Could not %s", work)
