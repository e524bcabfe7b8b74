"""The one reader of settings: the environment over `.env`, however a tool or an editor has passed them on."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from bot.settings.env_file import ANY_NAME, read_env_file
from bot.settings.values import QUOTES, tidy

_COMMENT = re.compile(r"(?:^|\s)#(?:\s.*)?$")


def read_values() -> dict[str, str]:
    """By upper-case name. An empty value is an unset one."""
    pairs = [*read_env_file(Path(".env")), *_read_environment()]
    return {name: value for name, text in pairs if (value := tidy(text))}


def _read_environment() -> Iterator[tuple[str, str]]:
    """`docker run --env-file` passes the lines of `.env` on as they are, with their quotes and comments."""
    for spelling, text in sorted(os.environ.items()):  # Lower case comes last and wins, as it does for curl.
        if re.fullmatch(ANY_NAME, name := tidy(spelling).upper()):
            text = text.strip()
            is_quoted = text.startswith(tuple(QUOTES)) and text.endswith(tuple(QUOTES))
            yield name, text if is_quoted else _COMMENT.sub("", text)
