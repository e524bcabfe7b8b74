"""Turning a failure to reach the database, a port or Discord into advice for the operator."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import discord
from sqlalchemy import URL

from bot.chat.transport.failures import CALL_ERRORS
from bot.cli.blocks import asked_wait, block_advice, is_block, is_web_page
from bot.errors import SetupError
from bot.store.database import Damaged, StoreError, Unreachable, shown, sqlite_file
from bot.store.operating.backups import daily_backups

REJECTED_TOKEN = (
    "Discord rejected DISCORD_TOKEN. Get a new one in the developer portal (your application, Bot, "
    "Reset Token); it is not the client secret or the public key."
)
TOO_FEW_SHARDS = "The bot is in too many servers for this SHARD_COUNT. Raise it, or leave it unset."
NO_RIGHTS = "Make its user the database's owner, and connect to the primary server, not a read-only one."
NAMES_TAKEN = "Another program uses that database. Give Dice Night one of its own."
_CLOSE_CODES = {
    4004: REJECTED_TOKEN,
    4010: "Discord rejected the shards. Check SHARD_COUNT and SHARD_IDS.",
    4011: TOO_FEW_SHARDS,
}
UNTRUSTED_DATABASE = (
    "Set sslrootcert in the URL to the file with your provider's root certificate, "
    "and use the host name that the server's certificate is for."
)
NO_TLS = "The server offers no TLS, which sslmode, sslrootcert or channel_binding asks for. Turn it on there."
_DATABASE_MENDS = {  # By the database's own words.
    "is locked": "Close the other program that has it open.",
    "already exists": NAMES_TAKEN,
    "permission denied for": NO_RIGHTS,
    "must be owner of": NO_RIGHTS,
    "read-only transaction": NO_RIGHTS,
    "certificate verify failed": UNTRUSTED_DATABASE,
    "root certificate file": UNTRUSTED_DATABASE,
    "rejected SSL upgrade": NO_TLS,
    "PROTOCOL_VERSION": "The server has no version of TLS that ssl_min_protocol_version allows. Upgrade it.",
    "[X509": "The files in sslrootcert and sslcrl must be in PEM format.",
    "PEM lib": "Check sslcert, sslkey and sslpassword: they are the bot's own certificate, in PEM format.",
}
_OUT_OF_DATE = (9, 10)  # OpenSSL's codes for a certificate that is not valid yet, or any more.
_PROXY_REFUSES = (401, 403, 407)


@contextmanager
def database_trouble(url: URL, setting: str = "DATABASE_URL") -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # The console's, since a driver's comes as a StoreError.
        raise
    except (StoreError, OSError) as error:
        raise SetupError(_database_advice(error, url, setting)) from None


def _database_advice(error: Exception, url: URL, setting: str) -> str:
    file, cannot = sqlite_file(url), f"Cannot use the database at {shown(url)}: {error}."
    if file and isinstance(error, Damaged):
        return (
            f"The database at {file} is damaged, or is some other file: {error}. "
            f"Check {setting}, or restore a backup with `dicenight restore FILE`.{newest_backup_advice(file)}"
        )
    for words, mend in _DATABASE_MENDS.items():
        if words in str(error):
            return f"{cannot} {mend}"
    if file:
        return f"{cannot} Check {setting}, and that it and its folder can be written and have room."
    if isinstance(error, Unreachable):
        return f"{cannot} Check {setting}, and that the server is up."
    return f"{cannot} Check {setting}: its user, password, database and sslmode."


def newest_backup_advice(file: Path) -> str:
    daily = daily_backups(file)
    return f" The newest daily backup is {daily[max(daily)]}." if daily else ""


def passing_database_trouble(error: Exception) -> str | None:
    may_pass = isinstance(error, Unreachable) and not any(words in str(error) for words in _DATABASE_MENDS)
    return f"Cannot reach the database: {error}." if may_pass else None


@contextmanager
def metrics_trouble(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(
            f"Cannot serve metrics on {host}:{port}: {error.strerror}. Check METRICS_HOST and METRICS_PORT."
        ) from None


@contextmanager
def discord_trouble() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(REJECTED_TOKEN) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}."
        raise SetupError(_CLOSE_CODES.get(error.code, closed)) from None
    except (discord.GatewayNotFound, *CALL_ERRORS) as error:
        raise SetupError(_diagnose(error)[0]) from None


def passing_discord_trouble(error: Exception) -> str | None:
    if not isinstance(error, (discord.GatewayNotFound, discord.HTTPException, aiohttp.ClientError, OSError)):
        return None
    advice, may_pass = _diagnose(error)
    return advice if may_pass else None


def in_discords_words(status: int, code: int | None, words: str) -> str:
    """On one line, and short, since an outage can answer with a whole web page."""
    if is_web_page(words):
        return f"HTTP {status} and a web page, as in an outage or a block"
    return f"HTTP {status}, code {code}: {' '.join(words.split())[:600]}"


def _diagnose(error: BaseException) -> tuple[str, bool]:
    """The cause with its mend, and whether waiting may mend it too."""
    match error:
        case discord.GatewayNotFound() if error.__cause__:
            return _diagnose(error.__cause__)
        case _ if is_block(error):
            seconds = asked_wait(error)
            return block_advice(seconds), seconds > 0 or getattr(error, "status", None) == 429
        case discord.HTTPException(status=401):
            return REJECTED_TOKEN, False
        case discord.HTTPException(status=407) | aiohttp.ClientHttpProxyError():
            advice = f"The proxy said HTTP {error.status}. Check HTTPS_PROXY and its password."
            return advice, error.status not in _PROXY_REFUSES
        case discord.HTTPException():
            answer = f"Discord answered with {in_discords_words(error.status, error.code, error.text)}."
            return answer, error.status == 429 or error.status >= 500
        case aiohttp.ClientConnectorCertificateError():
            return _diagnose(error.certificate_error)
        case ssl.SSLCertVerificationError() if error.verify_code in _OUT_OF_DATE:
            return f"Cannot trust Discord: {error.verify_message}. Set this computer's date and time.", True
        case ssl.SSLCertVerificationError():
            return (
                f"Cannot trust Discord: {error.verify_message}. Python lacks root certificates. "
                "On Windows, open https://discord.com and https://gateway.discord.gg once in Edge, "
                "which makes Windows fetch them; on macOS, "
                "run Install Certificates.command in Python's folder; on Linux, install ca-certificates. "
                "If a proxy or virus scanner opens the traffic, set SSL_CERT_FILE to its certificate."
            ), False
        case aiohttp.ClientProxyConnectionError():
            return f"Cannot reach the proxy at {error.host}:{error.port}. Check HTTPS_PROXY.", True
    return f"Cannot reach Discord ({type(error).__name__}). Check the network, or set HTTPS_PROXY.", True
