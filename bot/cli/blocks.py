"""Recognising that Cloudflare, which stands before Discord, has shut this host's address out."""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from math import ceil

import aiohttp
import discord

from bot.games.page import counted


def is_web_page(text: str) -> bool:
    return re.search(r"(?i)<(!doctype|html|head|body)\b", text) is not None


def is_block(error: BaseException) -> bool:
    """Discord's own refusals are JSON, and come with a Via header."""
    if isinstance(error, discord.HTTPException) and error.status in (403, 429):
        return is_web_page(error.text) or ("Via" not in error.response.headers and not error.code)
    return isinstance(error, aiohttp.WSServerHandshakeError) and error.status in (403, 429)


def block_advice(seconds: int) -> str:
    how_long = f" for {counted(ceil(seconds / 60), 'more minute')}" if seconds else ""
    return (
        f"Cloudflare, which guards Discord, has blocked this host's IP address{how_long}. The token is not "
        "at fault: on a shared host, another customer's bot can cause it. Wait, since restarting does not "
        "help. If it lasts or comes back, get an address of your own, or set HTTPS_PROXY."
    )


def asked_wait(error: BaseException) -> int:
    """The seconds in the answer's Retry-After, which may also hold a date, or 0."""
    if isinstance(error, discord.GatewayNotFound) and error.__cause__:
        return asked_wait(error.__cause__)
    headers = getattr(getattr(error, "response", error), "headers", None) or {}
    text = headers.get("Retry-After", "")
    with suppress(ValueError, OverflowError):
        return max(ceil(float(text)), 0)
    with suppress(ValueError, OverflowError):
        return max(ceil(parsedate_to_datetime(text).timestamp() - time.time()), 0)
    return 0
