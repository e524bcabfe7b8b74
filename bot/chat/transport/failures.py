"""Everything that can go wrong with a Discord call, sorted by what to do about it."""

import re
from contextlib import suppress
from enum import Enum, auto
from math import ceil

import aiohttp
import discord
from discord.http import json_or_text

from bot import metrics


class Cause(Enum):
    PASSING = auto()  # It may or may not have taken effect: try again shortly.
    BANNED = auto()  # The address or the token is shut out for a while: send nothing.
    EXPIRED = auto()  # The interaction is too old: use the bot token.
    ANSWERED = auto()
    MESSAGE_GONE = auto()
    UNEDITABLE = auto()  # Too old, or in an archived thread: post it anew.
    CHANNEL_GONE = auto()
    BLOCKED = auto()  # No access, no permission or a locked thread.
    REACTION_REFUSED = auto()
    BAD_BODY = auto()  # Invalid or stopped by AutoMod: never send the same again.


AUTOMOD_CODES = (200000, 240000)
_CODES = {
    Cause.EXPIRED: (10062, 10015, 50027),
    Cause.ANSWERED: (40060,),
    Cause.MESSAGE_GONE: (10008,),
    Cause.UNEDITABLE: (30046, 50083),
    Cause.CHANNEL_GONE: (10003, 10004),
    Cause.BLOCKED: (50001, 50013, 160005),
    Cause.REACTION_REFUSED: (10014, 30010, 90001),
    Cause.BAD_BODY: (50035, *AUTOMOD_CODES),
}
_BY_CODE = {code: cause for cause, codes in _CODES.items() for code in codes}
_BY_STATUS = {400: Cause.BAD_BODY, 401: Cause.BLOCKED, 403: Cause.BLOCKED, 413: Cause.BAD_BODY}

# discord.py lets a reset connection through as aiohttp's error, RateLimited is no HTTPException,
# and a 429 that lacks `retry_after` comes out as a KeyError.
CALL_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, KeyError)

MAX_WORDS = 500
# An interaction's address holds its token, and a proxy's error page may quote that address.
_SECRETS = re.compile(
    r"https?://\S+|/(?:interactions|webhooks)/\S+|[\w-]{20,}\.[\w-]{6}\.[\w-]{20,}|[\w-]{64,}"
)


class CallFailed(Exception):
    """A failed call, with Discord's status, code and own words if it answered. It holds no URL or token."""

    def __init__(
        self, cause: Cause, detail: str, status: int | None = None, code: int | None = None, words: str = ""
    ) -> None:
        super().__init__(
            f"{cause.name.lower()} ({detail}: {words})" if words else f"{cause.name.lower()} ({detail})"
        )
        self.cause, self.status, self.code, self.words = cause, status, code, words
        self.retry_after = 0  # Milliseconds, if Discord has asked for a wait.

    @property
    def may_pass(self) -> bool:
        """Whether waiting is all that it takes."""
        return self.cause in (Cause.PASSING, Cause.BANNED)

    @property
    def may_take_effect(self) -> bool:
        """Whether Discord may have done what was asked, or may yet."""
        return self.cause is Cause.PASSING and self.status != 429


async def raise_for_retry(response: aiohttp.ClientResponse) -> None:
    """Fail where discord.py would wait and try again: for any length of time, unpaced, with a stale body."""
    if response.status == 429 or response.status >= 500:
        body = await json_or_text(response)
        failure = failure_from(discord.HTTPException(response, body))
        if response.status == 429 and isinstance(body, dict) and "retry_after" in body:
            failure.retry_after = ceil(1000 * body["retry_after"])
        raise failure


def failure_from(error: Exception) -> CallFailed:
    if not isinstance(error, discord.HTTPException):
        failure = CallFailed(Cause.PASSING, type(error).__name__)
    elif error.status == 429 and error.code not in _BY_CODE and "Via" not in error.response.headers:
        failure = CallFailed(Cause.BANNED, "429 from Cloudflare", error.status)
        with suppress(ValueError):  # The header may also hold a date.
            failure.retry_after = 1000 * int(error.response.headers.get("Retry-After", 0))
    elif error.status == 429 and "X-RateLimit-Global" in error.response.headers:
        failure = CallFailed(Cause.BANNED, "the global rate limit", error.status)
    else:
        cause = _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Cause.PASSING)
        words = " ".join(_SECRETS.sub("...", error.text[: 10 * MAX_WORDS]).split())[:MAX_WORDS]
        failure = CallFailed(
            cause, f"HTTP {error.status}, code {error.code}", error.status, error.code, words
        )
    metrics.DISCORD_FAULTS.labels(failure.cause.name.lower()).inc()
    return failure
