"""Logging that never shows a token, a password or a match's secret."""

import logging
import platform
import sys
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

import discord

from bot.cli.redaction import Redactor

# Below these levels the libraries log whole requests and statements, with tokens and secrets in them.
_FLOORS = {
    "discord": logging.INFO,
    **dict.fromkeys(
        ("aiosqlite", "alembic", "asyncio", "asyncpg", "filelock", "PIL", "sqlalchemy"), logging.WARNING
    ),
}


class _Redacting(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._redactor = Redactor(secrets)

    def format(self, record: logging.LogRecord) -> str:
        return self._redactor.line(super().format(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return self._redactor.error(super().formatException(ei))


def versions() -> str:
    return (
        f"Dice Night {version('dicenight')}, discord.py {discord.__version__}, "
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    )


def start_logging(level: str, secrets: Iterable[str | None] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # Python would print a crash itself, with nothing hidden.
    sys.excepthook = lambda *error: logging.critical("Stopped by a bug", exc_info=error)
    for name, floor in _FLOORS.items():
        logging.getLogger(name).setLevel(max(floor, logging.getLogger().level))
    # The bot joins no calls, so discord.py's warnings about voice support would only mislead.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
