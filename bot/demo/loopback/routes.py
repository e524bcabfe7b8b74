"""The REST routes. A handler returns the JSON to answer with, or None for 204."""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from bot.demo.loopback.channels import ARCHIVE_MINUTES, PRIVATE_THREAD, THREAD, Channel, Guild
from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.protocol import Error, Json, Refused, Request
from bot.demo.loopback.snowflakes import time_of, timestamp

if TYPE_CHECKING:
    from bot.demo.loopback.interactions import Interaction
    from bot.demo.loopback.messages import Message
    from bot.demo.loopback.world import World

Handler = Callable[..., Json | list[Json] | None]
Listed = TypeVar("Listed", "Message", "Guild")

ENTRY_POINT = 4
NONCE_SECONDS = 180
ROUTES: list[tuple[str, re.Pattern[str], Handler]] = []


def route(method: str, template: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        ROUTES.append((method, re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template)), handler))
        return handler

    return register


def resolve(request: Request) -> tuple[Handler, dict[str, str]]:
    """The handler for a request, and the values in its path."""
    for method, pattern, handler in ROUTES:
        if method == request.method and (match := pattern.fullmatch(request.path)):
            return handler, match.groupdict()
    return unknown, {}


def status_of(handler: Handler, result: object) -> int:
    if result is None:
        return 204
    return 201 if handler is start_thread else 200


def unknown(world: World, request: Request) -> None:
    world.problems.append(f"{request.method} {request.path} is not a route of the loopback Discord")
    raise Refused(Error.NO_SUCH_ROUTE)


@route("POST", r"/interactions/\d+/{token}/callback")
def callback(world: World, request: Request, token: str) -> Json | None:
    if token not in world.interactions:
        raise Refused(Error.UNKNOWN_INTERACTION)
    interaction = world.interactions[token]
    interaction.answer(request.body["type"], request.body.get("data") or {}, request.files)
    wants_message = str(request.query.get("with_response")).lower() in ("1", "true")
    return interaction.answer_payload() if wants_message else None


@route("POST", r"/webhooks/\d+/{token}")
def follow_up(world: World, request: Request, token: str) -> Json:
    return _interaction(world, token).follow_up(request.body, request.files).payload()


@route("GET", r"/webhooks/\d+/{token}/messages/{message_id}")
def get_reply(world: World, request: Request, token: str, message_id: str) -> Json:
    return _interaction(world, token).message(message_id).payload()


@route("PATCH", r"/webhooks/\d+/{token}/messages/{message_id}")
def edit_reply(world: World, request: Request, token: str, message_id: str) -> Json:
    message = _interaction(world, token).message(message_id)
    message.edit(request.body, request.files)
    return message.payload()


@route("DELETE", r"/webhooks/\d+/{token}/messages/{message_id}")
def delete_reply(world: World, request: Request, token: str, message_id: str) -> None:
    _interaction(world, token).message(message_id).delete()


@route("POST", "/channels/{channel_id}/messages")
def send(world: World, request: Request, channel_id: str) -> Json:
    channel = _channel(world, channel_id)
    channel.require(Permission.SEND_MESSAGES_IN_THREADS if channel.parent else Permission.SEND_MESSAGES)
    if request.files:
        channel.require(Permission.ATTACH_FILES)
    nonce = request.body.get("nonce")
    if len(str(nonce)) > 25:
        world.problems.append(f"nonce {nonce} is longer than 25 characters")
        raise Refused(Error.INVALID_FORM_BODY)
    if nonce is None:
        return channel.post(world.bot, request.body, request.files).payload()
    # Nonces belong to the author, not the channel.
    sent_at, message = world.nonces.get(str(nonce), (0, None))
    if not (message and request.body.get("enforce_nonce") and world.clock() - sent_at < NONCE_SECONDS):
        message = channel.post(world.bot, request.body, request.files)
        world.nonces[str(nonce)] = world.clock(), message
    elif message.deleted:  # As users report; Discord does not document it.
        raise Refused(Error.UNKNOWN_MESSAGE)
    return message.payload()


@route("PATCH", "/channels/{channel_id}/messages/{message_id}")
def edit(world: World, request: Request, channel_id: str, message_id: str) -> Json:
    message = _message(world, channel_id, message_id)
    if message.author is not world.bot:
        raise Refused(Error.NOT_THE_AUTHOR)
    if message.started_thread:
        raise Refused(Error.SYSTEM_MESSAGE)
    if request.files:
        message.channel.require(Permission.ATTACH_FILES)
    message.edit(request.body, request.files)
    return message.payload()


@route("DELETE", "/channels/{channel_id}/messages/{message_id}")
def delete(world: World, request: Request, channel_id: str, message_id: str) -> None:
    message = _message(world, channel_id, message_id)
    if message.author is not world.bot:
        message.channel.require(Permission.MANAGE_MESSAGES)
    message.channel.require_awake()
    message.delete()


@route("PUT", "/channels/{channel_id}/messages/{message_id}/reactions/{emoji}/@me")
@route("DELETE", "/channels/{channel_id}/messages/{message_id}/reactions/{emoji}/@me")
def react(world: World, request: Request, channel_id: str, message_id: str, emoji: str) -> None:
    message, adding = _message(world, channel_id, message_id), request.method == "PUT"
    if adding:
        message.channel.require(Permission.ADD_REACTIONS | Permission.READ_MESSAGE_HISTORY)
    message.channel.require_awake()
    message.set_reaction(world.bot, emoji, adding)


@route("GET", "/channels/{channel_id}/messages/{message_id}")
def get_message(world: World, request: Request, channel_id: str, message_id: str) -> Json:
    _channel(world, channel_id).require(Permission.READ_MESSAGE_HISTORY)
    return _message(world, channel_id, message_id).payload()


@route("GET", "/channels/{channel_id}/messages")
def history(world: World, request: Request, channel_id: str) -> list[Json]:
    channel = _channel(world, channel_id)
    if Permission.READ_MESSAGE_HISTORY not in channel.permissions:
        return []  # Discord answers with an empty page here, not with an error.
    page = _page(channel.messages.values(), request.query, 50, from_start="after" in request.query)
    return [message.payload() for message in reversed(page)]


@route("GET", "/channels/{channel_id}")
def get_channel(world: World, request: Request, channel_id: str) -> Json:
    return _channel(world, channel_id).payload()


@route("POST", "/channels/{channel_id}/threads")
def start_thread(world: World, request: Request, channel_id: str) -> Json:
    channel, body = _channel(world, channel_id), request.body or {}
    name, minutes = body.get("name"), body.get("auto_archive_duration") or 4320
    kind = PRIVATE_THREAD if body.get("type") is None else body["type"]  # Discord's default.
    if not (isinstance(name, str) and minutes in ARCHIVE_MINUTES and kind in (THREAD, PRIVATE_THREAD)):
        world.problems.append(f"a thread cannot be started with {body}")
        raise Refused(Error.INVALID_FORM_BODY)
    if kind == PRIVATE_THREAD:  # The invite link does not ask for Create Private Threads.
        raise Refused(Error.MISSING_PERMISSIONS)
    return channel.start_thread(world.bot, name, minutes).payload()


@route("GET", "/guilds/{guild_id}/threads/active")
def active_threads(world: World, request: Request, guild_id: str) -> Json:
    threads = _guild(world, guild_id).active_threads()[::-1]
    joined = [thread for thread in threads if world.bot.id in thread.thread_members]
    return {
        "threads": [thread.payload() for thread in threads],
        "members": [_thread_member(thread, world.bot.id) for thread in joined],
        "has_more": False,
    }


@route("GET", "/channels/{channel_id}/thread-members/{user_id}")
def get_thread_member(world: World, request: Request, channel_id: str, user_id: str) -> Json:
    thread = _channel(world, channel_id)
    if int(user_id) not in thread.thread_members:
        raise Refused(Error.UNKNOWN_MEMBER)
    return _thread_member(thread, int(user_id))


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def get_member(world: World, request: Request, guild_id: str, user_id: str) -> Json:
    guild = _guild(world, guild_id)
    if int(user_id) not in world.members or int(user_id) in guild.former_members:
        raise Refused(Error.UNKNOWN_MEMBER)
    member = world.members[int(user_id)].member_payload(guild)
    del member["permissions"]  # Only an interaction has them worked out.
    return member


@route("GET", "/users/@me")
def current_user(world: World, request: Request) -> Json:
    return world.bot.payload()


@route("GET", "/users/@me/guilds")
def current_guilds(world: World, request: Request) -> list[Json]:
    joined = [guild for guild in world.guilds.values() if guild.has_bot]
    page = _page(joined, request.query, 200, from_start="before" not in request.query)
    return [guild.summary() for guild in page]


@route("GET", "(?:/oauth2)?/applications/@me")
def application(world: World, request: Request) -> Json:
    return {
        "id": str(world.bot.id),
        "name": world.bot.name,
        "owner": world.bot.payload(),
        "description": "",
        "icon": None,
        "flags": 0,
        "verify_key": "",
        "bot_public": True,
        "bot_require_code_grant": False,
        "approximate_guild_count": sum(guild.has_bot for guild in world.guilds.values()),
        **world.portal,
    }


@route("GET", "/gateway/bot")
def gateway(world: World, request: Request) -> Json:
    renewal = 1000 * world.logins_renewed_in
    logins = {"total": 1000, "remaining": world.logins_left, "reset_after": renewal, "max_concurrency": 1}
    return {"url": world.gateway_url, "shards": world.recommended_shards, "session_start_limit": logins}


@route("GET", r"/applications/\d+/commands")
def list_commands(world: World, request: Request) -> list[Json]:
    if str(request.query.get("with_localizations")).lower() in ("1", "true"):
        return world.commands
    return [_unlocalized(command) for command in world.commands]


@route("GET", r"/applications/\d+/guilds/{guild_id}/commands")
def list_server_commands(world: World, request: Request, guild_id: str) -> list[Json]:
    return world.server_commands.get(int(guild_id), [])


def _unlocalized(part: Json) -> Json:
    kept = {key: value for key, value in part.items() if not key.endswith("_localizations")}
    return kept | {key: [*map(_unlocalized, part[key])] for key in ("options", "choices") if part.get(key)}


@route("PUT", r"/applications/\d+/commands")
def sync_commands(world: World, request: Request) -> list[Json]:
    dropped = {each.get("type") for each in world.commands} - {each.get("type") for each in request.body}
    if ENTRY_POINT in dropped:
        raise Refused(Error.ENTRY_POINT_REMOVED)
    ids = {command["name"]: command["id"] for command in world.commands}
    added = {"application_id": str(world.bot.id), "version": str(world.new_id())}
    world.commands = [
        {**command, **added, "id": ids.get(command["name"]) or str(world.new_id())}
        for command in request.body
    ]
    return world.commands


@route("GET", r"/applications/\d+/emojis")
def list_emoji(world: World, request: Request) -> Json:
    return {"items": list(world.emoji.values())}


@route("POST", r"/applications/\d+/emojis")
def upload_emoji(world: World, request: Request) -> Json:
    name, image = request.body["name"], request.body["image"]
    if name in world.emoji:
        raise Refused(Error.INVALID_FORM_BODY, f"an emoji named {name} exists")
    if not re.fullmatch(r"\w{2,32}", name, re.ASCII) or len(image) * 3 / 4 > 256 * 1024:
        world.problems.append(f"emoji {name} has a bad name or is over 256 KiB")
        raise Refused(Error.INVALID_FORM_BODY)
    world.emoji[name] = {"id": str(world.new_id()), "name": name, "animated": False, "available": True}
    world.emoji_pictures[world.emoji[name]["id"]] = b64decode(image.partition(",")[2])
    return world.emoji[name]


def _interaction(world: World, token: str) -> Interaction:
    if token not in world.interactions:
        raise Refused(Error.UNKNOWN_WEBHOOK)
    world.interactions[token].require_live_token()
    return world.interactions[token]


def _guild(world: World, guild_id: str) -> Guild:
    guild = world.guilds.get(int(guild_id))
    if not (guild and guild.has_bot):
        raise Refused(Error.UNKNOWN_GUILD)
    return guild


def _thread_member(thread: Channel, user_id: int) -> Json:
    joined_at = timestamp(time_of(thread.id))
    return {"id": str(thread.id), "user_id": str(user_id), "join_timestamp": joined_at, "flags": 0}


def _channel(world: World, channel_id: str) -> Channel:
    if int(channel_id) not in world.channels:
        raise Refused(Error.UNKNOWN_CHANNEL)
    world.channels[int(channel_id)].require()
    return world.channels[int(channel_id)]


def _message(world: World, channel_id: str, message_id: str) -> Message:
    messages = _channel(world, channel_id).messages
    if int(message_id) not in messages:
        raise Refused(Error.UNKNOWN_MESSAGE)
    return messages[int(message_id)]


def _page(
    items: Iterable[Listed], query: dict[str, str], default_size: int, *, from_start: bool
) -> list[Listed]:
    after, before = int(query.get("after", 0)), int(query.get("before", 2**64))
    size = int(query.get("limit", default_size))
    between = [item for item in items if after < item.id < before]
    return between[:size] if from_start else between[-size:]
