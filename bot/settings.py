"""The operator's settings, read from the environment and `.env`."""

import codecs
import os
import re
import ssl
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlencode

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from sqlalchemy import URL

from bot.errors import SetupError

NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "LOG_LEVEL",
    "METRICS_PORT",
    "METRICS_HOST",
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
MAX_SHARDS = 65_536
MAX_PORT = 65_535


@dataclass(frozen=True)
class Settings:
    """Checked settings, safe to log."""

    token: str | None = field(repr=False)
    database_url: URL
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    log_level: str = "INFO"
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"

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
    pairs = [*_read_env_file(Path(".env")), *((name, os.environ.get(name, "")) for name in NAMES)]
    values = {name: value for name, text in pairs if (value := _tidy(text))}

    # No refusal repeats a value: it may be a secret pasted on the wrong line.
    shard_count = _read_number(values.get("SHARD_COUNT"), "SHARD_COUNT", MAX_SHARDS)
    url = values.get("DATABASE_URL")
    return Settings(
        token=_read_token(values.get("DISCORD_TOKEN", "")),
        database_url=read_database_url(url, "DATABASE_URL") if url else _default_database_url(),
        shard_count=shard_count,
        shard_ids=_read_shard_ids(values.get("SHARD_IDS"), shard_count),
        log_level=_read_log_level(values.get("LOG_LEVEL", Settings.log_level)),
        metrics_port=_read_number(values.get("METRICS_PORT"), "METRICS_PORT", MAX_PORT),
        metrics_host=_read_metrics_host(values.get("METRICS_HOST", Settings.metrics_host)),
    )


# The .env file

MAX_ENV_BYTES = 64 * 1024
QUOTES = "\"'`“”„‘’‚«»"
INVISIBLE = re.compile("[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
OUR_LINE = re.compile(rf"\s*(?:export\s+|set\s+|\$env:)?(({'|'.join(NAMES)})\b.*)", re.IGNORECASE)


def _read_env_file(path: Path) -> Iterator[tuple[str, str]]:
    """Our settings in the file, parsed line by line so that an open quote cannot swallow the next one."""
    for number, line in enumerate(_read_lines(path), start=1):
        if ours := OUR_LINE.match(INVISIBLE.sub("", line)):
            name = ours[2].upper()
            # Backslashes are hidden from dotenv, which would find a newline in "C:\night".
            binding = next(parse_stream(StringIO(ours[1].replace("\\", "\0"))))
            if binding.value is None or str(binding.key).upper() != name:
                raise SetupError(f"Line {number} of {path} must read {name}=value, with any quotes closed.")
            yield name, binding.value.replace("\0", "\\")


def _read_lines(path: Path) -> list[str]:
    try:
        if path.is_dir() or not path.exists():  # Some people call their virtual environment .env.
            return []
        with path.open("rb") as file:
            data = file.read(MAX_ENV_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_ENV_BYTES:
        raise SetupError(f"{path} is over {MAX_ENV_BYTES // 1024} KiB. It should be a few NAME=value lines.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    # PowerShell's >> appends UTF-16 to a file of any encoding; without its NULs, that is plain text.
    return [_decode(line) for line in data.replace(b"\0", b"").splitlines()]


def _decode(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _tidy(text: str) -> str:
    """A value without the spaces, quotes and invisible characters that get pasted along with it."""
    text = INVISIBLE.sub("", text).strip()
    if text and text[0] in QUOTES and text[-1] in QUOTES:
        return text[1:-1].strip()
    return text


# Plain values


def _read_token(text: str) -> str | None:
    token = _tidy(re.sub(r"(?i)^bot\s+", "", text)).strip(QUOTES)
    if not re.fullmatch("[!-~]*", token):
        raise SetupError(
            "DISCORD_TOKEN must be one word of ASCII characters, with no spaces. "
            "Copy it again from the Bot page of Discord's developer portal."
        )
    return token or None


def _is_within(text: str, low: int, high: int) -> bool:
    return re.fullmatch("[0-9]{1,9}", text) is not None and low <= int(text) <= high


def _read_number(text: str | None, name: str, high: int) -> int | None:
    if text is None:
        return None
    if not _is_within(text, 1, high):
        raise SetupError(f"{name} must be a whole number from 1 to {high}.")
    return int(text)


def _read_shard_ids(text: str | None, count: int | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    if count is None:
        raise SetupError("SHARD_IDS needs SHARD_COUNT, the number of shards across all processes.")
    words = re.findall(r"[^\s,;\[\]]+", text)
    if not words or not all(_is_within(word, 0, count - 1) for word in words):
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
    if not re.fullmatch(r"[\w.:%-]{1,253}", host, re.ASCII) or host.count(":") == 1:
        raise SetupError("METRICS_HOST must be a host name or address without a port, such as 0.0.0.0.")
    return host


# The database URL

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
SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
SSL_ALIASES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}
# asyncpg takes these only inside a connection string of its own. Keys that it cannot take are dropped.
DSN_KEYS = ("application_name", "options", "sslcert", "sslcrl", "sslkey", "sslrootcert")
KEYWORD_KEYS = ("dsn", "host", "passfile", "prepared_statement_cache_size", "target_session_attrs")


def read_database_url(text: str, name: str = "The database URL") -> URL:
    """Turn a URL as hosting services write it into one for our drivers; `name` opens any refusal."""
    scheme, _, rest = _tidy(text).partition("://")
    match scheme.lower().partition("+")[0]:
        case "sqlite" if rest.isprintable():
            return _read_sqlite_url(rest, name)
        case "postgres" | "postgresql" if rest:
            return _read_postgres_url(rest, name)
    raise SetupError(f"{name} must look like {SQLITE_FORM} or {POSTGRES_FORM}.")


def _default_database_url() -> URL:
    return _sqlite_url(user_data_path("dicenight", appauthor=False) / "dicenight.db")


def _sqlite_url(path: Path) -> URL:
    return URL.create("sqlite+aiosqlite", database=str(path.absolute()))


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
    query = dict(parse_qsl((address["query"] or "").replace("+", "%2B")))  # To libpq a plus is no space.
    return URL.create(
        "postgresql+asyncpg",
        username=query.get("user", parts["user"]) or None,
        password=query.get("password", parts["password"]) or None,
        host=parts["ipv6"] or parts["host"] or None,
        port=_read_number(query.get("port", address["port"]), f"{name}'s port", MAX_PORT),
        database=query.get("dbname", parts["database"]) or None,
        query=_asyncpg_query(query, name),
    )


def _asyncpg_query(libpq: dict[str, str], name: str) -> dict[str, str]:
    query = {key: libpq[key] for key in KEYWORD_KEYS if key in libpq}
    if mode := libpq.get("sslmode", libpq.get("ssl", "")).lower():
        query["ssl"] = SSL_ALIASES.get(mode, mode)
        if query["ssl"] not in SSL_MODES:
            raise SetupError(f"{name}'s sslmode must be one of {', '.join(SSL_MODES)}.")
    dsn = {key: libpq[key] for key in DSN_KEYS if key in libpq}
    if dsn.get("sslrootcert") == "system":  # libpq's word for the machine's own certificates.
        dsn["sslrootcert"] = ssl.get_default_verify_paths().cafile or "system"
        query.setdefault("ssl", "verify-full")
    if dsn:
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
