"""The one way in to a table: intents run one at a time, and take effect only once committed."""

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from bot import metrics
from bot.errors import Refusal
from bot.store import snapshots
from bot.store.database import Rejected, StoreError
from bot.tables import manners, screen, storage
from bot.tables.players import is_computer
from bot.tables.table import SECOND, AnyTable, Intent
from bot.tables.timing import Alarm
from bot.text import say

if TYPE_CHECKING:
    from bot.tables.service import TableService

log = logging.getLogger(__name__)

MAX_WAITING = 128
MAX_ATTEMPTS = 4
REMEMBERED_INTERACTIONS = 6
RETRY_AFTER = 3 * SECOND


class Watcher(Protocol):
    """Whatever shows a table to its players."""

    @property
    def shows_decision(self) -> bool:
        """Whether the player on turn can see what they must decide."""

    def changed(self, before: AnyTable, elsewhere: bool) -> None:
        """The table has a new value, from this process or `elsewhere`."""


class Runner:
    def __init__(self, service: "TableService", table: AnyTable, version: int) -> None:
        self.table, self.version = table, version
        self.watcher: Watcher | None = None
        self._service = service
        self._lock = asyncio.Lock()
        self._waiting = 0
        self._doubtful = False  # The stored table may differ from this one.
        self._interrupted = False  # The player on turn has lost time through no fault of theirs.
        self._stuck = False  # The last tick failed, and that has been logged.
        self._alarm = Alarm(service.clock, self._ring)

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

    async def _apply(self, intent: Intent, slow: bool) -> AnyTable:
        for _ in range(MAX_ATTEMPTS):
            if self._doubtful:
                await self._reload()
            before, now = self.table, self._service.clock()
            try:
                after = await asyncio.to_thread(intent, before, now) if slow else intent(before, now)
            except Refusal:
                if self._service.is_shared and await self._reload():
                    continue
                raise
            if after is before or before.retired or await self._commit(after, now):
                return self.table
        raise StoreError("the table keeps being changed by another process")

    async def _commit(self, after: AnyTable, now: int) -> bool:
        """Whether the step is on disk; if not, another process stored one first."""
        save, table = storage.to_save(self.table, after, self.version + 1, now)
        self._doubtful = True  # Stays set if the wait is cancelled or the answer is lost.
        try:
            await self._service.writer.save(save)
        except Rejected:
            return False
        except StoreError:
            metrics.FAILED_SAVES.inc()
            self._interrupted = True
            self._alarm.ring_by(now + RETRY_AFTER)
            if await self._reload() and self.table == table:
                return True  # Only the answer to the commit was lost.
            raise
        self._doubtful = False
        self._swap(table, save.version, elsewhere=False)
        return True

    async def _reload(self) -> bool:
        """Whether the stored table turned out to differ."""
        rows = await snapshots.by_id(self._service.database, [self.table.id])
        if rows and rows[0].version == self.version:
            self._doubtful = False
            return False
        stored = await self._service.read(rows[0]) if rows else None
        self._doubtful = False
        if stored:
            self._swap(stored, rows[0].version, elsewhere=True)
        elif self.table.retired:
            return False
        else:
            self._swap(screen.give_up(self.table, self._service.clock()), self.version, elsewhere=True)
        return True

    def _swap(self, table: AnyTable, version: int, elsewhere: bool) -> None:
        before, self.table, self.version = self.table, table, version
        if table.step != before.step:
            self._interrupted = False
        if table.ending:
            self._service.release(self)
        if table.retired:
            self._alarm.cancel()
        else:
            self._alarm.ring_by(manners.next_tick(table))
        if self.watcher:
            self.watcher.changed(before, elsewhere)

    def restart_clock(self) -> None:
        """Give the player on turn a full clock as soon as that can be stored, and start the timer."""
        self._interrupted = True
        self._alarm.ring_by(0)

    def stop(self) -> None:
        self._alarm.cancel()

    def _ring(self) -> None:
        # While the table's shard is down nobody can press, so its time stands still.
        if self.table.retired or not self._service.runs(self):
            return
        due = manners.next_tick(self.table)
        if self._interrupted or self._doubtful or due <= self._service.clock():
            self._service.tasks.spawn(self._tick())
        else:
            self._alarm.ring_by(due)

    async def _tick(self) -> None:
        seat = self.table.on_turn
        thinks = seat is not None and is_computer(seat.player) and self.table.game.thinks
        try:
            if self._interrupted:
                await self.submit(manners.restart_clock)
                self._interrupted = False
            else:
                await self.submit(self._due, slow=thinks)
        except Exception as error:
            unexpected = not isinstance(error, StoreError)
            if not self._stuck:
                log.warning(
                    "%r could not go on, and will try again: %s", self.table, error, exc_info=unexpected
                )
            self._stuck = True
            self._alarm.cancel()
            self._alarm.ring_by(self._service.clock() + RETRY_AFTER * (10 if unexpected else 1))
        else:
            self._stuck = False
            if not self.table.retired:
                self._alarm.ring_by(manners.next_tick(self.table))

    def _due(self, table: AnyTable, now: int) -> AnyTable:
        shown = self.watcher is None or self.watcher.shows_decision
        return manners.tick(table, now, turn_was_shown=shown and not self._interrupted)


def _once(interaction: int, intent: Intent, table: AnyTable, now: int) -> AnyTable:
    if interaction in table.handled or (after := intent(table, now)) is table:
        return table
    return replace(after, handled=(*table.handled, interaction)[-REMEMBERED_INTERACTIONS:])
