"""Reading `.env`, however it was saved."""

import codecs
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from bot.errors import SetupError
from bot.settings.values import INVISIBLE

NAMES = (
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "SHARD_COUNT",
    "SHARD_IDS",
    "LOG_LEVEL",
    "METRICS_PORT",
    "METRICS_HOST",
    "DAILY_BACKUPS",
)
PROXY_NAMES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY")

MAX_ENV_BYTES = 64 * 1024
OUR_LINE = re.compile(
    rf"\s*(?:export\s+|set\s+|\$env:)?(({'|'.join(NAMES + PROXY_NAMES)})\b.*)", re.IGNORECASE
)


def read_env_file(path: Path) -> Iterator[tuple[str, str]]:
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
