"""What stands in for aiohttp's session: it carries discord.py's requests to the World, not always well."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass
from email.utils import formatdate
from math import inf

import aiohttp
from discord.http import Route
from msgspec import json
from multidict import CIMultiDict

from bot.demo.loopback import routes
from bot.demo.loopback.protocol import Fault, Request, Response
from bot.demo.loopback.rate_limits import too_many_requests

ONE_WAY_SECONDS = 0.04


@dataclass(frozen=True)
class Hitch:
    """What goes wrong with one request."""

    status: int = 0  # Discord does nothing, and answers with this.
    code: int = 0
    answer: Response | None = None  # Comes back in place of Discord's.
    reset: bool = False  # The connection breaks in place of an answer.
    way_out: float = ONE_WAY_SECONDS
    way_back: float = ONE_WAY_SECONDS


SMOOTH = Hitch()
LOST_ANSWER = Hitch(reset=True)
LOST_REQUEST = Hitch(status=500, reset=True)
GLOBAL_LIMIT = Hitch(status=429, answer=too_many_requests(2.0, is_global=True))
BAN = Hitch(status=429, answer=Response(429))
HELD_REQUEST = Hitch(way_out=15)  # It lands after the bot has given it up.
LONG_LIMIT = Hitch(status=429, answer=too_many_requests(600.0))
_INVALID_EMOJI = {"components": {"0": {"emoji": {"_errors": [{"message": "Invalid emoji"}]}}}}
BAD_EMOJI = Hitch(
    400, 50035, Response(400, json={"code": 50035, "message": "Invalid Form Body", "errors": _INVALID_EMOJI})
)


class Network:
    def __init__(self, timeline, world):
        self._timeline, self._world = timeline, world
        self.weather = lambda: SMOOTH  # For the requests that no `spoil` names.
        self.after_request = []  # Called with the route once Discord has acted, before the bot knows.
        self._spoilt = {}
        self._for_custom_emoji = None

    def spoil(self, route, hitch, times=1):
        """`route` is the name of a loopback handler, such as "send", "edit" or "callback"."""
        self._spoilt[route] = hitch, times

    def refuse_once(self, hitch):
        """Spoil the next request that has a custom emoji."""
        self._for_custom_emoji = hitch

    def mend(self):
        self._spoilt.clear()
        self.weather = lambda: SMOOTH

    @asynccontextmanager
    async def request(self, method, url, *, data=None, params=None, timeout=None, raise_for_status=None, **_):
        request = Request(method, str(url).removeprefix(Route.BASE), params or {}, *_read(data))
        route = routes.resolve(request)[0].__name__
        hitch, answered = self._hitch_for(route, request), asyncio.Event()
        responses = []

        sender = asyncio.get_running_loop()

        def arrive():
            if hitch is HELD_REQUEST and sender.is_closed():
                return  # No later process can know of it: see "What can still go wrong".
            responses.append(self._serve(request, hitch))
            self._timeline.after(hitch.way_back, answered.set)
            for watcher in tuple(self.after_request):
                watcher(route)

        self._timeline.after(hitch.way_out, arrive)
        async with asyncio.timeout(timeout and timeout.total):
            await answered.wait()
        if hitch.reset:
            raise aiohttp.ServerDisconnectedError
        answer = Answer(hitch.answer or responses[0], self._world.clock() - hitch.way_back)
        if raise_for_status:
            await raise_for_status(answer)
        yield answer

    def _hitch_for(self, route, request):
        if self._for_custom_emoji and "<:" in str(request.body):
            hitch, self._for_custom_emoji = self._for_custom_emoji, None
            return hitch
        hitch, times = self._spoilt.get(route, (None, 0))
        if not times:
            return self.weather()
        self._spoilt[route] = hitch, times - 1
        return hitch

    def _serve(self, request, hitch):
        self._world.fault = lambda request: Fault(hitch.status, hitch.code)
        return self._world.request(request.method, request.path, request.query, request.body, request.files)


ALWAYS = inf


class Answer:
    """The part of aiohttp's response that discord.py reads."""

    reason = ""

    def __init__(self, response, at):
        self.status, self._json = response.status, response.json
        self.headers = CIMultiDict(response.headers, Date=formatdate(at, usegmt=True))
        if response.json is not None and not response.headers.get("Content-Type"):
            self.headers.update({"Content-Type": "application/json", "Via": "1.1 loopback"})

    async def text(self, encoding):
        return "" if self._json is None else json.encode(self._json).decode()


def _read(data):
    if isinstance(data, aiohttp.BytesPayload):
        data = data.decode()
    if not isinstance(data, aiohttp.FormData):
        return data and json.decode(data), {}
    (_, _, body), *uploads = data._fields
    return json.decode(body), {options["filename"]: file.read() for options, _, file in uploads}
