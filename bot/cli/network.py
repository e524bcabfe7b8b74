"""Reaching Discord: through a proxy where one is set, and patiently while the network comes up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import Any, TypeVar

import aiohttp
import discord
from aiohttp.connector import Connection

from bot.cli.blocks import asked_wait
from bot.settings.proxies import Proxies

log = logging.getLogger(__name__)

Result = TypeVar("Result")
LONGEST_WAIT_SECONDS = 60


class _ProxyingConnector(aiohttp.TCPConnector):
    """REST calls, interaction answers and the gateway all get their connections here, so none can miss it."""

    def __init__(self, proxies: Proxies) -> None:
        super().__init__(limit=0)
        self._proxies = proxies

    async def connect(self, req: aiohttp.ClientRequest, traces: Any, timeout: Any) -> Connection:
        req.update_proxy(self._proxies.for_url(req.url), None, None)
        return await super().connect(req, traces, timeout)


async def log_in(client: discord.Client, token: str, proxies: Proxies) -> None:
    """May be tried again after a failure."""
    await client.http.close()
    has_proxy = proxies.secure or proxies.plain
    client.http.connector = _ProxyingConnector(proxies) if has_proxy else aiohttp.TCPConnector(limit=0)
    await client.login(token)


def back_off() -> Iterator[int]:
    seconds = 1
    while True:
        yield seconds
        seconds = min(2 * seconds, LONGEST_WAIT_SECONDS)


async def retrying(
    attempt: Callable[[], Awaitable[Result]],
    passing: Callable[[Exception], str | None],
    waits: Iterable[float],
) -> Result:
    """`passing` describes an error that waiting may mend. Any other is raised, as is the last."""
    for seconds in waits:
        try:
            return await attempt()
        except Exception as error:
            if (trouble := passing(error)) is None:
                raise
            seconds = max(seconds, asked_wait(error))
            log.warning("%s Trying again in %g s.", trouble, seconds)
        await asyncio.sleep(seconds)
    return await attempt()
