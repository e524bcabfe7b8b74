"""Everything that Discord knows, behind one synchronous `request`."""

from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from bot.demo.loopback import routes
from bot.demo.loopback.channels import Channel, Guild
from bot.demo.loopback.interactions import TOKEN_SECONDS, Interaction
from bot.demo.loopback.messages import Message, Ping
from bot.demo.loopback.people import Member
from bot.demo.loopback.permissions import EVERYDAY, Permission
from bot.demo.loopback.protocol import Call, Error, Event, Fault, Files, Json, Refused, Request, Response
from bot.demo.loopback.rate_limits import RateLimits, too_many_old_edits, too_many_requests
from bot.demo.loopback.snowflakes import TIME_SHIFT, snowflake_at

TOKEN = "MTIzNDU2Nzg5.loopbk.a-token-that-only-the-loopback-takes"
# In milliseconds since Discord's epoch. It divides by every count up to 16, so server n is on shard n.
FIRST_GUILD_TIME = 720_720 * 200_000
NO_FAULT = Fault()


class World:
    """`clock` gives epoch seconds: ids, deadlines and rate limits all follow it."""

    def __init__(self, clock: Callable[[], float], *, rate_limited: bool = True) -> None:
        self.clock = clock
        self.rate_limited = rate_limited
        self.old_edits_capped = False  # Whether a message over an hour old refuses edits.
        self.portal: Json = {}  # What has been changed in the developer portal.
        self.logins_left = 1000
        self.logins_renewed_in = 86_400  # Seconds.
        self.blocked_for = 0  # While it is set, Cloudflare answers every call, and asks for so many seconds.
        self.recommended_shards = 1
        self.gateway_url = "ws://127.0.0.1/gateway"

        self.fault: Callable[[Request], Fault | None] = lambda request: None
        self.subscribers: list[Callable[[Event], None]] = []
        # Called with "send", "edit" or "delete", for private messages too.
        self.watchers: list[Callable[[str, Message], None]] = []

        self.calls: list[Call] = []
        self.pings: list[Ping] = []
        self.problems: list[str] = []  # What no sound bot does, such as sending a body that breaks a limit.

        self.guilds: dict[int, Guild] = {}
        self.members: dict[int, Member] = {}  # Each is in every server that they have not left.
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        self.commands: list[Json] = []
        self.server_commands: dict[int, list[Json]] = {}  # By server.
        self.emoji: dict[str, Json] = {}
        self.emoji_pictures: dict[str, bytes] = {}  # By id.
        self.nonces: dict[str, tuple[float, Message]] = {}
        self._limits = RateLimits()
        self._last_id = 0
        self.bot = Member(self, "Dice Night", is_bot=True)

    def new_id(self) -> int:
        self._last_id = max(snowflake_at(self.clock()), self._last_id + 1)
        return self._last_id

    def add_guild(self) -> Guild:
        """The nth server, counting from 0, is on shard n modulo the shard count."""
        guild = Guild(self, (FIRST_GUILD_TIME + len(self.guilds)) << TIME_SHIFT)
        self.guilds[guild.id] = guild
        guild.add_bot()
        return guild

    def add_channel(self) -> Channel:
        """A text channel in a server of its own."""
        return self.add_guild().add_channel()

    def add_member(self, name: str, permissions: Permission = EVERYDAY) -> Member:
        return Member(self, name, permissions)

    def throttle(self, *routes: str, seconds: float) -> None:
        """Refuse writes such as "delete" or "react" for a while, with a 429 whose headers still show room."""
        self._limits.hidden |= dict.fromkeys(routes, self.clock() + seconds)

    def request(
        self,
        method: str,
        path: str,
        query: dict[str, str] | None = None,
        body: Any = None,
        files: Files | None = None,
        *,
        token: str = TOKEN,
    ) -> Response:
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

    def forget_the_past(self) -> None:
        """Drop the logs, and whatever has expired, so that a world can run for days."""
        for log in (self.calls, self.pings, self.problems):
            log.clear()
        since = self.clock() - TOKEN_SECONDS
        self.nonces = {nonce: sent for nonce, sent in self.nonces.items() if sent[0] >= since}
        for interaction in list(self.interactions.values()):
            if interaction.sent_at < since:
                del self.interactions[interaction.token]
                # Or an answer would keep its source, which may be an answer too, and so on.
                interaction.source = interaction.original = None
                interaction.replies.clear()

    def emit(self, name: str, guild_id: int, data: Json) -> None:
        event = Event(name, guild_id, data)
        for subscriber in tuple(self.subscribers):
            subscriber(event)

    def written(self, action: str, message: Message) -> None:
        for watcher in self.watchers:
            watcher(action, message)
        message.channel.changed()

    def _serve(
        self, request: Request, handler: routes.Handler, values: dict[str, str], channel_id: int | None
    ) -> Response:
        headers: dict[str, str] = {}
        response, route, now = None, handler.__name__, self.clock()
        if request.uses_bot_token and (self.rate_limited or self._limits.is_throttled(route, now)):
            headers, response = self._limits.admit(route, channel_id, now)
        if response is None:
            try:
                result = handler(self, request, **values)
                response = Response(routes.status_of(handler, result), json=result)
            except Refused as refused:
                capped = refused.error is Error.TOO_MANY_OLD_EDITS
                response = too_many_old_edits() if capped else refused.response()
        response.headers |= headers
        return response

    def _channel_id(self, values: dict[str, str]) -> int | None:
        if interaction := self.interactions.get(values.get("token", "")):
            return interaction.channel.id
        return int(values["channel_id"]) if "channel_id" in values else None
