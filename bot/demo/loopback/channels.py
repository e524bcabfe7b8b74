"""Servers and their channels, and what their moderators can do to them.

Where a method takes `announce=False`, the change happens and its gateway event is never sent.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.demo.loopback.bodies import discord_length
from bot.demo.loopback.messages import Message
from bot.demo.loopback.permissions import EVERYDAY, MODERATION, Overwrite, Permission, roles_for
from bot.demo.loopback.protocol import Error, Files, Json, Refused
from bot.demo.loopback.roles import Role
from bot.demo.loopback.snowflakes import time_of, timestamp

if TYPE_CHECKING:
    from bot.demo.loopback.interactions import Interaction
    from bot.demo.loopback.people import Member
    from bot.demo.loopback.world import World

TEXT, VOICE, CATEGORY, THREAD, PRIVATE_THREAD, STAGE, FORUM = 0, 2, 4, 11, 12, 13, 15
ARCHIVE_MINUTES = (60, 1440, 4320, 10080)
LONGEST_NAME = 100
OBFUSCATED = 1 << 17
NULLED_WHEN_HIDDEN = ("topic", "nsfw", "last_message_id", "rate_limit_per_user", "available_tags")


class Guild:
    def __init__(self, world: World, guild_id: int) -> None:
        self.world, self.id = world, guild_id
        self.channels: list[Channel] = []
        self.everyone = Role(guild_id, "@everyone", permissions=EVERYDAY)
        self.roles: dict[int, Role] = {}  # The others, by id.
        self.listeners: list[Callable[[], object]] = []  # Called after anything in any channel changes.
        self.locale = "en-GB"
        self.blocked_word: str | None = None  # AutoMod refuses public messages that hold it.
        self.former_members: set[int] = set()  # Without a privileged intent, no event tells of a leaver.
        self.has_bot = True
        self.available = True

    def add_channel(self, kind: int = TEXT, parent: Channel | None = None, *, name: str = "dice") -> Channel:
        return self.open(Channel(self, kind, parent, name))

    def open(self, channel: Channel) -> Channel:
        self.channels.append(channel)
        self.world.channels[channel.id] = channel
        if channel.parent:
            self.emit("THREAD_CREATE", channel.payload() | {"newly_created": True})
        else:
            self.emit("CHANNEL_CREATE", channel.gateway_payload())
        channel.changed()
        return channel

    def active_threads(self) -> list[Channel]:
        """Those that the bot can view, oldest first."""
        awake = (each for each in self.channels if each.parent and not each.deleted and not each.archived)
        return [thread for thread in awake if thread.is_visible_to(self.world.bot)]

    def add_role(self, name: str, *holders: Member, mentionable: bool = False) -> Role:
        role = Role(self.world.new_id(), name, mentionable, list(holders))
        self.roles[role.id] = role
        self.emit("GUILD_ROLE_CREATE", {"guild_id": str(self.id), "role": role.payload()})
        return role

    def set_mentionable(self, role: Role, mentionable: bool) -> None:
        role.mentionable = mentionable
        self.emit("GUILD_ROLE_UPDATE", {"guild_id": str(self.id), "role": role.payload()})

    def delete_role(self, role: Role) -> None:
        del self.roles[role.id]
        self.emit("GUILD_ROLE_DELETE", {"guild_id": str(self.id), "role_id": str(role.id)})

    def remove_bot(self, *, announce: bool = True) -> None:
        if announce:
            self.emit("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def add_bot(self) -> None:
        self.has_bot = True
        self.emit("GUILD_CREATE", {**self.payload(), "unavailable": None})

    def delete(self, *, announce: bool = True) -> None:
        for channel in self.channels:
            channel.deleted = True
        self.remove_bot(announce=announce)

    def begin_outage(self) -> None:
        self.emit("GUILD_DELETE", {"id": str(self.id), "unavailable": True})
        self.available = False

    def end_outage(self) -> None:
        self.available = True
        self.emit("GUILD_CREATE", self.payload())

    def emit(self, name: str, data: Json) -> None:
        if self.has_bot and self.available:
            self.world.emit(name, self.id, data)

    def summary(self) -> Json:
        return {"id": str(self.id), "name": "Dice club", "icon": None, "permissions": str(EVERYDAY.value)}

    def payload(self) -> Json:
        """The body of GUILD_CREATE."""
        listed = [channel for channel in self.channels if not channel.deleted and not channel.archived]
        roles = [role.payload() for role in (self.everyone, *self.roles.values())]
        return {
            **self.summary(),
            "unavailable": False,
            "owner_id": str(self.id),
            "member_count": 12,
            "preferred_locale": self.locale,
            "members": [self.world.bot.member_payload(self)],
            "roles": [*roles, *roles_for(MODERATION)],
            "channels": [channel.gateway_payload() for channel in listed if not channel.parent],
            "threads": [thread.payload() for thread in self.active_threads()],
        }


class Channel:
    def __init__(self, guild: Guild, kind: int, parent: Channel | None, name: str) -> None:
        self.world, self.guild, self.kind, self.parent = guild.world, guild, kind, parent
        self.id, self.name = self.world.new_id(), name
        self.owner_id = guild.id  # Of a thread. The server's id also stands for the server's owner.
        self.archive_minutes = 1440
        self.messages: dict[int, Message] = {}  # Public messages that still exist, by id, oldest first.
        self.listeners: list[Callable[[], object]] = []  # Called after anything here changes.
        self.deleted = self.archived = self.locked = False
        self.thread_members: set[int] = set()  # User ids.
        self._overwrites: dict[int, Overwrite] = {}  # By user id.

    def __repr__(self) -> str:
        return f"<Channel {self.id}>"

    @property
    def permissions(self) -> Permission:
        """The bot's."""
        return self.permissions_of(self.world.bot)

    def permissions_of(self, member: Member) -> Permission:
        """A thread has its parent's, whoever its members are."""
        overwrite = (self.parent or self)._overwrites.get(member.id)
        return overwrite.applied_to(member.permissions) if overwrite else member.permissions

    def is_visible_to(self, member: Member) -> bool:
        is_invited = self.kind != PRIVATE_THREAD or member.id in self.thread_members
        return is_invited and Permission.VIEW_CHANNEL in self.permissions_of(member)

    def add_thread(self, name: str = "dice") -> Channel:
        """One that is simply there. `start_thread` is what a member or the bot does."""
        return self.guild.add_channel(THREAD, parent=self, name=name)

    def start_thread(self, owner: Member, name: str, archive_minutes: int = 4320) -> Channel:
        """A public thread without a message, which leaves "started a thread" in this channel."""
        if self.deleted:
            raise Refused(Error.UNKNOWN_CHANNEL)
        if self.kind != TEXT:
            raise Refused(Error.WRONG_CHANNEL_TYPE)
        if Permission.VIEW_CHANNEL | Permission.CREATE_PUBLIC_THREADS not in self.permissions_of(owner):
            raise Refused(Error.MISSING_PERMISSIONS)
        if not name.strip() or discord_length(name) > LONGEST_NAME:
            broken = f"A thread's name must be 1 to {LONGEST_NAME} characters long."
            if owner.is_bot:
                self.world.problems.append(broken)
            raise Refused(Error.INVALID_FORM_BODY, broken)
        notice = Message(self, owner)
        notice.write({"content": name}, {})  # Before the thread exists, as AutoMod may refuse the name.
        thread = notice.started_thread = Channel(self.guild, THREAD, self, name)
        thread.owner_id, thread.archive_minutes = owner.id, archive_minutes
        thread.thread_members.add(owner.id)
        self.guild.open(thread)
        self.messages[notice.id] = notice
        self.world.written("send", notice)
        notice.announce("MESSAGE_CREATE")
        return thread

    def add_private_thread(self, *members: Member) -> Channel:
        """The bot is a member too, until its id is taken from `thread_members`."""
        thread = self.guild.add_channel(PRIVATE_THREAD, parent=self)
        thread.thread_members = {member.id for member in (self.world.bot, *members)}
        return thread

    def deny(self, permissions: Permission, member: Member | None = None, *, announce: bool = True) -> None:
        """Take them from a member, or else from the bot."""
        self._overwrite(member, lambda overwrite: overwrite.denying(permissions), announce)

    def allow(
        self, permissions: Permission = EVERYDAY, member: Member | None = None, *, announce: bool = True
    ) -> None:
        self._overwrite(member, lambda overwrite: overwrite.allowing(permissions), announce)

    def archive(self, *, locked: bool = False, announce: bool = True) -> None:
        self.archived, self.locked = True, locked
        self._updated(announce)

    def reopen(self, *, announce: bool = True) -> None:
        self.archived = self.locked = False
        self._updated(announce)

    def purge(self, *, announce: bool = True) -> None:
        messages = list(self.messages.values())
        for message in messages:
            message.delete(announce=False)
        if announce and messages:
            self.emit("MESSAGE_DELETE_BULK", {"ids": [str(message.id) for message in messages]})

    def delete(self, *, announce: bool = True) -> None:
        for channel in self.guild.channels:
            if self in (channel, channel.parent):
                channel.deleted = True
        self.changed()
        if announce:
            self.guild.emit("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.gateway_payload())

    def post(
        self, author: Member, body: Json, files: Files, interaction: Interaction | None = None
    ) -> Message:
        message = Message(self, author, interaction)
        if self.deleted:
            raise Refused(Error.UNKNOWN_CHANNEL)
        allowed = body.get("allowed_mentions")
        for kind in ("users", "roles"):
            if allowed and allowed.get(kind) and kind in (allowed.get("parse") or ()):
                self.world.problems.append(f"allowed_mentions both parses and lists {kind}")
                raise Refused(Error.INVALID_FORM_BODY)
        message.write(body, files)
        if not message.private:
            if self.locked:
                raise Refused(Error.THREAD_LOCKED)
            if self.archived:
                self.reopen()
            message.nonce = body.get("nonce")
            self.messages[message.id] = message
            message.mentioned_roles = message.roles_notified(allowed)
            pings = message.pings(allowed)
            message.notified = {ping.user_id for ping in pings if ping.user_id}
            if author is self.world.bot:
                self.world.pings += pings
            if self.parent:
                self._add_to_thread(author.id, *message.notified)
        self.world.written("send", message)
        message.announce("MESSAGE_CREATE")
        return message

    def require(self, permissions: Permission = Permission.VIEW_CHANNEL) -> None:
        if self.deleted:
            raise Refused(Error.UNKNOWN_CHANNEL)
        if not self.guild.has_bot or not self.is_visible_to(self.world.bot):
            raise Refused(Error.MISSING_ACCESS)
        if permissions not in self.permissions:
            raise Refused(Error.MISSING_PERMISSIONS)

    def require_awake(self) -> None:
        if self.deleted:
            raise Refused(Error.UNKNOWN_CHANNEL)
        if self.locked:
            raise Refused(Error.THREAD_LOCKED)
        if self.archived:
            raise Refused(Error.THREAD_ARCHIVED)

    def emit(self, name: str, data: Json) -> None:
        """Send an event about a message, which only those who see the channel get."""
        if self.is_visible_to(self.world.bot):
            self.guild.emit(name, {**data, "channel_id": str(self.id), "guild_id": str(self.guild.id)})

    def changed(self) -> None:
        for listener in (*self.listeners, *self.guild.listeners):
            listener()

    def payload(self) -> Json:
        common = {"id": str(self.id), "guild_id": str(self.guild.id), "type": self.kind, "name": self.name}
        if self.parent:
            return common | {
                "parent_id": str(self.parent.id),
                "owner_id": str(self.owner_id),
                "message_count": len(self.messages),
                "member_count": 1,
                "thread_metadata": {
                    "archived": self.archived,
                    "locked": self.locked,
                    "auto_archive_duration": self.archive_minutes,
                    "archive_timestamp": timestamp(time_of(self.id)),
                },
            }
        overwrites = [overwrite.payload(user_id) for user_id, overwrite in self._overwrites.items()]
        voice = {"bitrate": 64000, "user_limit": 0} if self.kind in (VOICE, STAGE) else {}
        return common | voice | {"position": 0, "permission_overwrites": overwrites}

    def resolved_payload(self, member: Member) -> Json:
        """As it comes with a command's option: with no overwrites, but the permissions of who picked it."""
        partial = {key: value for key, value in self.payload().items() if key != "permission_overwrites"}
        return {"parent_id": None, **partial, "permissions": str(self.permissions_of(member).value)}

    def gateway_payload(self) -> Json:
        """Of a channel that the bot cannot view, events tell next to nothing. Interactions still tell all."""
        whole = self.payload()
        if self.parent or self.is_visible_to(self.world.bot):
            return whole
        shut = Overwrite(denied=Permission.VIEW_CHANNEL).payload(self.guild.id) | {"type": 0}
        return {
            **{key: whole[key] for key in ("id", "guild_id", "type", "position")},
            **dict.fromkeys(NULLED_WHEN_HIDDEN),
            "name": "___hidden___",
            "flags": OBFUSCATED,
            "permission_overwrites": [shut],
        }

    def _add_to_thread(self, *user_ids: int) -> None:
        """Writing in a thread, or being mentioned there, makes a member of whoever can view its parent."""
        for member in filter(None, map(self.world.members.get, user_ids)):
            if Permission.VIEW_CHANNEL in self.permissions_of(member):
                self.thread_members.add(member.id)

    def _overwrite(
        self, member: Member | None, change: Callable[[Overwrite], Overwrite], announce: bool
    ) -> None:
        place, user_id = self.parent or self, (member or self.world.bot).id
        place._overwrites[user_id] = change(place._overwrites.get(user_id, Overwrite()))
        place._updated(announce)

    def _updated(self, announce: bool) -> None:
        self.changed()
        if announce:
            self.guild.emit("THREAD_UPDATE" if self.parent else "CHANNEL_UPDATE", self.gateway_payload())
