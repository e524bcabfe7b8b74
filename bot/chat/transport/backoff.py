"""The one policy for trying again, whether Discord, the database or a bug was at fault."""

import logging

from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.pacer import Pacer
from bot.durations import MINUTE, SECOND
from bot.store.database import StoreError
from bot.timing import elapsed

log = logging.getLogger(__name__)

# The waits after each failure in a row. The last is repeated.
SOON = (SECOND, 2 * SECOND, 4 * SECOND, 8 * SECOND)
RARELY = (15 * SECOND, MINUTE, 4 * MINUTE, 15 * MINUTE)  # Refused calls count towards a ban.
LONGEST_WAIT = 30 * SECOND  # For a rate limit to pass.


class Backoff:
    __slots__ = ("_pacer", "failures")

    def __init__(self, pacer: Pacer) -> None:
        self._pacer = pacer
        self.failures = 0  # In a row.

    def wait_after(self, error: Exception, what: str) -> int:
        """Log that the bot could not do `what`, unless it has just said so, and give the time to wait."""
        if not isinstance(error, CallFailed | StoreError):
            log.error("Could not %s, because of a bug, and will try again", what, exc_info=error)
        elif not self.failures:
            log.warning("Could not %s, and will try again: %s", what, error)
        self.failures += 1
        if not isinstance(error, CallFailed):
            return self.stage_of(SOON if isinstance(error, StoreError) else RARELY)
        if error.cause is Cause.BANNED:
            self._pacer.hold_back(elapsed() + (ban := error.retry_after or LONGEST_WAIT))
            return ban
        return max(self.stage_of(SOON if error.may_pass else RARELY), min(error.retry_after, LONGEST_WAIT))

    def stage_of(self, waits: tuple[int, ...]) -> int:
        return waits[min(self.failures, len(waits)) - 1]
