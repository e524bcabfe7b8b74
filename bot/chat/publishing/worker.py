"""A line of Discord calls for one table: made one at a time, paced, and retried with back-off."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.pages.table import language_of
from bot.chat.publishing.resources import Resources
from bot.chat.transport.backoff import Backoff
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.pacer import ChannelWindows, Priority
from bot.chat.transport.rates import Window
from bot.durations import SECOND
from bot.tables.model.table import Intent
from bot.tables.running.runner import Runner
from bot.tables.steps import screen
from bot.text import speaking
from bot.timing import Alarm, elapsed

Job = Callable[[], Awaitable[object]]
# A press suggests that a fault has passed, and brings the next try forward. Even those tries thin out.
LEAST_GAPS = (3 * SECOND, 3 * SECOND, 10 * SECOND, 30 * SECOND)


class Worker(ABC):
    """It holds no queue: each job is worked out afresh from the table, which merges redraws."""

    def __init__(self, resources: Resources, runner: Runner) -> None:
        self.resources, self.runner = resources, runner
        self._busy = False
        self._backoff = Backoff(resources.pacer)
        self._retry_at = self._earliest_retry = 0
        self._unrecorded: Intent | None = None
        self._alarm = Alarm(elapsed, self.wake)
        self._admitted: tuple[Priority, Window | None] = Priority.BACKGROUND, None

    @property
    def windows(self) -> ChannelWindows:
        return self.resources.pacer.channels[self.runner.table.channel]

    @property
    def got_through(self) -> bool:
        """Whether the last job shows that the trouble is over. One that only looked does not."""
        return True

    @property
    def is_finished(self) -> bool:
        return self.runner.table.retired

    @abstractmethod
    def next_job(self) -> Job | None:
        """The most pressing thing that can be done now."""

    async def recover(self, failure: CallFailed) -> bool:
        """Deal with a fault, and say whether work can go on at once."""
        return False

    async def give_up(self) -> None:
        await self.record(screen.give_up)

    def wake(self) -> None:
        if not self._busy and (job := self._take_job()):
            self._busy = True
            self.resources.tasks.spawn(self._work(job))

    def retry_soon(self) -> None:
        """Something suggests that a fault has passed."""
        if self._retry_at:
            self._retry_at = min(self._retry_at, self._earliest_retry)
            self.wake()

    def is_time(self, at: int) -> bool:
        """Whether that time on the monotonic clock has come; if not, the worker is woken then."""
        if at <= elapsed():
            return True
        self._alarm.ring_by(at)
        return False

    def paced(self, job: Job, priority: Priority, window: Window | None = None) -> Job | None:
        """The job, if a bot-token call may be prepared now. It must await `turn_to_send` before the call."""
        if window and not self.is_time(window.ready_at):
            return None
        if not self.resources.pacer.admit(self, self.runner.table.guild, priority):
            return None
        self._admitted = priority, window
        return job

    async def turn_to_send(self) -> None:
        priority, window = self._admitted
        await self.resources.pacer.turn_to_send(self.runner.table.guild, priority)
        if window:
            window.use(elapsed())

    async def record(self, intent: Intent) -> None:
        """Store what was done. If that fails, nothing else is done until it succeeds."""
        self._unrecorded = intent
        await self.runner.submit(intent)
        self._unrecorded = None

    def _take_job(self) -> Job | None:
        if self.is_finished:
            self._alarm.cancel()
            return None
        if self._retry_at and not self.is_time(self._retry_at):
            return None
        self._retry_at = 0
        if intent := self._unrecorded:
            return lambda: self.record(intent)
        try:
            return self.next_job()
        except Exception as error:
            return partial(_raise, error)  # Whoever woke the worker must not be the one to fail.

    async def _work(self, job: Job | None) -> None:
        try:
            while job:
                with speaking(language_of(self.runner.table)):  # Not that of whoever woke the worker.
                    await self._attempt(job)
                job = self._take_job()
        finally:
            self._busy = False

    async def _attempt(self, job: Job) -> None:
        try:
            await self._do(job)
        except Exception as error:
            self._retry_at = elapsed() + self._backoff.wait_after(error, f"show {self.runner.table!r}")
            self._earliest_retry = elapsed() + self._backoff.stage_of(LEAST_GAPS)

    async def _do(self, job: Job) -> None:
        try:
            await job()
        except CallFailed as failure:
            if failure.cause is Cause.CHANNEL_GONE:
                await self.give_up()
            elif not await self.recover(failure):
                raise
        else:
            if self._backoff.failures and self.got_through:
                self._backoff.failures = 0


async def _raise(error: Exception) -> None:
    raise error
