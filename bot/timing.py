"""Timers and background tasks. Nothing here sleeps, so an idle table costs no task."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)

Clock = Callable[[], int]
"""A time in milliseconds."""

BEAT, STALL = 1000, 2000
CALLS_AT_ONCE, PAUSE_SECONDS = 25, 0.01


def elapsed() -> int:
    """The monotonic clock, for rates and waits."""
    return round(asyncio.get_running_loop().time() * 1000)


class Alarm:
    """Rings no later than asked, and maybe earlier: its owner looks at the time and asks again."""

    __slots__ = ("_at", "_clock", "_handle", "_ring")

    def __init__(self, clock: Clock, ring: Callable[[], object]) -> None:
        self._clock, self._ring = clock, ring
        self._handle: asyncio.TimerHandle | None = None
        self._at = 0

    def ring_by(self, at: int) -> None:
        # Keeping an earlier timer saves cancelling and setting one on every press.
        if self._handle and self._at <= at:
            return
        self.cancel()
        self._at = at
        self._handle = asyncio.get_running_loop().call_later(max(at - self._clock(), 0) / 1000, self._fire)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _fire(self) -> None:
        self._handle = None
        self._ring()


class Pulse:
    """Notices when the process has stood still. It beats only while some member's clock runs."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._alarm = Alarm(elapsed, self._beat)
        self.woke_at = 0  # From the latest stall.
        self._until = 0
        self._next_beat: int | None = None

    def beat_until(self, at: int) -> None:
        self._until = max(self._until, at)
        if self._next_beat is None:
            self._beat()

    def stop(self) -> None:
        self._alarm.cancel()

    def notice_stall(self) -> None:
        if self._next_beat is not None and elapsed() - self._next_beat > STALL:
            self.woke_at, self._next_beat = self._clock(), elapsed()

    def _beat(self) -> None:
        self.notice_stall()
        self._next_beat = elapsed() + BEAT if self._clock() < self._until else None
        if self._next_beat is not None:
            self._alarm.ring_by(self._next_beat)


class Tasks:
    """Background work that is kept from the garbage collector, logged if it fails, and ended on stop."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._backlog: deque[Callable[[], object]] = deque()
        self._stopped = False

    def call_in_turn(self, callback: Callable[[], object]) -> None:
        """Soon, but only a few at a time, so that presses get through while every table has work to do."""
        if not self._backlog:
            asyncio.get_running_loop().call_soon(self._call_some)
        self._backlog.append(callback)

    def _call_some(self) -> None:
        due = [self._backlog.popleft() for _ in range(min(len(self._backlog), CALLS_AT_ONCE))]
        if self._backlog:  # A press takes many turns of the loop, which a real pause leaves free.
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._call_some)
        for callback in due:
            try:
                if not self._stopped:
                    callback()
            except Exception:
                log.exception("Background work failed")

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        if self._stopped:
            task.cancel()
        return task

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)

    async def stop(self, grace_seconds: float) -> None:
        if self._running:
            await asyncio.wait(self._running, timeout=grace_seconds)
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
