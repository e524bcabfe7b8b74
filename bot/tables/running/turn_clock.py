"""The turn's clock, which makes a table act by itself when a turn, a motion or its patience runs out.

The clock is either running or owes time. It owes time when the player on turn has lost some through no fault
of theirs: a start, an outage, a failed save or a board that they have not seen. It then times nobody out, and
as soon as they can see the board it gives them a full clock and runs again.
"""

import logging
from typing import Protocol

from bot.durations import SECOND
from bot.store.database import StoreError
from bot.tables.model.players import is_computer
from bot.tables.model.table import AnyTable, Intent
from bot.tables.steps import manners
from bot.timing import Alarm, Clock, Pulse, Tasks

log = logging.getLogger(__name__)

RETRY_AFTER = 3 * SECOND
LATE_BOARD = 5 * SECOND


class Timed(Protocol):
    """What the clock needs of a table's runner."""

    table: AnyTable
    is_in_doubt: bool

    @property
    def is_heard(self) -> bool: ...
    @property
    def turn_is_unseen(self) -> bool: ...
    async def submit(self, intent: Intent, *, slow: bool = False) -> AnyTable: ...


class TurnClock:
    def __init__(self, runner: Timed, clock: Clock, tasks: Tasks, pulse: Pulse) -> None:
        self._runner, self._clock, self._tasks, self._pulse = runner, clock, tasks, pulse
        self._owes_time = False
        self._restarted_at = 0
        self._is_stuck = False  # The last tick failed, and that has been logged.
        self._alarm = Alarm(clock, self._ring)

    def restart(self) -> None:
        self._owes_time, self._restarted_at = True, self._clock()
        self._tasks.call_in_turn(self._ring)

    def note_failed_save(self, at: int) -> None:
        self._owes_time = True
        self._alarm.ring_by(at + RETRY_AFTER)

    def note_change(self, before: AnyTable) -> None:
        if (table := self._runner.table).step != before.step:
            # A new decision comes with a new clock, unless time was lost while it was being stored.
            self._owes_time = table.waiting_since < self._restarted_at
        self._set_alarm()

    async def prepare_to_show(self) -> None:
        """Give time back before a late board is drawn, so that it shows the true deadline."""
        is_late = self._clock() - self._runner.table.waiting_since > LATE_BOARD
        if self._runner.turn_is_unseen and (self._owes_time or is_late):
            await self._runner.submit(self._time_given_back)

    def note_shown(self) -> None:
        if self._owes_time:
            self._alarm.ring_by(0)

    def stop(self) -> None:
        self._alarm.cancel()

    def _set_alarm(self) -> None:
        table = self._runner.table
        if table.retired:
            self.stop()
            return
        self._alarm.ring_by(manners.next_tick(table))
        if table.manners.clock and (seat := table.on_turn) and not seat.automatic:
            self._pulse.beat_until(table.deadline or 0)

    def _ring(self) -> None:
        runner = self._runner
        # While the table's shard is down nobody can press, so its time stands still.
        if runner.table.retired or not runner.is_heard:
            return
        now, due = self._clock(), manners.next_tick(runner.table)
        if runner.turn_is_unseen and (self._owes_time or due <= now):
            # The clock waits for the board, and nothing is written until that can be shown.
            self._owes_time, due = True, manners.closes_at(runner.table)
        elif self._owes_time:
            due = now
        if runner.is_in_doubt or due <= now:
            self._tasks.spawn(self._tick())
        else:
            self._alarm.ring_by(due)

    async def _tick(self) -> None:
        runner, table = self._runner, self._runner.table
        movers = table.seats if table.is_racing else filter(None, [table.on_turn])
        thinks = table.game.thinks and any(is_computer(seat.player) for seat in movers)
        self._pulse.notice_stall()  # On waking, this may come before the beat.
        try:
            if self._owes_time and not runner.turn_is_unseen:
                await runner.submit(self._time_given_back)
            else:
                await runner.submit(self._whatever_is_due, slow=thinks)
        except Exception as error:
            self._try_later(error)
        else:
            self._is_stuck = False
            self._set_alarm()

    def _try_later(self, error: Exception) -> None:
        is_bug = not isinstance(error, StoreError)
        if not self._is_stuck:
            table = self._runner.table
            log.warning("%r could not go on, and will try again: %s", table, error, exc_info=is_bug)
        self._is_stuck = True
        self._alarm.cancel()
        self._alarm.ring_by(self._clock() + RETRY_AFTER * (10 if is_bug else 1))

    def _time_given_back(self, table: AnyTable, now: int) -> AnyTable:
        self._owes_time = False  # A save that fails sets it again.
        return manners.restart_clock(table, now)

    def _whatever_is_due(self, table: AnyTable, now: int) -> AnyTable:
        has_lost_time = self._owes_time or self._pulse.woke_at > table.waiting_since
        return manners.tick(table, now, turn_was_shown=not (self._runner.turn_is_unseen or has_lost_time))
