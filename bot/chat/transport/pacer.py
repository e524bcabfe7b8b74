"""Sharing out the bot token's calls, so that Discord's limits are kept instead of hit."""

from collections import OrderedDict
from enum import IntEnum
from typing import Protocol

from bot.chat.transport.rates import Bucket, Window
from bot.chat.transport.recent import Recent
from bot.tables.timing import Alarm, Clock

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
    """Within a priority, servers take turns, and so do each server's tables."""

    def __init__(self, clock: Clock, share: float) -> None:
        """`share` is this process's part of the token's allowance."""
        self.channels = Recent(2048, ChannelWindows)
        self._clock = clock
        self._bucket = Bucket(max(int(BURST * share), 1), CALLS_A_SECOND * share)
        self._queues: list[OrderedDict[int, dict[Waiter, None]]] = [OrderedDict() for _ in Priority]
        self._waiting: dict[Waiter, Priority] = {}
        self._called: Waiter | None = None
        self._alarm = Alarm(clock, self._call_next)

    def admit(self, waiter: Waiter, guild: int, priority: Priority) -> bool:
        """Whether the waiter may make one call now. If not, it is woken when its turn comes."""
        if waiter is self._called or not any(self._queues[: priority + 1]):
            self._called = None
            if self._bucket.take(self._clock()):
                self._waiting.pop(waiter, None)
                return True
        if priority < self._waiting.get(waiter, len(Priority)):
            self._waiting[waiter] = priority
            self._queues[priority].setdefault(guild, {})[waiter] = None
        self._alarm.ring_by(self._bucket.ready_at)
        return False

    def hold_back(self, until: int) -> None:
        self._bucket.empty_until(until)

    def stop(self) -> None:
        self._alarm.cancel()

    def _call_next(self) -> None:
        """A waiter with nothing left to do spends no call, so merged redraws cost nothing."""
        for priority, queue in enumerate(self._queues):
            while queue:
                if self._clock() + 1 < self._bucket.ready_at:
                    self._alarm.ring_by(self._bucket.ready_at)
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
