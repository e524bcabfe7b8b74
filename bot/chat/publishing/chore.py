"""Work that belongs to no table, and is repeated until it succeeds or for as long as the bot runs."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.chat.publishing.resources import Resources
from bot.chat.transport.backoff import Backoff
from bot.chat.transport.failures import CALL_ERRORS, failure_from
from bot.durations import MINUTE
from bot.timing import Alarm, elapsed

LEAST_GAP = MINUTE  # Between runs that are asked for.

Work = Callable[[], Awaitable[None]]


class Chore:
    def __init__(self, resources: Resources, what: str, work: Work, every: int | None = None) -> None:
        self._tasks, self._what, self._work, self._every = resources.tasks, what, work, every
        self._alarm = Alarm(elapsed, self.start)
        self._backoff = Backoff(resources.pacer)
        self._may_run_from = self._running = 0
        self._is_stopped = False

    def start(self) -> asyncio.Task[None]:
        return self._tasks.spawn(self.run())

    async def run(self) -> None:
        """Do the work now, and see that it is done again when it is due."""
        wait = self._every
        self._running += 1
        try:
            await self._work()
            self._backoff.failures = 0
        except Exception as error:
            # A KeyError may be discord.py's, on a malformed 429, but is likelier to be a bug.
            is_a_call = isinstance(error, CALL_ERRORS) and not isinstance(error, KeyError)
            wait = self._backoff.wait_after(failure_from(error) if is_a_call else error, self._what)
        finally:
            self._running -= 1
        if wait and not self._is_stopped:
            self._alarm.ring_by(elapsed() + wait)

    def run_soon(self) -> None:
        """Discord has contradicted what the last run found."""
        now = elapsed()
        if not self._running and self._may_run_from <= now + LEAST_GAP:
            self._alarm.ring_by(at := max(now, self._may_run_from))
            self._may_run_from = at + LEAST_GAP

    def stop(self) -> None:
        self._is_stopped = True
        self._alarm.cancel()
