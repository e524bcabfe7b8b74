"""Reading a value as people paste it."""

import re

from bot.errors import SetupError

MAX_PORT = 65_535
ON, OFF = ("on", "yes", "true", "1"), ("off", "no", "false", "0")
QUOTES = "\"'`“”„‘’‚«»"
INVISIBLE = re.compile("[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


def tidy(text: str) -> str:
    """A value without the spaces, quotes and invisible characters that get pasted along with it."""
    text = INVISIBLE.sub("", text).strip()
    if text and text[0] in QUOTES and text[-1] in QUOTES:
        return text[1:-1].strip()
    return text


def is_within(text: str, low: int, high: int) -> bool:
    return re.fullmatch("[0-9]{1,9}", text) is not None and low <= int(text) <= high


def is_host(text: str) -> bool:
    """The socket library raises a UnicodeError, of all things, for an empty or overlong label."""
    try:
        text.encode("idna")
    except UnicodeError:
        return False
    return True


def read_switch(text: str, name: str) -> bool:
    if text.lower() not in (*ON, *OFF):
        raise SetupError(f"{name} must be on or off.")
    return text.lower() in ON


def read_number(text: str | None, name: str, high: int) -> int | None:
    if text is None:
        return None
    if not is_within(text, 1, high):
        raise SetupError(f"{name} must be a whole number from 1 to {high}.")
    return int(text)
