"""The usual proxy variables."""

from collections.abc import Mapping
from dataclasses import dataclass

from yarl import URL

from bot.errors import SetupError
from bot.settings.values import is_host

DISCORD = (URL("https://discord.com"), URL("wss://gateway.discord.gg"))


@dataclass(frozen=True)
class Proxies:
    secure: URL | None = None
    plain: URL | None = None
    exempt: tuple[str, ...] = ()  # Hosts, each with all under it and perhaps a port, or "*".
    is_unusable: bool = False  # Whether all traffic is meant for a proxy that the bot cannot use.

    @property
    def passwords(self) -> tuple[str | None, ...]:
        return tuple(
            spelling
            for url in (self.secure, self.plain)
            if url
            for spelling in (url.password, url.raw_password)
        )

    def for_url(self, url: URL) -> URL | None:
        """The proxy through which to reach this address, if any."""
        if self._exempts(url):
            return None
        return self.secure if url.scheme in ("https", "wss") else self.plain

    def require_usable(self) -> None:
        """Going round a proxy would show Discord an address that the operator may mean to hide."""
        if self.is_unusable and not all(map(self._exempts, DISCORD)):
            raise SetupError(
                "ALL_PROXY is not an HTTP proxy, and SOCKS is not supported. Set HTTPS_PROXY to an HTTP "
                "proxy, or connect directly by adding discord.com,discord.gg to NO_PROXY."
            )

    def _exempts(self, url: URL) -> bool:
        places = (f".{url.host}", f".{url.host}:{url.port}")
        return any(each == "*" or place.endswith(f".{each}") for each in self.exempt for place in places)


def read_proxies(values: Mapping[str, str]) -> Proxies:
    secure = _usable(values.get("HTTPS_PROXY"))
    if "HTTPS_PROXY" in values and not secure:
        raise SetupError("HTTPS_PROXY must look like http://user:password@host:3128. SOCKS is not supported.")
    secure = secure or _usable(values.get("ALL_PROXY"))
    hosts = values.get("NO_PROXY", "").lower().replace(",", " ").split()
    exempt = tuple(host.removeprefix("*.").strip(".") for host in hosts)
    plain = _usable(values.get("HTTP_PROXY")) or secure  # Discord is never plain, so a bad one is no error.
    return Proxies(secure, plain, exempt, is_unusable="ALL_PROXY" in values and not secure)


def _usable(text: str | None) -> URL | None:
    if text is None:
        return None
    try:
        url = URL(text if "://" in text else f"http://{text}")
        is_sound = url.scheme in ("http", "https") and url.host and is_host(url.host) and url.port
    except ValueError:
        return None
    return url if is_sound else None
