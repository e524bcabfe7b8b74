"""Reading `.env`. Its parsers are imported only if there is one, so that the health check starts quickly."""

import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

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
    "THROWAWAY_DATABASE",
)
PROXY_NAMES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY")
# libpq's variables on how to connect, by family. asyncpg itself obeys those that say where, and as whom.
POSTGRES_NAMES = r"PG(?:(?:SSL|GSS|KRB|REQUIRE|CHANNEL)\w*|SERVICE|HOSTADDR|OPTIONS|MINPROTOCOLVERSION)"

MAX_ENV_BYTES = 64 * 1024
ANY_NAME = "|".join((*NAMES, *PROXY_NAMES, POSTGRES_NAMES))
OUR_LINE = re.compile(rf"\s*(?:export\s+|set\s+|\$env:)?(({ANY_NAME})\b.*)", re.IGNORECASE)
OUR_SETTING = re.compile(rf"(?:{ANY_NAME})[^\r\n\ufffd]*", re.IGNORECASE)


def read_env_file(path: Path) -> Iterator[tuple[str, str]]:
    """Our settings in the file, parsed line by line so that an open quote cannot swallow the next one."""
    for number, line in enumerate(_read_lines(path), start=1):
        if ours := OUR_LINE.match(INVISIBLE.sub("", line)):
            from dotenv.parser import parse_stream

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
    from bot.decoding import UNREADABLE, text_of

    text = text_of(data)
    # A setting added in UTF-8 to a file of another encoding decodes without complaint, but as other letters.
    if text is None or any(each not in text for each in OUR_SETTING.findall(data.decode(errors="replace"))):
        raise SetupError(f"Cannot read {path}: {UNREADABLE}")
    return re.split("\r\n?|\n", text)
