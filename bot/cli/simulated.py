"""A simulated server with the bot in it, kept running in real time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.demo.club import Club
from bot.demo.joining import bot_in
from bot.demo.loopback.server import Server
from bot.demo.site import Site

TIDY_SECONDS = 60


class SimulatedServer:
    def __init__(self, env: Club, preview: Site) -> None:
        self.env, self.preview = env, preview

    async def keep_live(self) -> None:
        """Clear away what piles up, until the page's server is closed."""
        while not self.preview.closed.is_set():
            self.env.world.forget_the_past()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.preview.closed.wait(), TIDY_SECONDS)


@asynccontextmanager
async def simulated_server(folder: Path) -> AsyncIterator[SimulatedServer]:
    async with Server() as discord:
        club = Club(discord.world)
        async with bot_in(discord, folder), Site(club) as site:
            yield SimulatedServer(club, site)
