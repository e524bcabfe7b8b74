"""Database URLs as hosting services write them, turned into ones for our drivers."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, unquote, urlencode

from platformdirs import user_data_path

from bot.errors import SetupError
from bot.settings.postgres_keys import DSN_KEYS, KEYWORD_KEYS, read_keys
from bot.settings.postgres_tls import settle_tls
from bot.settings.sources import read_values
from bot.settings.values import MAX_PORT, is_host, is_within, read_number, tidy

if TYPE_CHECKING:
    from sqlalchemy import URL

SQLITE_FORM = "sqlite:///path/to/dicenight.db"
POSTGRES_FORM = "postgresql://user:password@host:5432/database"
# Passwords get pasted unescaped, so one runs to the first @ after which the rest makes sense.
POSTGRES_ADDRESS = re.compile(
    r"""
    (?: (?P<user>[^:/?]*) (?: :(?P<password>.*?) )? @ )??
    (?: \[(?P<ipv6>[0-9a-fA-F:.]+)\] | (?P<host>[\w.%-]*) )
    (?: :(?P<port>[0-9]+) )?
    (?: /(?P<database>[^?@]*) )?
    (?: \?(?P<query>[\w.-]+=.*)? )?
    """,
    re.VERBOSE,
)


def read_database_url(text: str, name: str = "The database URL") -> URL:
    """Turn a URL as hosting services write it into one for our drivers; `name` opens any refusal."""
    scheme, _, rest = tidy(text).partition("://")
    match scheme.lower().partition("+")[0]:
        case "sqlite" if rest.isprintable():
            return _read_sqlite_url(rest, name)
        case "postgres" | "postgresql" if rest:
            return _read_postgres_url(rest, name)
    raise SetupError(f"{name} must look like {SQLITE_FORM} or {POSTGRES_FORM}.")


def default_database_url() -> URL:
    return _sqlite_url(user_data_path("dicenight", appauthor=False) / "dicenight.db")


def _url(driver: str, **parts: Any) -> URL:
    from sqlalchemy import URL  # Slow to import, and the health check needs no database.

    return URL.create(driver, **parts)


def _sqlite_url(path: Path) -> URL:
    return _url("sqlite+aiosqlite", database=str(path.absolute()))


def _read_sqlite_url(rest: str, name: str) -> URL:
    location, _, query = rest.partition("?")
    if ":memory:" in location or "mode=memory" in query or location in ("", "/"):
        raise SetupError(f"{name} must name a file, as in {SQLITE_FORM}: memory would not outlast a restart.")
    if not location.startswith("/") or location.startswith("/file:"):
        raise SetupError(f"{name} must have three slashes and then a plain path, as in {SQLITE_FORM}.")
    try:
        path = Path(_unescape(location[1:])).expanduser()
        if location.endswith(("/", "\\")) or path.is_dir():
            raise SetupError(f"{name} names a folder. It must name a file, as in {SQLITE_FORM}.")
    except RuntimeError:
        raise SetupError(f"{name} names an unknown home folder after ~. Write the path in full.") from None
    except OSError as error:
        raise SetupError(f"{name} must name a file that the bot can reach: {error.strerror}.") from None
    return _sqlite_url(path)


def _read_postgres_url(rest: str, name: str) -> URL:
    address = POSTGRES_ADDRESS.fullmatch(rest)
    if address is None:
        raise SetupError(f"{name} must look like {POSTGRES_FORM}.")
    parts = {key: _unescape(text) for key, text in address.groupdict("").items()}
    if not (parts["host"].startswith("/") or is_host(parts["host"])):
        raise SetupError(f"{name} has a host name with an empty or overlong part.")
    pairs = parse_qsl((address["query"] or "").replace("+", "%2B"))  # To libpq a plus is no space.
    query = settle_tls(read_keys(pairs, read_values(), name), name)
    return _url(
        "postgresql+asyncpg",
        username=query.get("user", parts["user"]) or None,
        password=query.get("password", parts["password"]) or None,
        host=parts["ipv6"] or parts["host"] or None,
        port=read_number(query.get("port", address["port"]), f"{name}'s port", MAX_PORT),
        database=query.get("dbname", parts["database"]) or None,
        query=_asyncpg_query(query, name),
    )


def _asyncpg_query(libpq: dict[str, str], name: str) -> dict[str, str]:
    query = {key: libpq[key] for key in KEYWORD_KEYS if key in libpq}
    if not is_within(query.get("prepared_statement_cache_size", "0"), 0, 10**6):
        raise SetupError(f"{name}'s prepared_statement_cache_size must be a whole number.")
    if mode := libpq.get("sslmode"):
        query["ssl"] = mode
    if dsn := {key: libpq[key] for key in DSN_KEYS if key in libpq}:
        query["dsn"] = f"postgresql://?{urlencode(dsn)}"
    return query


def _unescape(text: str) -> str:
    """Undo percent-encoding, unless a % shows that the text was never encoded."""
    if re.search("%(?![0-9a-fA-F]{2})|%00", text):
        return text
    try:
        return unquote(text, errors="strict")
    except UnicodeDecodeError:
        return text
