"""The whole rig: a World, a database file, and a bot between them that can be killed and started."""

import asyncio
import logging
import random
import sqlite3
from contextlib import ExitStack
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

from bot.demo.loopback.world import World
from bot.settings import read_database_url
from bot.store.operating.migrate import migrate
from bot.store.operating.restore import put_back
from tests.thrift import NoThread, add_dice_emoji, sqlite_without_threads

from .bot import Bot
from .disk import Disk
from .ledger import Ledger
from .network import Network
from .postgres import Server
from .timeline import Timeline

IDLE_SYNC_MS = 300_000
DAY_SECONDS = 86_400
MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None


@cache
def empty_database():
    with TemporaryDirectory() as folder:
        file = Path(folder, "dice.db")
        asyncio.run(migrate(read_database_url(f"sqlite:///{file}")))
        return file.read_bytes()


class Night:
    """Use as `with Night() as night`. Time passes only in `wait` and `until`."""

    def __init__(self, seed=0, postgres_url=None):
        self.postgres_url = postgres_url
        self._secrets = random.Random(f"secrets {seed}")
        self.timeline = Timeline()
        self.world = World(self.timeline.clock)
        self.network = Network(self.timeline, self.world)
        self.disk = Server(self.timeline, postgres_url) if postgres_url else Disk(self.timeline)
        self.bot = None
        self.clock_error = 0  # Seconds by which the system clock is ahead of Discord's.
        self._frozen_until = 0
        self.log = []  # Warnings and errors.
        add_dice_emoji(self.world)

    def __enter__(self):
        with ExitStack() as stack:
            connection = self.disk.onlooker if self.postgres_url else self._new_file(stack)
            for target, stand_in in self._stand_ins().items():
                stack.enter_context(patch(target, stand_in))
            handler = logging.Handler(logging.WARNING)
            handler.emit = self.log.append
            logging.root.addHandler(handler)
            stack.callback(logging.root.removeHandler, handler)
            self.ledger = Ledger(self, connection)
            stack.callback(self.ledger.close)
            stack.callback(self._bury)
            stack.callback(self.kill)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    def _new_file(self, stack):
        self.file = Path(stack.enter_context(TemporaryDirectory(dir=MEMORY)), "dice.db")
        self.file.write_bytes(empty_database())
        return sqlite3.connect(self.file, isolation_level=None)

    def _stand_ins(self):
        return {
            "tests.faults.rig.timeline.VirtualLoop.create_connection": self._connect,
            "aiohttp.ClientSession": lambda **options: SimpleNamespace(
                request=self._request, close=AsyncMock()
            ),
            "aiosqlite.core.SimpleQueue": lambda: SimpleNamespace(put_nowait=self._queue),
            "aiosqlite.core.Thread": NoThread,
            **(self.disk.stand_ins() if self.postgres_url else {}),
            "discord.utils.utcnow": lambda: datetime.fromtimestamp(
                self.timeline.clock() + self.clock_error, UTC
            ),
            "bot.tables.steps.seating.secrets": SimpleNamespace(token_bytes=self._secrets.randbytes),
            "bot.daily.dailies.secrets": SimpleNamespace(
                token_hex=lambda n: self._secrets.randbytes(n).hex()
            ),
            "bot.chat.transport.snowflakes.secrets": SimpleNamespace(randbits=self._secrets.getrandbits),
            "bot.store.owed.secrets": SimpleNamespace(randbits=self._secrets.getrandbits),
        }

    def _request(self, *arguments, **options):
        if self.bot.killed:
            raise asyncio.CancelledError
        return self.network.request(*arguments, **options)

    async def _connect(self, make_protocol, *address):
        if self.bot.killed:
            raise ConnectionRefusedError
        return self.disk.connect(make_protocol(), address)

    def _queue(self, job):
        future, _ = job
        if self.bot and not self.bot.killed and future and future.get_loop() is self.bot.loop:
            self.disk.put_nowait(job)
        elif future and not future.get_loop().is_closed():
            future.set_result(None)

    @property
    def now(self):
        return self.timeline.now

    @property
    def is_running(self):
        return bool(self.bot and not self.bot.killed)

    @property
    def is_frozen(self):
        return self.is_running and self.now < self._frozen_until

    @property
    def errors(self):
        return [logging.Formatter().format(each) for each in self.log if each.levelno > 30 or each.exc_info]

    def start(self):
        self._bury()
        self._frozen_until = 0
        self.bot = Bot(self.timeline, self.world, self.disk, self._url)

    def start_another(self):
        other = self.overlap()
        self.until(lambda: other.link.is_up)
        return other

    def overlap(self):
        """A second process on the same database and shard, as during a deploy. It ends with the first."""
        other = Bot(self.timeline, self.world, self.disk, self._url, self.bot.loop)
        other.client.service.is_shared = self.bot.client.service.is_shared = True
        self.bot.others.append(other)
        return other

    @property
    def _url(self):
        if self.postgres_url:  # The rig reads what passes.
            return read_database_url(self.postgres_url).update_query_dict({"ssl": "disable"})
        return read_database_url(f"sqlite:///{self.file}")

    def freeze(self, seconds):
        """The process stands still, and what is sent to it waits."""
        self._frozen_until = self.now + seconds
        if self.bot.loop.is_running():
            self.bot.loop.stop()

    def kill(self):
        if self.is_running:
            self.bot.kill()

    def restart(self, after=1):
        self.kill()
        self.wait(after)
        self.start()
        self.until(lambda: self.bot.link.is_up)

    def back_up(self):
        copy = self.file.with_name(f"backup-{self.world.new_id()}.db")
        self.ledger.connection.execute("VACUUM INTO ?", (str(copy),))
        return copy

    def restore(self, backup):
        """The bot is left stopped, and the ledger begins anew."""
        self.kill()
        self._bury()
        self.ledger.close()
        with sqlite_without_threads():
            asyncio.run(put_back(backup, self.file))
            asyncio.run(migrate(self._url))
        self.ledger.reopen(sqlite3.connect(self.file, isolation_level=None))

    def wait(self, seconds):
        end = self.now + seconds
        while self.now < end:
            if self.is_frozen:
                self.timeline.step(min(end, self._frozen_until))
            elif self.is_running:
                self.bot.loop.run_until(end)
            else:
                self._bury()
                self.timeline.step(end)

    def idle(self, seconds):
        """A long wait, in which looking for another process's changes would be nearly all the work."""
        with patch.object(self.bot.client._sync, "_every", IDLE_SYNC_MS):
            self.wait(seconds)
        if self.bot.client.service.is_shared:
            self.bot.loop.call_soon(self.bot.client._sync.run_soon)

    def sleep_until_midnight(self, less):
        """The bot is down until so many seconds before the next midnight UTC."""
        self.kill()
        self.wait((-less - self.timeline.clock()) % DAY_SECONDS)

    def until(self, look, seconds=10, every=0.01):
        """Wait for `look` to give something, and return that."""
        end = self.now + seconds
        while not (found := look()):
            assert self.now < end, f"still waiting after {seconds} seconds"
            self.wait(every)
        return found

    def _bury(self):
        if self.bot:
            self.bot.bury()
            self.bot = None
