"""`sslrootcert=system`. asyncpg takes roots only from a file, and Windows keeps its own in none."""

import ssl
from functools import cache
from urllib.parse import parse_qsl, urlsplit

from sqlalchemy import URL


def driver_keys(url: URL) -> dict[str, str]:
    """What the settings have put in asyncpg's own connection string."""
    return dict(parse_qsl(urlsplit(str(url.query.get("dsn", ""))).query))


def tls_options(url: URL) -> dict[str, ssl.SSLContext]:
    return {"ssl": _trusting_the_system(url)} if driver_keys(url).get("sslrootcert") == "system" else {}


@cache  # Loading the roots is slow, and a process opens several engines.
def _trusting_the_system(url: URL) -> ssl.SSLContext:
    """asyncpg applies no key to a context that it is given, so this does."""
    keys, context = driver_keys(url), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_default_certs()
    context.set_alpn_protocols(["postgresql"])
    if revoked := keys.get("sslcrl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if certificate := keys.get("sslcert"):
        context.load_cert_chain(certificate, keys.get("sslkey"), lambda: keys.get("sslpassword", ""))
    if least := keys.get("ssl_min_protocol_version"):
        context.minimum_version = ssl.TLSVersion[least.replace(".", "_")]
    if most := keys.get("ssl_max_protocol_version"):
        context.maximum_version = ssl.TLSVersion[most.replace(".", "_")]
    return context
