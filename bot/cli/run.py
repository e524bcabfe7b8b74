"""`dicenight run`."""

import asyncio
import gc
import logging
import signal
from contextlib import AsyncExitStack

from bot.chat.client import DiceNight
from bot.cli.explain import database_trouble, discord_trouble
from bot.cli.logs import start_logging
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
    gc.set_threshold(20_000, 20, 20)
    asyncio.run(_until_stopped(settings, token))


async def _until_stopped(settings: Settings, token: str) -> None:
    async with AsyncExitStack() as stack:
        serving = asyncio.create_task(_serve(settings, token, stack))
        stop = asyncio.get_running_loop().create_future()
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, lambda *_: stop.get_loop().call_soon_threadsafe(stop.cancel))
        await asyncio.wait((serving, stop), return_when=asyncio.FIRST_COMPLETED)
        if serving.done():
            serving.result()
        else:
            log.info("Stopping")
            serving.cancel()
            await asyncio.wait((serving,))


async def _serve(settings: Settings, token: str, stack: AsyncExitStack) -> None:
    """Start each part, leaving on the stack how to stop it."""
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
