"""Work that is repeated until it succeeds, or for as long as the bot runs."""

import logging
from collections.abc import Awaitable, Callable

from bot.chat.transport.failures import CALL_ERRORS, CallFailed, Cause, failure_from
from bot.durations import HOUR, MINUTE, SECOND
from bot.store.database import StoreError
from bot.timing import Alarm, Clock, Tasks

log = logging.getLogger(__name__)

FIRST_RETRY = 5 * SECOND
LEAST_GAP = MINUTE  # Between runs that are asked for.


class Upkeep:
    def __init__(
        self,
        what: str,
        work: Callable[[], Awaitable[None]],
        clock: Clock,
        tasks: Tasks,
        every: int | None = None,
    ) -> None:
        self._what, self._work, self._clock, self._every = what, work, clock, every
        self._alarm = Alarm(clock, lambda: tasks.spawn(self.run()))
        self._retry_after = FIRST_RETRY
        self._may_run_from = 0
        self._running = 0

    async def run(self) -> None:
        """Do the work now, and see that it is done again when it is due."""
        wait = self._every
        self._running += 1
        try:
            await self._work()
            self._retry_after = FIRST_RETRY
        except Exception as error:
            wait = self._retry_after if self._report(error) else HOUR
            self._retry_after = min(2 * self._retry_after, self._every or HOUR)
        finally:
            self._running -= 1
        if wait:
            self._alarm.ring_by(self._clock() + wait)

    def run_soon(self) -> None:
        """Discord has contradicted what the last run found."""
        now = self._clock()
        if not self._running and self._may_run_from <= now + LEAST_GAP:
            self._alarm.ring_by(at := max(now, self._may_run_from))
            self._may_run_from = at + LEAST_GAP

    def _report(self, error: Exception) -> bool:
        """Log the failure, and give whether it may soon pass."""
        problem = failure_from(error) if isinstance(error, CALL_ERRORS) else error
        # A KeyError may be discord.py's, on a malformed 429, but is likelier to be a bug.
        if isinstance(error, KeyError) or not isinstance(problem, StoreError | CallFailed):
            log.error("Could not %s, because of a bug, and will try again", self._what, exc_info=error)
        else:
            log.warning("Could not %s, and will try again: %s", self._what, problem)
        return not isinstance(problem, CallFailed) or problem.cause is Cause.PASSING

    def stop(self) -> None:
        self._alarm.cancel()
