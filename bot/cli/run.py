"""`dicenight run`."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack
from functools import partial

from bot.chat.client import DiceNight
from bot.cli.explain import database_trouble, discord_trouble
from bot.cli.logs import start_logging
from bot.cli.stopping import until_stopped
from bot.settings import Settings, load_settings
from bot.store.claim import claim
from bot.store.database import Database, shown, sqlite_file
from bot.store.migrate import migrate, revision_of
from bot.store.shards import Shards

log = logging.getLogger(__name__)


def run() -> None:
    settings = load_settings()
    token = settings.require_token()
    start_logging(settings.log_level, (token, settings.database_url.password))
    # What is loaded by now lives for ever, and a press leaves no cycles: frequent collections find nothing.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    asyncio.run(until_stopped(partial(_serve, settings, token)))


async def _serve(settings: Settings, token: str, stack: AsyncExitStack) -> None:
    url = settings.database_url
    with database_trouble(url):
        if file := sqlite_file(url):
            await revision_of(url)  # A newer release's file is refused before anything is put beside it.
            stack.enter_context(claim(file, Shards.chosen(settings.shard_count, settings.shard_ids)))
        await migrate(url)
        log.info("Database: %s", shown(url))
        database = Database(url)
        stack.push_async_callback(database.aclose)
        client = await stack.enter_async_context(
            DiceNight(database, settings.shard_count, settings.shard_ids)
        )
        stack.push_async_callback(client.wind_down)
        if settings.metrics_port:
            from bot.cli.monitoring import monitoring

            await stack.enter_async_context(monitoring(client, settings.metrics_host, settings.metrics_port))
        with discord_trouble():
            await client.start(token)
