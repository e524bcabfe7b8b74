"""The operator's settings, read from the environment and `.env`. The health check imports this too."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qs

from bot.errors import SetupError
from bot.settings.database_url import default_database_url, read_database_url
from bot.settings.proxies import Proxies, read_proxies
from bot.settings.sources import read_values
from bot.settings.values import MAX_PORT, QUOTES, is_host, is_within, read_number, read_switch, tidy

if TYPE_CHECKING:
    from sqlalchemy import URL

__all__ = ["Settings", "load_metrics_address", "load_settings", "read_database_url"]

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
MAX_SHARDS = 65_536


@dataclass(frozen=True)
class Settings:
    """Checked settings, safe to log."""

    token: str | None = field(repr=False)
    database_url: URL = field(repr=False)
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    log_level: str = "INFO"
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"
    daily_backups: bool = True
    throwaway_database: bool = False
    proxies: Proxies = field(default_factory=Proxies, repr=False)

    @property
    def secrets(self) -> tuple[str | None, ...]:
        """What no log or report may show."""
        key_passwords = parse_qs(str(self.database_url.query.get("dsn", "")).partition("?")[2]).get(
            "sslpassword", ()
        )
        return (self.token, self.database_url.password, *key_passwords, *self.proxies.passwords)

    def require_token(self) -> str:
        """The token, or a refusal that says where to put one."""
        if self.token:
            return self.token
        advice = "Put your bot's token in .env or the environment"
        if Path(".env.txt").exists():
            advice = "There is a .env.txt here, but only .env is read: rename it"
        raise SetupError(f"DISCORD_TOKEN is not set. {advice}, or play without a token: dicenight demo")


def load_settings() -> Settings:
    """Read the environment over `.env` in the working directory; an empty value is an unset one."""
    values = read_values()
    metrics_host, metrics_port = _read_metrics_address(values)

    # No refusal repeats a value: it may be a secret pasted on the wrong line.
    shard_count = read_number(values.get("SHARD_COUNT"), "SHARD_COUNT", MAX_SHARDS)
    url = values.get("DATABASE_URL")
    return Settings(
        token=_read_token(values.get("DISCORD_TOKEN", "")),
        database_url=read_database_url(url, "DATABASE_URL") if url else default_database_url(),
        shard_count=shard_count,
        shard_ids=_read_shard_ids(values.get("SHARD_IDS"), shard_count),
        log_level=_read_log_level(values.get("LOG_LEVEL", Settings.log_level)),
        metrics_port=metrics_port,
        metrics_host=metrics_host,
        daily_backups=read_switch(values.get("DAILY_BACKUPS", "on"), "DAILY_BACKUPS"),
        throwaway_database=read_switch(values.get("THROWAWAY_DATABASE", "off"), "THROWAWAY_DATABASE"),
        proxies=read_proxies(values),
    )


def load_metrics_address() -> tuple[str, int | None]:
    """The host and port of `load_settings`, without the slow imports that the rest needs."""
    return _read_metrics_address(read_values())


def _read_metrics_address(values: Mapping[str, str]) -> tuple[str, int | None]:
    host = _read_metrics_host(values.get("METRICS_HOST", Settings.metrics_host))
    return host, read_number(values.get("METRICS_PORT"), "METRICS_PORT", MAX_PORT)


def _read_token(text: str) -> str | None:
    token = tidy(re.sub(r"(?i)^bot\s+", "", text)).strip(QUOTES)
    if not re.fullmatch("[!-~]*", token):
        raise SetupError(
            "DISCORD_TOKEN must be one word of ASCII characters, with no spaces. "
            "Copy it again from the Bot page of Discord's developer portal."
        )
    return token or None


def _read_shard_ids(text: str | None, count: int | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    if count is None:
        raise SetupError("SHARD_IDS needs SHARD_COUNT, the number of shards across all processes.")
    words = re.findall(r"[^\s,;\[\]]+", text)
    if not words or not all(is_within(word, 0, count - 1) for word in words):
        raise SetupError(
            f"SHARD_IDS must be numbers from 0 to {count - 1} (one less than SHARD_COUNT), "
            "separated by commas."
        )
    return tuple(sorted({int(word) for word in words}))


def _read_log_level(text: str) -> str:
    level = "WARNING" if text.upper() == "WARN" else text.upper()
    if level not in LOG_LEVELS:
        raise SetupError(f"LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    return level


def _read_metrics_host(text: str) -> str:
    host = text.removeprefix("[").removesuffix("]")
    # IPv6 has two colons or more; a single one means that a port came along.
    if not re.fullmatch(r"[\w.:%-]{1,253}", host, re.ASCII) or host.count(":") == 1 or not is_host(host):
        raise SetupError("METRICS_HOST must be a host name or address without a port, such as 0.0.0.0.")
    return host
