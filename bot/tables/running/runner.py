"""The one way in to a table: intents run one at a time, and take effect only once committed."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Generic, Protocol

from msgspec.structs import replace
from sqlalchemy import Row
from typing_extensions import TypeVar

from bot import metrics
from bot.errors import Refusal
from bot.games.state import put
from bot.store.database import Database, Rejected, StoreError, Unconfirmed
from bot.store.live import snapshots
from bot.store.live.writer import Writer
from bot.tables.model import race
from bot.tables.model.run import AnyRun
from bot.tables.model.table import AnyTable, Intent
from bot.tables.running import storage
from bot.tables.running.run_keeper import MAX_ATTEMPTS, REMEMBERED_INTERACTIONS
from bot.tables.running.turn_clock import TurnClock
from bot.tables.steps import manners, screen
from bot.text import say
from bot.timing import Clock, Pulse, Tasks

MAX_WAITING = 128


class Watcher(Protocol):
    """Whatever shows a table to its players."""

    @property
    def shows_decision(self) -> bool:
        """Whether the player on turn can see what they must decide."""

    def changed(self, before: AnyTable, elsewhere: bool) -> None:
        """The table has a new value, from this process or `elsewhere`."""


WatcherT = TypeVar("WatcherT", bound=Watcher | None, default=Any)


class Service(Protocol):
    """What a runner needs from whatever runs the tables."""

    database: Database
    writer: Writer
    clock: Clock
    tasks: Tasks
    pulse: Pulse
    is_shared: bool

    def runs(self, runner: "Runner") -> bool: ...
    def release(self, runner: "Runner") -> None: ...
    async def read(self, row: Row[Any]) -> AnyTable | None: ...


def _nobody(runner: "Runner") -> Any:
    return None


class Runner(Generic[WatcherT]):
    def __init__(
        self, service: Service, table: AnyTable, version: int, watch: Callable[["Runner"], WatcherT] = _nobody
    ) -> None:
        self.table, self.version = table, version
        self._service = service
        self._lock = asyncio.Lock()
        self._waiting = 0
        self.is_in_doubt = False  # The stored table may differ from this one.
        self.turn_clock = TurnClock(self, service.clock, service.tasks, service.pulse)
        self.watcher = watch(self)

    @property
    def is_shared(self) -> bool:
        """Whether another process may be serving this table too."""
        return self._service.is_shared

    @property
    def is_heard(self) -> bool:
        """Whether this process can hear the table's players just now."""
        return self._service.runs(self)

    @property
    def turn_is_unseen(self) -> bool:
        seat, watcher = self.table.on_turn, self.watcher
        if watcher is None or watcher.shows_decision:
            return False
        return not seat.automatic if seat else race.is_running(self.table)

    async def submit(self, intent: Intent, *, slow: bool = False) -> AnyTable:
        """Apply an intent in its turn. A `slow` one is worked out in a thread."""
        self._waiting += 1
        try:
            async with self._lock:
                return await self._apply(intent, slow)
        finally:
            self._waiting -= 1

    async def request(self, interaction: int | None, intent: Intent) -> AnyTable:
        """Submit what a member asked for, once however often it is delivered."""
        if self._waiting >= MAX_WAITING:
            raise Refusal(say("This table is swamped, so that did nothing. Try again in a moment."))
        return await self.submit(partial(_once, interaction, intent) if interaction else intent)

    async def press(self, interaction: int | None, player: int, intent: Intent) -> AnyTable:
        """A request that shows its player to be present, even if it is refused."""
        try:
            return await self.request(interaction, partial(manners.as_press, player=player, intent=intent))
        except Refusal as refusal:
            if manners.note_presence(self.table, self._service.clock(), player) is self.table:
                raise
            was_away = self.table.is_away(player)
            await self.submit(partial(manners.note_presence, player=player))
            raise Refusal(say("Welcome back! {refusal}", refusal=refusal)) if was_away else refusal from None

    async def refresh(self) -> None:
        """Take on whatever another process has stored."""
        async with self._lock:
            await self._reload()

    def take_on(self, runs: Iterable[AnyRun], has_progressed: bool = True) -> None:
        """These runs have been stored. Each has its own row, so this needs no turn at the table."""
        before, self.table = self.table, _with_newer(self.table, runs)
        if has_progressed and self.table is not before:
            self._announce(before, elsewhere=False)

    async def _apply(self, intent: Intent, slow: bool) -> AnyTable:
        for _ in range(MAX_ATTEMPTS):
            if self.is_in_doubt:
                await self._reload()
            before, now = self.table, self._service.clock()
            try:
                after = await asyncio.to_thread(intent, before, now) if slow else intent(before, now)
            except Refusal:
                if self._service.is_shared and await self._reload():
                    continue
                raise
            if after is before or before.retired or await self._commit(before, after, now):
                return self.table
        raise StoreError("the table keeps being changed by another process")

    async def _commit(self, before: AnyTable, after: AnyTable, now: int) -> bool:
        """Whether the step is on disk; if not, another process stored one first."""
        save, table = storage.to_save(before, after, self.version + 1, now)
        self.is_in_doubt = True  # Stays set if the wait is cancelled or the answer is lost.
        try:
            await self._service.writer.save(save)
        except Rejected:
            return False
        except StoreError as error:
            metrics.FAILED_SAVES.inc()
            with suppress(StoreError):
                if await self._reload() and self.table == table:
                    return True  # Only the answer was lost.
            self.turn_clock.note_failed_save(now)
            raise Unconfirmed(str(error)) from error
        self.is_in_doubt = False
        self._swap(table, save.version, elsewhere=False)
        return True

    async def _reload(self) -> bool:
        """Whether the stored table turned out to differ."""
        rows = await snapshots.by_id(self._service.database, [self.table.id])
        is_same = rows and rows[0].version == self.version
        if is_same and not self.table.is_racing:
            self.is_in_doubt = False
            return False
        stored = await self._service.read(rows[0]) if rows else None
        self.is_in_doubt = False
        if stored and is_same:
            before = self.table
            self.take_on(stored.runs)
            return self.table is not before
        if stored:
            self._swap(stored, rows[0].version, elsewhere=True)
        elif self.table.retired:
            return False
        else:
            self._swap(screen.give_up(self.table, self._service.clock()), self.version, elsewhere=True)
        return True

    def _swap(self, table: AnyTable, version: int, elsewhere: bool) -> None:
        # Runs may have moved while the step was being stored.
        before, self.table, self.version = self.table, _with_newer(table, self.table.runs), version
        if table.ending:
            self._service.release(self)
        self._announce(before, elsewhere)

    def _announce(self, before: AnyTable, elsewhere: bool) -> None:
        self.turn_clock.note_change(before)
        watcher: Watcher | None = self.watcher
        if watcher:
            watcher.changed(before, elsewhere)


def _with_newer(table: AnyTable, runs: Iterable[AnyRun]) -> AnyTable:
    for run in runs:
        if run.seat < len(table.runs) and run.version > table.runs[run.seat].version:
            table = replace(table, runs=put(table.runs, run.seat, run))
    return table


def _once(interaction: int, intent: Intent, table: AnyTable, now: int) -> AnyTable:
    if interaction in table.handled or (after := intent(table, now)) is table:
        return table
    return replace(after, handled=(*table.handled, interaction)[-REMEMBERED_INTERACTIONS:])
