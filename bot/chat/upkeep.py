"""Work that is repeated until it succeeds, or for as long as the bot runs."""

import logging
from collections.abc import Awaitable, Callable

from bot.chat.transport.failures import CALL_ERRORS, Cause, failure_from
from bot.store.database import StoreError
from bot.tables.table import HOUR, SECOND
from bot.tables.timing import Alarm, Clock, Tasks

log = logging.getLogger(__name__)

FIRST_RETRY = 5 * SECOND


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

    async def run(self) -> None:
        """Do the work now, and see that it is done again when it is due."""
        wait = self._every
        try:
            await self._work()
            self._retry_after = FIRST_RETRY
        except (StoreError, *CALL_ERRORS) as error:
            problem = error if isinstance(error, StoreError) else failure_from(error)
            log.warning("Could not %s, and will try again: %s", self._what, problem)
            passing = getattr(problem, "cause", Cause.PASSING) is Cause.PASSING
            wait = self._retry_after if passing else HOUR
            self._retry_after = min(2 * self._retry_after, self._every or HOUR)
        if wait:
            self._alarm.ring_by(self._clock() + wait)

    def stop(self) -> None:
        self._alarm.cancel()
