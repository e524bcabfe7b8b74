"""The tables that this process runs: opening them, finding them and loading them again."""

import gc
import logging
from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any, Generic

from msgspec.structs import replace
from sqlalchemy import Executable, Row

from bot import metrics
from bot.store.database import Database, Rejected, StoreError
from bot.store.live import served, snapshots
from bot.store.live.writer import Bookkeeper, Writer
from bot.store.shards import Shards
from bot.tables.model.players import Player
from bot.tables.model.table import AnyTable
from bot.tables.running import storage
from bot.tables.running.runner import Runner, WatcherT
from bot.tables.steps import removing
from bot.timing import Clock, Pulse, Tasks

log = logging.getLogger(__name__)

LOADED_AT_ONCE = 500  # The memory that snapshots take while they are read is never given back.


class Occupied(Exception):
    """The channel already has an open table."""

    def __init__(self, table: AnyTable) -> None:
        self.table = table


class TableService(Generic[WatcherT]):
    def __init__(
        self,
        database: Database,
        shards: Shards,
        clock: Clock,
        watch: Callable[[Runner], WatcherT],
        is_connected: Callable[[int], bool],
        keep_books: Bookkeeper,
    ) -> None:
        self.database, self.shards, self.clock = database, shards, clock
        self.writer = Writer(database, keep_books)
        self.tasks, self.pulse = Tasks(), Pulse(clock)
        self.by_id: dict[int, Runner[WatcherT]] = {}
        self.by_channel: dict[int, Runner[WatcherT]] = {}  # Open tables only.
        # Another process may serve the same shard during a deploy, or forget a member who sits here.
        self.is_shared = not database.is_sqlite or shards.share < 1
        self.on_superseded: Callable[[], None] = lambda: None
        self._watch, self._is_connected = watch, is_connected

    def runs(self, runner: Runner) -> bool:
        """Whether a table's timers are this process's to run, right now."""
        return self.by_id.get(runner.table.id) is runner and self._is_connected(runner.table.guild)

    def restart_clocks(self) -> None:
        for runner in self.by_id.values():
            runner.turn_clock.restart()

    def in_server(self, guild: int) -> list[Runner[WatcherT]]:
        return [runner for runner in self.by_id.values() if runner.table.guild == guild]

    async def open(self, table: AnyTable, claim: Executable | None = None) -> Runner[WatcherT]:
        """Store a new lobby, if its `claim` changes a row. The database settles a race for the channel."""
        if taken := await self.find_open(table.channel):
            return self._same_or_occupied(taken, table)
        save, table = storage.to_save(None, table, 1, self.clock())
        try:
            await self.writer.save(replace(save, claim=claim))
        except StoreError as error:
            # Unless it was rejected, the commit may have gone through with only its answer lost.
            await self._adopt(await snapshots.open_in(self.database, table.channel))
            taken = self.by_channel.get(table.channel)
            if taken is None or not (isinstance(error, Rejected) or taken.table.id == table.id):
                raise
            return self._same_or_occupied(taken, table)
        return self.by_id.get(table.id) or self._run(table, 1)

    @staticmethod
    def _same_or_occupied(runner: Runner, wanted: AnyTable) -> Runner[WatcherT]:
        if runner.table.id != wanted.id:
            raise Occupied(runner.table)
        return runner

    async def find(self, table_id: int) -> Runner[WatcherT] | None:
        if table_id not in self.by_id and self.is_shared:
            await self.load([table_id])
        return self.by_id.get(table_id)

    async def find_open(self, channel: int) -> Runner[WatcherT] | None:
        if self.is_shared:
            if runner := self.by_channel.get(channel):
                await runner.refresh()
            if channel not in self.by_channel:
                await self._adopt(await snapshots.open_in(self.database, channel))
        return self.by_channel.get(channel)

    async def sync(self) -> None:
        """Catch up with every stored table of this process's servers."""
        await self.require_current()
        stored = await snapshots.versions(self.database, self.shards)
        # A move in a run leaves its table's version as it is, so a race is always read.
        for runner in [
            each for id, each in self.by_id.items() if stored.get(id) != each.version or each.table.is_racing
        ]:
            await runner.refresh()
        missing = list(stored.keys() - self.by_id.keys())
        for first in range(0, len(missing), LOADED_AT_ONCE):
            await self.load(missing[first : first + LOADED_AT_ONCE])
        if len(missing) > LOADED_AT_ONCE:
            gc.collect(1)  # Or its first pass over all these tables would hold up the first presses.

    async def load(self, ids: Collection[int]) -> None:
        await self._adopt(await snapshots.by_id(self.database, ids))

    async def _adopt(self, rows: Iterable[Row[Any]]) -> None:
        for row in rows:
            if row.guild_id in self.shards and (table := await self.read(row)) and row.id not in self.by_id:
                self._run(table, row.version)

    async def read(self, row: Row[Any]) -> AnyTable | None:
        """A stored table; one that cannot be read is set aside, so that the rest go on."""
        try:
            return storage.read_snapshot(row.game, row.snapshot, row.runs)
        except Exception as error:
            await self.require_current()
            log.error("Table %s cannot be read and is set aside: %.200r", row.id, error)
            metrics.SET_ASIDE.inc()
            await snapshots.set_aside(self.database, row.id)
            return None

    async def claim(self, interaction: int) -> bool:
        """Whether this process is the one to serve it."""
        if not self.is_shared:
            return True
        if await snapshots.from_newer_release(self.database):
            self.on_superseded()
            return False
        return await served.claim(self.database, interaction)

    async def require_current(self) -> None:
        """What a newer release writes would look damaged to this one, which must stop instead."""
        if await snapshots.from_newer_release(self.database):
            self.on_superseded()
            raise StoreError("a newer release has migrated the database")

    def _run(self, table: AnyTable, version: int) -> Runner[WatcherT]:
        runner = self.by_id[table.id] = Runner(self, table, version, self._watch)
        if not table.ending:
            self.by_channel[table.channel] = runner
        runner.turn_clock.restart()
        return runner

    def release(self, runner: Runner) -> None:
        """Free an ended table's channel, and drop the table once it has nothing more to show."""
        table = runner.table
        if self.by_channel.get(table.channel) is runner:
            del self.by_channel[table.channel]
        if table.retired and self.by_id.get(table.id) is runner:
            del self.by_id[table.id]

    async def forget(self, player: int, guild: int | None, stand_in: Player, by: int | None) -> None:
        """Take a member out of every table. Another process finds the change at its next write."""
        for row in await snapshots.naming(self.database, player, guild):
            if table := await self.read(row):
                runner = self.by_id.get(row.id) or Runner(self, table, row.version)
                await runner.submit(partial(removing.forget, player=player, stand_in=stand_in, by=by))
        await snapshots.drop_set_aside(self.database, player, guild)

    async def stop(self, grace_seconds: float) -> None:
        await self.tasks.stop(grace_seconds)
        await self.writer.finish()
        self.pulse.stop()
        for runner in self.by_id.values():
            runner.turn_clock.stop()
