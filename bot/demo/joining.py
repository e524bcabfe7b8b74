"""The real bot, logged in to a loopback Discord."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, contextmanager
from pathlib import Path

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.chat.client import DiceNight
from bot.demo.loopback.server import Server
from bot.demo.loopback.world import TOKEN
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.operating.migrate import migrate


@asynccontextmanager
async def bot_in(server: Server, folder: Path) -> AsyncIterator[DiceNight]:
    """It reads no settings, so it has neither a real token nor a real database."""
    url = read_database_url(f"sqlite:///{folder / 'demo.db'}")
    await migrate(url)
    async with AsyncExitStack() as stack:
        stack.enter_context(_discord_at(server))
        database = await stack.enter_async_context(aclosing(Database(url)))
        client = await stack.enter_async_context(DiceNight(database, shard_count=1))
        stack.push_async_callback(client.wind_down)
        await client.login(TOKEN)
        connected = asyncio.ensure_future(client.wait_for("shard_connect"))
        running = asyncio.create_task(client.connect())
        for task in (connected, running):
            stack.callback(task.cancel)
        done, _ = await asyncio.wait((connected, running), return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
        yield client


@contextmanager
def _discord_at(server: Server) -> Iterator[None]:
    """discord.py keeps Discord's addresses in two class attributes, and has no setting for them."""
    real = Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY
    Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = server.api_url, URL(server.world.gateway_url)
    try:
        yield
    finally:
        Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = real
