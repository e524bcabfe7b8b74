"""One life of the bot's process, from its start to its kill."""

import asyncio
import logging

import aiohttp
import discord
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from bot.chat.client import DiceNight
from bot.chat.transport.clock import system_time
from bot.demo.loopback.world import TOKEN
from bot.history.restoring import finish_restore
from bot.store.database import Database, StoreError, sqlite_file

from .link import Link
from .timeline import VirtualLoop


class Bot:
    def __init__(self, timeline, world, disk, url, loop=None):
        self._disk = disk
        self.loop = loop or VirtualLoop(timeline)
        self._is_second = loop is not None
        self.others = []  # Processes that share its loop.
        self.killed = False
        self._stopping = None
        self.database = Database(url)
        self.client = DiceNight(self.database, shard_count=1)
        self.client.http.connector = None
        self.link = Link(timeline, world, self.client, self.loop)
        async_context.set(AsyncWebhookAdapter())  # Its locks would otherwise outlive the process.
        self._starting = self.loop.create_task(self._start())

    async def _start(self):
        try:
            if file := sqlite_file(self.database.url):
                await finish_restore(self.database, file, system_time)
            await self.client.login(TOKEN)
        except (StoreError, discord.HTTPException, aiohttp.ClientError, OSError):
            if not self._is_second:
                self.kill()  # `dicenight run` exits, and its supervisor starts it again.
        else:
            self.client._connection.shard_ids = [0]
            self.link.identify()

    @property
    def has_stopped(self):
        return bool(self._stopping and self._stopping.done())

    def stop(self):
        """As on SIGTERM. Unlike a kill, this spares the processes that share its loop."""

        async def wind_down():
            await asyncio.wait([self._starting])
            self.link.cut()
            await self.client.wind_down()
            await self.database.aclose()

        if not (self._stopping or self.loop.is_closed()):
            self._stopping = self.loop.create_task(wind_down())

    def kill(self):
        """From this instant nothing that it does has any effect."""
        self.killed = True
        for each in (self, *self.others):
            each.link.cut()
        self._disk.drop_connections()
        logging.disable()
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.loop.stop()

    def bury(self):
        """Unwind its tasks, or the garbage collector would do so in the middle of a later run."""
        closing = {self.loop.create_task(each.database.aclose()) for each in (self, *self.others)}
        while tasks := asyncio.all_tasks(self.loop):
            for task in tasks - closing:
                task.cancel()
            self.loop.run_until(self.loop.time())
        for task in closing:
            task.exception()
        self.loop.set_exception_handler(lambda loop, context: None)
        self.loop.close()
        self._disk.drop_connections()
        logging.disable(logging.NOTSET)
