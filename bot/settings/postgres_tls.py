"""How far PostgreSQL's certificate is checked: as far as the strictest key asks."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from bot.errors import SetupError

SYSTEM = "system"  # libpq's word for the machine's own root certificates.
_FILE_KEYS = ("sslcert", "sslcrl", "sslkey", "sslrootcert")
_VERSION_KEYS = ("ssl_max_protocol_version", "ssl_min_protocol_version")
TLS_KEYS = (*_FILE_KEYS, *_VERSION_KEYS, "sslpassword")

_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_ALIASES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}
_VERSIONS = ("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3")
# asyncpg has no channel binding. Its purpose, that nobody stands in between, is met by verifying the host.
_MODE_FOR = {
    "channel_binding": {"require": "verify-full", "prefer": None, "disable": None},
    "sslaccept": {"strict": "verify-full", "accept_invalid_certs": None},
    "sslnegotiation": {"direct": "require", "postgres": None},
}


def strictest_mode(label: str, *written: str) -> str:
    modes = [_ALIASES.get(text.lower(), text.lower().replace("_", "-")) for text in written]
    if not set(modes) <= set(_MODES):
        raise SetupError(f"{label} must be one of {', '.join(_MODES)}.")
    return max(modes, key=_MODES.index)


def settle_tls(keys: Mapping[str, str], name: str) -> dict[str, str]:
    """The keys, with the `sslmode` and `sslrootcert` under which asyncpg ignores none of the others."""
    settled, demands = dict(keys), dict(_demands(keys, name))
    if keys.get("sslmode") == "disable":
        # Files and versions only say how to use TLS, if at all.
        if insisting := [key for key in demands if key in _MODE_FOR or keys[key] == SYSTEM]:
            raise SetupError(f"{_named(insisting[0], name)} needs TLS, which sslmode turns off. Remove one.")
        return settled
    if demands:
        settled["sslmode"] = strictest_mode(name, keys.get("sslmode", "prefer"), *demands.values())
    for key in _FILE_KEYS:
        if key in keys and (key, keys[key]) != ("sslrootcert", SYSTEM):
            settled[key] = _readable_file(keys[key], _named(key, name))
    if settled.get("sslmode") == "verify-full" and not _has_own_roots():
        settled.setdefault("sslrootcert", SYSTEM)
    return settled


def _demands(keys: Mapping[str, str], name: str) -> Iterator[tuple[str, str]]:
    """Each key that needs a mode, and the least that will do."""
    for key, value in keys.items():
        if key in _MODE_FOR:
            if value not in _MODE_FOR[key]:
                raise SetupError(f"{_named(key, name)} must be one of {', '.join(_MODE_FOR[key])}.")
            if mode := _MODE_FOR[key][value]:
                yield key, mode
        elif key in _VERSION_KEYS:
            if value not in _VERSIONS:
                raise SetupError(f"{_named(key, name)} must be one of {', '.join(_VERSIONS)}.")
            yield key, "require"
        elif key in ("sslrootcert", "sslcrl"):
            # Anyone can get a certificate from the system's roots, so then only the host proves anything.
            yield key, "verify-full" if value == SYSTEM else "verify-ca"


def _named(key: str, name: str) -> str:
    return f"{name}'s {key} (or the variable PG{key.replace('_', '').upper()})"


def _readable_file(text: str, label: str) -> str:
    path = os.path.expanduser(text)  # noqa: PTH111  (Path's own raises where there is no home.)
    try:
        Path(path).open("rb").close()
    except (OSError, ValueError):
        raise SetupError(f"{label} must name a file that the bot can read. Write its path in full.") from None
    return path


def _has_own_roots() -> bool:
    """Whether there is the file that libpq and asyncpg take for an unset `sslrootcert`."""
    return os.access(os.path.expanduser("~/.postgresql/root.crt"), os.R_OK)  # noqa: PTH111
