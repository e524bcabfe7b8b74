"""Waiting out Discord's rate limits, which on deletes and reactions can come unannounced."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.chat.transport.failures import CALL_ERRORS, CallFailed, failure_from

Call = Callable[[], Awaitable[object]]


class Patience:
    """Its calls share so many seconds of waiting, so that a limit that never lifts cannot hang a command."""

    def __init__(self, seconds: float) -> None:
        self._seconds_left = seconds

    async def attempt(self, call: Call) -> CallFailed | None:
        """Make the call, and give its failure if it failed for good."""
        while failure := await _once(call):
            seconds = failure.retry_after / 1000
            if not 0 < seconds <= self._seconds_left:
                return failure
            self._seconds_left -= seconds
            await asyncio.sleep(seconds)
        return None


async def _once(call: Call) -> CallFailed | None:
    try:
        await call()
    except CallFailed as failure:
        return failure
    except CALL_ERRORS as error:
        return failure_from(error)
    return None
