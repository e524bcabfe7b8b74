"""A message, as people see it and as Discord describes it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.demo.loopback.bodies import (
    BUTTON,
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    STRING_SELECT,
    broken_limits,
    disables_a_menu,
    flatten,
    numbered,
    text_of,
)
from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.protocol import Error, Files, Json, Refused
from bot.demo.loopback.snowflakes import time_of, timestamp

if TYPE_CHECKING:
    from bot.demo.loopback.channels import Channel
    from bot.demo.loopback.interactions import Interaction
    from bot.demo.loopback.people import Member
    from bot.demo.loopback.roles import Role

PERMANENT_FLAGS = EPHEMERAL | COMPONENTS_V2
EDITS_CAPPED_AFTER = 3600
MAX_REACTION_KINDS = 20
THREAD_CREATED = 18


@dataclass(frozen=True, slots=True)
class Ping:
    at: float
    user_id: int | None  # None for @everyone and @here.
    message: Message
    role_id: int | None = None  # Set if only a role of theirs was mentioned.


class Message:
    def __init__(self, channel: Channel, author: Member, interaction: Interaction | None = None) -> None:
        self.world, self.channel, self.author = channel.world, channel, author
        self.id = self.world.new_id()
        self.interaction = interaction  # The one that it answers.
        self.body: Json = {"content": "", "components": [], "embeds": [], "flags": 0}
        self.text = ""
        self.buttons: dict[str, str] = {}  # Custom ids by label, of the buttons that can be pressed.
        self.files: Files = {}
        self.reactions: dict[str, set[int]] = {}  # User ids by emoji.
        self.bursts: dict[str, set[int]] = {}  # The same, for super reactions.
        self.picks: dict[tuple[int, str], Interaction] = {}  # Since its last update, by user and custom id.
        self.nonce: str | int | None = None
        self.started_thread: Channel | None = None  # Set on Discord's own "started a thread".
        self.mentioned_roles: list[Role] = []  # Those whose mention took effect when it was posted.
        self.notified: set[int] = set()  # User ids, by name or by role.
        self.edited_at: float | None = None
        self.deleted = False

    def __repr__(self) -> str:
        return f"<Message {self.id} {self.text!r} {list(self.buttons)}>"

    @property
    def private(self) -> bool:
        return bool(self.body["flags"] & EPHEMERAL)

    @property
    def loading(self) -> bool:
        return bool(self.body["flags"] & LOADING)

    @property
    def menus(self) -> list[Json]:
        """The select menus that can be opened."""
        parts = flatten(self.body["components"])
        return [part for part in parts if part["type"] == STRING_SELECT and not part.get("disabled")]

    def picked_by(self, member: Member) -> dict[str, list[str]]:
        """What the member's menus show as chosen, by custom id. A pick that fails is taken back."""
        return {
            custom_id: pick.data["values"]
            for (user_id, custom_id), pick in self.picks.items()
            if user_id == member.id and not pick.failed
        }

    def button(self, words: str) -> str | None:
        """The custom id behind a label that begins with these words: "Roll" finds "Roll 3 dice"."""
        pattern = re.compile(rf"\W*{words}\b")
        return next((custom_id for label, custom_id in self.buttons.items() if pattern.match(label)), None)

    def write(self, changes: Json, files: Files) -> None:
        """Take a new or edited body, unless Discord would refuse it."""
        body = dict(self.body)
        body["flags"] = self.body["flags"] & PERMANENT_FLAGS | (changes.get("flags") or 0)
        if "content" in changes:
            body["content"] = changes["content"] or ""
        if "embeds" in changes:
            body["embeds"] = changes["embeds"] or []
        if "components" in changes:
            body["components"] = numbered(changes["components"] or [])
        if changes.get("attachments") is None:
            files = self.files | files

        if not body["flags"] & LOADING and (broken := next(broken_limits(body, files), None)):
            self.world.problems.append(broken)
            raise Refused(Error.INVALID_FORM_BODY, broken)
        text = text_of(body)
        blocked = self.channel.guild.blocked_word
        if blocked and blocked.casefold() in text.casefold() and not body["flags"] & EPHEMERAL:
            raise Refused(Error.BLOCKED_BY_AUTOMOD)

        self.body, self.text, self.files = body, text, files
        self.buttons = {
            part.get("label") or "": part["custom_id"]
            for part in flatten(body["components"])
            if part["type"] == BUTTON and "custom_id" in part and not part.get("disabled")
        }

    def edit(self, changes: Json, files: Files) -> None:
        now = self.world.clock()
        if self.deleted:
            raise Refused(Error.UNKNOWN_MESSAGE)
        if not self.private:
            self.channel.require_awake()
            if self.world.old_edits_capped and now - time_of(self.id) > EDITS_CAPPED_AFTER:
                raise Refused(Error.TOO_MANY_OLD_EDITS)
        before = self.body
        self.write({**changes, "flags": (changes.get("flags") or 0) & ~EPHEMERAL}, files)
        if disables_a_menu(before, self.body):
            self.world.problems.append(f"an edit disabled a menu that may be open, on {self.text[:40]!r}")
        self.picks.clear()
        self.edited_at = now
        self.world.written("edit", self)
        self.announce("MESSAGE_UPDATE")

    def delete(self, *, announce: bool = True) -> None:
        self.deleted = True
        self.channel.messages.pop(self.id, None)
        self.world.written("delete", self)
        if announce and not self.private:
            self.channel.emit("MESSAGE_DELETE", {"id": str(self.id)})

    def set_reaction(self, user: Member, emoji: str, on: bool, *, burst: bool = False) -> None:
        """A burst is a super reaction. A member can have both kinds of one emoji."""
        kinds = self.reactions.keys() | self.bursts.keys()
        if on and emoji not in kinds and len(kinds) == MAX_REACTION_KINDS:
            raise Refused(Error.TOO_MANY_REACTIONS)
        reactions = self.bursts if burst else self.reactions
        users = reactions.get(emoji, set())
        if (user.id in users) == on:
            return
        reactions[emoji] = users ^ {user.id}
        if not reactions[emoji]:
            del reactions[emoji]
        self.channel.changed()
        event = {
            "user_id": str(user.id),
            "message_id": str(self.id),
            "emoji": {"id": None, "name": emoji},
            "burst": burst,
            "type": int(burst),
        }
        if on:
            event |= {
                "member": user.member_payload(self.channel.guild),
                "message_author_id": str(self.author.id),
            }
        self.channel.emit("MESSAGE_REACTION_ADD" if on else "MESSAGE_REACTION_REMOVE", event)

    def clear_reactions(self, emoji: str | None = None, *, announce: bool = True) -> None:
        """Take away everyone's reactions, or those with one emoji, as a moderator can."""
        for reactions in (self.reactions, self.bursts):
            for cleared in [emoji] if emoji else list(reactions):
                reactions.pop(cleared, None)
        self.channel.changed()
        if announce and emoji:
            event = {"message_id": str(self.id), "emoji": {"id": None, "name": emoji}}
            self.channel.emit("MESSAGE_REACTION_REMOVE_EMOJI", event)
        elif announce:
            self.channel.emit("MESSAGE_REACTION_REMOVE_ALL", {"message_id": str(self.id)})

    def pings(self, allowed_mentions: Json | None) -> list[Ping]:
        """Who is notified when this is posted. Without `allowed_mentions`, everyone it names."""
        allowed = {"parse": ["users", "everyone"]} if allowed_mentions is None else allowed_mentions
        kinds, listed = allowed.get("parse") or [], set(map(int, allowed.get("users") or []))
        named = dict.fromkeys(map(int, re.findall(r"<@!?(\d+)>", self.text)))
        notified: list[int | None] = [user_id for user_id in named if "users" in kinds or user_id in listed]
        if "everyone" in kinds and re.search(r"@(everyone|here)", self.text):
            notified.append(None)
        now = self.world.clock()
        pings = {user_id: Ping(now, user_id, self) for user_id in notified}
        for role in self.roles_notified(allowed_mentions):
            for holder in role.holders:
                is_here = holder.id not in self.channel.guild.former_members
                if is_here and self.channel.is_visible_to(holder):
                    pings.setdefault(holder.id, Ping(now, holder.id, self, role.id))
        return list(pings.values())

    def roles_notified(self, allowed_mentions: Json | None) -> list[Role]:
        """A role that is not mentionable takes Mention Everyone. An answer mentions no role unasked."""
        usual = {"parse": [] if self.interaction else ["roles"]}
        allowed = usual if allowed_mentions is None else allowed_mentions
        kinds, listed = allowed.get("parse") or [], set(map(int, allowed.get("roles") or []))
        named = dict.fromkeys(map(int, re.findall(r"<@&(\d+)>", self.text)))
        may_mention_any = Permission.MENTION_EVERYONE in self.channel.permissions_of(self.author)
        return [
            role
            for role in filter(None, map(self.channel.guild.roles.get, named))
            if ("roles" in kinds or role.id in listed) and (role.mentionable or may_mention_any)
        ]

    def announce(self, event_name: str) -> None:
        if not self.private:
            self.channel.emit(event_name, self.payload())

    def payload(self) -> Json:
        me = self.world.bot
        payload = {
            **self.body,
            "id": str(self.id),
            "type": THREAD_CREATED if self.started_thread else 0,
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "timestamp": timestamp(time_of(self.id)),
            "edited_timestamp": self.edited_at and timestamp(self.edited_at),
            "attachments": [self._attachment(number, name) for number, name in enumerate(self.files)],
            "mentions": [],
            "mention_roles": [str(role.id) for role in self.mentioned_roles],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }
        if self.author is not me:
            payload["content"] = ""  # Reading it takes a privileged intent.
        if thread := self.started_thread:
            place = {"channel_id": str(thread.id), "guild_id": str(thread.guild.id)}
            payload["message_reference"] = {"type": 0, **place}
        if self.nonce is not None:
            payload["nonce"] = self.nonce
        if self.reactions or self.bursts:
            payload["reactions"] = [self._reaction(emoji) for emoji in self.reactions | self.bursts]
        return payload

    def _reaction(self, emoji: str) -> Json:
        normal, burst = self.reactions.get(emoji, ()), self.bursts.get(emoji, ())
        return {
            "emoji": {"id": None, "name": emoji},
            "count": len(normal) + len(burst),
            "count_details": {"normal": len(normal), "burst": len(burst)},
            "me": self.world.bot.id in normal,
        }

    def _attachment(self, number: int, name: str) -> Json:
        url = f"https://cdn.loopback.invalid/{self.id}/{name}"
        size = len(self.files[name])
        return {"id": str(self.id + number), "filename": name, "size": size, "url": url, "proxy_url": url}
