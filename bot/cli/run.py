"""`dicenight run`."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack
from functools import partial

from bot.chat.client import DiceNight
from bot.chat.transport.shortcuts import use_fast_json
from bot.cli.database import look_after, open_database
from bot.cli.explain import (
    database_trouble,
    discord_trouble,
    passing_discord_trouble,
)
from bot.cli.logins import wait_for_logins
from bot.cli.logs import start_logging, versions
from bot.cli.network import back_off, log_in, retrying
from bot.cli.stopping import until_stopped
from bot.settings import Settings, load_settings

log = logging.getLogger(__name__)


def run() -> None:
    settings = load_settings()
    token = settings.require_token()
    settings.proxies.require_usable()
    start_logging(settings.log_level, settings.secrets)
    log.info("%s", versions())
    use_fast_json()
    # A press leaves no cycles, so frequent collections would find nothing.
    gc.set_threshold(50_000, 20, 20)
    asyncio.run(until_stopped(partial(_serve, settings, token)))


async def _serve(settings: Settings, token: str, stack: AsyncExitStack) -> None:
    with database_trouble(settings.database_url):
        database = await open_database(settings, stack)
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
            look_after(settings, database, stack)
            await retrying(partial(_connect, client), passing, back_off())


async def _connect(client: DiceNight) -> None:
    await wait_for_logins(client)
    await client.connect()
