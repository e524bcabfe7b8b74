"""Everything that Discord knows, behind one synchronous `request`."""

from urllib.parse import unquote

from . import routes
from .people import Member
from .permissions import EVERYDAY
from .places import Guild
from .protocol import Call, Error, Event, Fault, Refused, Request, Response
from .rate_limits import RateLimits, too_many_requests
from .snowflakes import TIME_SHIFT, snowflake_at

TOKEN = "MTIzNDU2Nzg5.loopbk.a-token-that-only-the-loopback-takes"
# In milliseconds since Discord's epoch. It divides by every count up to 16, so server n is on shard n.
FIRST_GUILD_TIME = 720_720 * 200_000
NO_FAULT = Fault()


class World:
    """`clock` gives epoch seconds: ids, deadlines and rate limits all follow it."""

    def __init__(self, clock, *, rate_limited=True):
        self.clock = clock
        self.rate_limited = rate_limited
        self.old_edits_capped = False  # Whether a message over an hour old refuses edits.
        self.recommended_shards = 1
        self.gateway_url = "ws://127.0.0.1/gateway"

        self.fault = lambda request: None  # May return a Fault.
        self.subscribers = []  # Called with every gateway Event.
        self.watchers = []  # Called with "send", "edit" or "delete" and the Message, private ones too.

        self.calls = []
        self.pings = []
        self.problems = []  # What no sound bot does, such as sending a body that breaks a limit.

        self.guilds = {}
        self.channels = {}
        self.interactions = {}
        self.commands = []
        self.emoji = {}
        self.nonces = {}
        self._limits = RateLimits()
        self._last_id = 0
        self.bot = Member(self, "Dice Night", is_bot=True)

    def new_id(self):
        self._last_id = max(snowflake_at(self.clock()), self._last_id + 1)
        return self._last_id

    def add_guild(self):
        """The nth server, counting from 0, is on shard n modulo the shard count."""
        guild = Guild(self, (FIRST_GUILD_TIME + len(self.guilds)) << TIME_SHIFT)
        self.guilds[guild.id] = guild
        guild.add_bot()
        return guild

    def add_channel(self):
        """A text channel in a server of its own."""
        return self.add_guild().add_channel()

    def add_member(self, name, permissions=EVERYDAY):
        return Member(self, name, permissions)

    def request(self, method, path, query=None, body=None, files=None, *, token=TOKEN):
        """Serve one REST call. `path` follows /api/v10, and `files` holds bytes by file name."""
        request = Request(method, unquote(path), query or {}, body, files or {})
        handler, values = routes.resolve(request)
        channel_id = self._channel_id(values)
        fault = self.fault(request) or NO_FAULT

        if fault.status == 429:
            response = too_many_requests(1.0)
        elif fault.status:
            response = Response(fault.status, json={"message": "Injected fault", "code": fault.code})
        elif request.uses_bot_token and token != TOKEN:
            response = Refused(Error.UNAUTHORIZED).response()
        else:
            response = self._serve(request, handler, values, channel_id)

        response.lost, response.delay = fault.lost, fault.delay
        # discord.py takes a 429 without Via for a ban, and parses only this exact content type.
        response.headers["Via"] = "1.1 loopback"
        if response.json is not None:
            response.headers["Content-Type"] = "application/json"
        code = response.json.get("code", 0) if response.status >= 400 else 0
        self.calls.append(
            Call(
                at=self.clock(),
                method=method,
                path=request.path,
                route=handler.__name__,
                channel_id=channel_id,
                uses_bot_token=request.uses_bot_token,
                status=response.status,
                code=code,
            )
        )
        return response

    def emit(self, name, guild_id, data):
        event = Event(name, guild_id, data)
        for subscriber in tuple(self.subscribers):
            subscriber(event)

    def written(self, action, message):
        for watcher in self.watchers:
            watcher(action, message)
        message.channel.changed()

    def _serve(self, request, handler, values, channel_id):
        headers, response = {}, None
        if self.rate_limited and request.uses_bot_token:
            headers, response = self._limits.admit(handler.__name__, channel_id, self.clock())
        if response is None:
            try:
                result = handler(self, request, **values)
                response = Response(204 if result is None else 200, json=result)
            except Refused as refused:
                response = refused.response()
        response.headers |= headers
        return response

    def _channel_id(self, values):
        if interaction := self.interactions.get(values.get("token")):
            return interaction.channel.id
        return int(values["channel_id"]) if "channel_id" in values else None
