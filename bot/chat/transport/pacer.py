"""Sharing out the bot token's calls, so that Discord's limits are kept instead of hit."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from enum import IntEnum
from typing import Protocol

from bot.chat.transport.rates import Bucket, Window
from bot.chat.transport.recent import Recent
from bot.timing import Alarm, Clock

# Together these stay under Discord's 50 calls in any second.
CALLS_A_SECOND, BURST = 40, 8
# Discord allows about five in five seconds, but discord.py makes the fifth wait out the rest of them.
CHANNEL_CALLS, CHANNEL_SPAN = 4, 5200


class Priority(IntEnum):
    AWAITED = 0  # A board that a member is waiting for.
    EXTRA = 1  # Reactions, pings and tidying.
    BACKGROUND = 2  # Boards that nobody has to act on.


class Waiter(Protocol):
    def wake(self) -> None: ...


class ChannelWindows:
    __slots__ = ("edits", "probes", "sends")

    def __init__(self) -> None:
        self.sends, self.edits, self.probes = (Window(CHANNEL_CALLS, CHANNEL_SPAN) for _ in range(3))


class Pacer:
    """A call passes twice: to be prepared, and to be sent, since a stall in between would bunch calls up."""

    def __init__(self, clock: Clock, share: float) -> None:
        """`share` is this process's part of the token's allowance."""
        self.channels = Recent(2048, ChannelWindows)
        self._sending = _Line(clock, share, is_jammed=lambda: False)
        self._preparing = _Line(clock, share, is_jammed=lambda: len(self._sending) > BURST)

    def admit(self, waiter: Waiter, guild: int, priority: Priority) -> bool:
        """Whether the waiter may prepare one call now. If not, it is woken when its turn comes."""
        return self._preparing.admit(waiter, guild, priority)

    async def turn_to_send(self, guild: int, priority: Priority) -> None:
        # A prepared board's clock is running, so it must not wait behind every ping that follows.
        ticket = _Ticket(self._sending, guild, min(priority, Priority.EXTRA))
        ticket.wake()
        await ticket.called

    def hold_back(self, until: int) -> None:
        self._preparing.bucket.empty_until(until)
        self._sending.bucket.empty_until(until)

    def stop(self) -> None:
        self._preparing.alarm.cancel()
        self._sending.alarm.cancel()


class _Line:
    """Within a priority, servers take turns, and so do each server's tables."""

    def __init__(self, clock: Clock, share: float, is_jammed: Callable[[], bool]) -> None:
        """While what lies ahead `is_jammed`, only awaited boards go on."""
        self.bucket = Bucket(max(int(BURST * share), 1), CALLS_A_SECOND * share)
        self.alarm = Alarm(clock, self._call_next)
        self._clock, self._is_jammed = clock, is_jammed
        self._queues: list[OrderedDict[int, dict[Waiter, None]]] = [OrderedDict() for _ in Priority]
        self._waiting: dict[Waiter, Priority] = {}
        self._called: Waiter | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    def admit(self, waiter: Waiter, guild: int, priority: Priority) -> bool:
        if waiter is self._called or not (any(self._queues[: priority + 1]) or self._holds(priority)):
            self._called = None
            if self.bucket.take(self._clock()):
                self._waiting.pop(waiter, None)
                return True
        if priority < self._waiting.get(waiter, len(Priority)):
            self._waiting[waiter] = priority
            self._queues[priority].setdefault(guild, {})[waiter] = None
        self.alarm.ring_by(self.bucket.ready_at)
        return False

    def _holds(self, priority: int) -> bool:
        return priority > Priority.AWAITED and self._is_jammed()

    def _call_next(self) -> None:
        """A waiter with nothing left to do spends no call, so merged redraws cost nothing."""
        for priority, queue in enumerate(self._queues):
            while queue:
                if self._clock() + 1 < self.bucket.ready_at:
                    self.alarm.ring_by(self.bucket.ready_at)
                    return
                if self._holds(priority):
                    self.alarm.ring_by(self._clock() + 1000 // CALLS_A_SECOND)
                    return
                guild, waiters = queue.popitem(last=False)
                del waiters[waiter := next(iter(waiters))]
                if waiters:
                    queue[guild] = waiters
                if self._waiting.get(waiter) == priority:
                    del self._waiting[waiter]
                    self._called = waiter
                    waiter.wake()
                    self._called = None


class _Ticket:
    """The place in a line of a task that waits."""

    def __init__(self, line: _Line, guild: int, priority: Priority) -> None:
        self._line, self._guild, self._priority = line, guild, priority
        self.called: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def wake(self) -> None:
        if not self.called.done() and self._line.admit(self, self._guild, self._priority):
            self.called.set_result(None)
