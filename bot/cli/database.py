"""Opening the database for `run`, and looking after it while the bot runs."""

import asyncio
import logging
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from pathlib import Path

from bot.chat.transport.clock import system_time
from bot.cli.explain import (
    passing_database_trouble,
)
from bot.cli.network import back_off, retrying
from bot.cli.volumes import volume_warning
from bot.history.restoring import finish_restore
from bot.settings import Settings
from bot.store.database import Database, StoreError, shown, sqlite_file
from bot.store.operating.backups import back_up_for
from bot.store.operating.claim import claim
from bot.store.operating.migrate import migrate, revision_of
from bot.store.shards import Shards

log = logging.getLogger(__name__)

DATABASE_WAITS = 4  # Unlike Discord's, its address may simply be wrong, so the bot does not wait for ever.
BACKUP_CHECK_SECONDS = 3600


async def open_database(settings: Settings, stack: AsyncExitStack) -> Database:
    url, waits = settings.database_url, islice(back_off(), DATABASE_WAITS)
    # A newer release's file is refused here, before anything is put beside it.
    revision = await retrying(partial(revision_of, url), passing_database_trouble, waits)
    if file := sqlite_file(url):
        stack.enter_context(claim(file, Shards.chosen(settings.shard_count, settings.shard_ids)))
    await migrate(url)
    if revision:
        log.info("Database: %s", shown(url))
    else:
        log.info("Database: %s is new and empty. If you expected standings, check DATABASE_URL", shown(url))
    database = Database(url)
    stack.push_async_callback(database.aclose)
    if file:
        await finish_restore(database, file, system_time)
    return database


def look_after(settings: Settings, stack: AsyncExitStack) -> None:
    """Once the bot has logged in."""
    if file := sqlite_file(settings.database_url):
        if warning := volume_warning(file):
            log.warning("%s", warning)
        if settings.daily_backups:
            stack.callback(asyncio.create_task(_back_up_daily(file)).cancel)


async def _back_up_daily(file: Path) -> None:
    while True:
        try:
            if copy := await back_up_for(datetime.now(UTC).date(), file):
                log.info("Backed up the database to %s", copy)
        except (StoreError, OSError) as error:
            log.warning("Could not make today's backup, and will try again in an hour: %s", error)
        except Exception:
            log.exception("The daily backup failed")
        await asyncio.sleep(BACKUP_CHECK_SECONDS)
