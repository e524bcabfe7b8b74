"""`dicenight run`."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from pathlib import Path

from bot.chat.client import DiceNight
from bot.chat.transport.shortcuts import use_fast_json
from bot.cli.explain import (
    database_trouble,
    discord_trouble,
    passing_database_trouble,
    passing_discord_trouble,
)
from bot.cli.logs import start_logging
from bot.cli.network import back_off, log_in, retrying
from bot.cli.stopping import until_stopped
from bot.cli.volumes import volume_warning
from bot.settings import Settings, load_settings
from bot.store.database import Database, StoreError, shown, sqlite_file
from bot.store.operating.backups import back_up_for
from bot.store.operating.claim import claim
from bot.store.operating.migrate import migrate, revision_of
from bot.store.shards import Shards

log = logging.getLogger(__name__)

DATABASE_WAITS = 4  # Unlike Discord's, its address may simply be wrong, so the bot does not wait for ever.
BACKUP_CHECK_SECONDS = 3600


def run() -> None:
    settings = load_settings()
    token = settings.require_token()
    start_logging(settings.log_level, settings.secrets)
    use_fast_json()
    # A press leaves no cycles, so frequent collections would find nothing.
    gc.set_threshold(50_000, 20, 20)
    asyncio.run(until_stopped(partial(_serve, settings, token)))


async def _serve(settings: Settings, token: str, stack: AsyncExitStack) -> None:
    with database_trouble(settings.database_url):
        database = await _open_database(settings, stack)
        client = await stack.enter_async_context(
            DiceNight(database, settings.shard_count, settings.shard_ids)
        )
        stack.push_async_callback(client.wind_down)
        if settings.metrics_port:
            from bot.cli.monitoring import monitoring

            await stack.enter_async_context(monitoring(client, settings.metrics_host, settings.metrics_port))

        def passing(error: Exception) -> str | None:
            return None if client.is_closed() else passing_discord_trouble(error)

        with discord_trouble():
            await retrying(partial(log_in, client, token, settings.proxies), passing, back_off())
            if file := sqlite_file(database.url):
                if warning := volume_warning(file):
                    log.warning("%s", warning)
                if settings.daily_backups:
                    stack.callback(asyncio.create_task(_back_up_daily(file)).cancel)
            await retrying(client.connect, passing, back_off())


async def _open_database(settings: Settings, stack: AsyncExitStack) -> Database:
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
    return database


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
