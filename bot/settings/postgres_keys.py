"""The keys of a PostgreSQL URL and libpq's variables. Each is obeyed, known to be harmless, or refused."""

import re
from collections.abc import Iterable, Mapping

from bot.errors import SetupError
from bot.settings.env_file import POSTGRES_NAMES
from bot.settings.postgres_tls import TLS_KEYS, strictest_mode

ADDRESS_KEYS = ("dbname", "password", "port", "user")
KEYWORD_KEYS = ("host", "passfile", "prepared_statement_cache_size", "target_session_attrs")
# asyncpg takes these only inside a connection string of its own.
DSN_KEYS = ("application_name", "gsslib", "krbsrvname", "options", "sslnegotiation", *TLS_KEYS)
_OBEYED = (*ADDRESS_KEYS, *KEYWORD_KEYS, *DSN_KEYS, "channel_binding", "sslaccept", "sslmode")
_ALIASES = {"ssl": "sslmode", "database": "dbname"}
# These tune another driver or its pool, or are a hosting service's labels.
_HARMLESS = re.compile(
    "keepalives(idle|interval|count)?|(connect|pool|socket|tcpuser)timeout|connectionlimit|pgbouncer|poolmode"
    "|statementcachesize|clientencoding|charset|fallbackapplicationname|loadbalancehosts|serverversion"
    "|sslcompression|supa|uselibpqcompat"
)
# With these values a key asks for nothing that the bot does not do anyway.
_UNDEMANDING = {
    "gssdelegation": ("0",),
    "gssencmode": ("disable", "prefer"),
    "requiressl": ("0",),
    "schema": ("public",),
    "sslcertmode": ("allow",),
    "sslsni": ("1",),
}


def read_keys(query: Iterable[tuple[str, str]], variables: Mapping[str, str], name: str) -> dict[str, str]:
    """What is to be obeyed, by libpq's names. As in libpq, the URL wins over a variable."""
    keys: dict[str, str] = {}
    is_after_password = False
    for spelling, value in query:
        label = f"{name}'s {spelling}"
        # The rest of an unescaped password can look like a key.
        if is_after_password:
            label = f"The key after {name}'s password"
        elif "@" in value or not re.fullmatch("[A-Za-z_-]{1,40}", spelling):
            label = f"One of {name}'s keys"
        is_after_password = _plain(spelling).endswith("password")
        if key := _obeyed_as(spelling, value, label):
            if key == "sslmode":
                keys[key] = strictest_mode(label, value, keys.get(key, value))
            elif keys.setdefault(key, value) != value:
                raise SetupError(f"{name} gives {key} twice. Remove one.")
    for variable, value in variables.items():
        if re.fullmatch(POSTGRES_NAMES, variable) and (key := _obeyed_as(variable[2:], value, variable)):
            keys.setdefault(key, strictest_mode(variable, value) if key == "sslmode" else value)
    return keys


def _obeyed_as(spelling: str, value: str, label: str) -> str | None:
    plain = _plain(spelling)
    if key := _ALIASES.get(plain) or next((key for key in _OBEYED if _plain(key) == plain), None):
        return key
    if _HARMLESS.fullmatch(plain) or value.lower() in _UNDEMANDING.get(plain, ()):
        return None
    instead = f", or set it to {_UNDEMANDING[plain][0]}" if plain in _UNDEMANDING else ""
    raise SetupError(
        f"{label} is a setting that the bot's PostgreSQL driver cannot obey, and ignoring it may be unsafe. "
        f"Remove it{instead}. To be sure of the server, use sslmode=verify-full."
    )


def _plain(spelling: str) -> str:
    """Drivers write one key as ssl_mode, sslMode or SSLMODE."""
    return re.sub("[_-]", "", spelling.lower())
