"""Discord's REST calls. All but an interaction's first answer go through discord.py and its rate limiting."""

import asyncio
from contextlib import suppress
from email.utils import parsedate_to_datetime
from io import BytesIO
from typing import Any

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context
from msgspec import json

from bot.chat.transport import shortcuts
from bot.chat.transport.failures import CALL_ERRORS, CallFailed, Cause, failure_from, raise_for_retry
from bot.chat.transport.messages import File, Json, Message
from bot.durations import MINUTE
from bot.timing import elapsed

CALL_SECONDS, UPLOAD_SECONDS = 10, 60
TOKEN_LIFE = 14 * MINUTE  # For which an interaction's token is trusted; it lasts 15.
_TIMEOUT = aiohttp.ClientTimeout(total=CALL_SECONDS)
_MESSAGES = "/channels/{channel_id}/messages"
_MESSAGE = _MESSAGES + "/{message_id}"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


class Channels:
    """Calls made with the bot token, which count towards its rate limits. Each is one attempt."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def post(self, channel: int, message: Message, nonce: str) -> int:
        """For a few minutes, posting again with the same nonce gives back the first message."""
        once = Message(message.body | {"nonce": nonce, "enforce_nonce": True}, message.file)
        return int((await self._call(Route("POST", _MESSAGES, channel_id=channel), once))["id"])

    async def edit(self, channel: int, message_id: int, message: Message) -> None:
        await self._call(Route("PATCH", _MESSAGE, channel_id=channel, message_id=message_id), message)

    async def delete(self, channel: int, message_id: int) -> None:
        await self._call(Route("DELETE", _MESSAGE, channel_id=channel, message_id=message_id))

    async def react(self, channel: int, message_id: int, emoji: str) -> None:
        path = _MESSAGE + "/reactions/{emoji}/@me"
        await self._call(Route("PUT", path, channel_id=channel, message_id=message_id, emoji=emoji))

    async def fetch(self, channel: int, message_id: int) -> Json:
        found: Json = await self._call(Route("GET", _MESSAGE, channel_id=channel, message_id=message_id))
        return found

    async def own_recent(self, channel: int) -> list[Json]:
        """The bot's messages among the channel's last hundred."""
        recent = await self._call(Route("GET", _MESSAGES, channel_id=channel), params={"limit": 100})
        assert self._client.user
        return [message for message in recent if int(message["author"]["id"]) == self._client.user.id]

    async def after(self, channel: int, id: int) -> list[Json]:
        """The first hundred messages that are newer than this id."""
        route = Route("GET", _MESSAGES, channel_id=channel)
        found: list[Json] = await self._call(route, params={"limit": 100, "after": id})
        return found

    async def reach(self, channel: int) -> Json:
        found: Json = await self._call(Route("GET", "/channels/{channel_id}", channel_id=channel))
        return found

    async def start_thread(self, channel: int, name: str) -> int:
        """A public one, which Discord archives after a day's silence."""
        body = {"name": name, "type": discord.ChannelType.public_thread.value, "auto_archive_duration": 1440}
        route = Route("POST", "/channels/{channel_id}/threads", channel_id=channel)
        return int((await self._call(route, json=body))["id"])

    def own_threads(self, guild_id: int, channel: int) -> list[int]:
        """The active ones that the bot has started. The gateway tells of one even if its answer is lost."""
        guild, bot = self._client.get_guild(guild_id), self._client.user
        if guild is None or guild.unavailable or bot is None:
            raise CallFailed(Cause.PASSING, "Discord has yet to list the server")
        return [each.id for each in guild.threads if (each.parent_id, each.owner_id) == (channel, bot.id)]

    async def date(self) -> int | None:
        """The time, in epoch milliseconds, by the Date header of an answer."""
        dates = []

        async def note_date(response: aiohttp.ClientResponse) -> None:
            await raise_for_retry(response)
            with suppress(ValueError):
                dates.append(int(parsedate_to_datetime(response.headers.get("Date", "")).timestamp() * 1000))

        await self._call(Route("GET", "/users/@me"), raise_for_status=note_date)
        return dates[0] if dates else None

    async def _call(self, route: Route, message: Message | None = None, **options: Any) -> Any:
        # These are aiohttp's options. Cancelling the call itself in a global 429 would hang all later ones.
        options = {"timeout": _TIMEOUT, "raise_for_status": raise_for_retry, **options}
        if message and message.file:
            options["files"], options["form"] = _form(message.body, message.file)
        elif message:
            options["json"] = message.body
        try:
            return await self._client.http.request(route, **options)
        except CALL_ERRORS as error:
            raise failure_from(error) from None


class InteractionToken:
    """Calls made with an interaction's token: good for 15 minutes, and outside the global limit."""

    __slots__ = ("_application", "_expires_at", "_id", "_session", "_token")

    def __init__(self, interaction: discord.Interaction) -> None:
        self._id, self._application = interaction.id, interaction.application_id
        self._token, self._session = interaction.token, shortcuts.NamedSession(interaction)
        self._expires_at = elapsed() + TOKEN_LIFE

    @property
    def is_alive(self) -> bool:
        return elapsed() < self._expires_at

    async def answer_quickly(self, kind: int, message: Message | None = None) -> None:
        """One attempt, by the shortest way."""
        if not shortcuts.may_answer_directly() or (message and message.file):
            await self.answer(kind, message)
            return
        try:
            answer = _answer(kind, message)
            await shortcuts.answer_directly(self._session, self._id, self._token, answer, _TIMEOUT)
        except CALL_ERRORS as error:
            raise failure_from(error) from None

    async def answer(self, kind: int, message: Message | None = None, *, want_id: bool = False) -> int | None:
        route = Route("POST", "/interactions/{webhook_id}/{webhook_token}/callback", **self._keys(self._id))
        params = {"with_response": "1"} if want_id else None
        answer = await self._call(route, _answer(kind, message), message.file if message else None, params)
        return int(answer["resource"]["message"]["id"]) if want_id else None

    async def follow_up(self, message: Message) -> int:
        route = Route("POST", _WEBHOOK, **self._keys(self._application))
        return int((await self._call(route, message.body, message.file))["id"])

    async def edit_original(self, message: Message) -> None:
        await self._call(self._original("PATCH"), message.body, message.file)

    async def delete_original(self) -> None:
        await self._call(self._original("DELETE"))

    async def delete(self, follow_up: int | None) -> None:
        """Delete a follow-up by its id, or else the first answer."""
        if follow_up is None:
            await self.delete_original()
        else:
            path = _WEBHOOK + "/messages/{message_id}"
            await self._call(Route("DELETE", path, message_id=follow_up, **self._keys(self._application)))

    async def original_id(self) -> int:
        return int((await self._call(self._original("GET")))["id"])

    def _original(self, method: str) -> Route:
        return Route(method, _WEBHOOK + "/messages/@original", **self._keys(self._application))

    def _keys(self, id: int) -> dict[str, Any]:
        return {"webhook_id": id, "webhook_token": self._token}

    async def _call(
        self, route: Route, body: Json | None = None, file: File | None = None, params: Json | None = None
    ) -> Any:
        options: dict[str, Any] = {"payload": body}
        session: Any = self._session  # The adapter uses nothing of a session but `request`.
        if body and file:
            options = dict(zip(("files", "multipart"), _form(body, file), strict=True))
        try:
            # These calls share no lock with others, so they are safe to cancel.
            async with asyncio.timeout(UPLOAD_SECONDS if file else CALL_SECONDS):
                return await async_context.get().request(route, session, params=params, **options)
        except CALL_ERRORS as error:
            raise failure_from(error) from None


def _answer(kind: int, message: Message | None) -> Json:
    return {"type": kind, "data": message.body} if message else {"type": kind}


def _form(body: Json, file: File) -> tuple[list[discord.File], list[Json]]:
    source: Any = BytesIO(file.content) if isinstance(file.content, bytes) else file.content
    source.seek(0)  # An earlier attempt may have read it.
    upload = discord.File(source, file.name)
    content = {"name": "files[0]", "value": upload.fp, "filename": file.name}
    return [upload], [
        {"name": "payload_json", "value": json.encode(body).decode()},
        content | {"content_type": "application/octet-stream"},
    ]
