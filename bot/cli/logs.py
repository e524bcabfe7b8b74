"""Logging that never shows a token, a password or a match's secret."""

import logging
import re
from collections.abc import Iterable

import discord

# Below these levels the libraries log whole requests and statements, with tokens and secrets in them.
_FLOORS = {
    "discord": logging.INFO,
    **dict.fromkeys(
        ("aiosqlite", "alembic", "asyncio", "asyncpg", "filelock", "PIL", "sqlalchemy"), logging.WARNING
    ),
}
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"]+")


class _Redacting(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = _INTERACTION_TOKEN.sub(r"\1***", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return line


def start_logging(level: str, secrets: Iterable[str | None] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name, floor in _FLOORS.items():
        logging.getLogger(name).setLevel(max(floor, logging.getLogger().level))
    # The bot joins no calls, so discord.py's warnings about voice support would only mislead.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
