"""A message, as people see it and as Discord describes it."""

import re
from dataclasses import dataclass

from .bodies import BUTTON, COMPONENTS_V2, EPHEMERAL, LOADING, broken_limits, flatten, numbered, text_of
from .protocol import Error, Refused
from .snowflakes import time_of, timestamp

PERMANENT_FLAGS = EPHEMERAL | COMPONENTS_V2
EDITS_CAPPED_AFTER = 3600
MAX_REACTION_KINDS = 20


@dataclass(frozen=True, slots=True)
class Ping:
    at: float
    user_id: int | None  # None for @everyone and @here.
    message: "Message"


class Message:
    def __init__(self, channel, author):
        self.world, self.channel, self.author = channel.world, channel, author
        self.id = self.world.new_id()
        self.body = {"content": "", "components": [], "embeds": [], "flags": 0}
        self.text = ""
        self.buttons = {}  # Custom ids by label, of the buttons that can be pressed.
        self.files = {}
        self.reactions = {}  # Sets of user ids by emoji.
        self.nonce = None
        self.edited_at = None
        self.deleted = False

    def __repr__(self):
        return f"<Message {self.id} {self.text!r} {list(self.buttons)}>"

    @property
    def private(self):
        return bool(self.body["flags"] & EPHEMERAL)

    @property
    def loading(self):
        return bool(self.body["flags"] & LOADING)

    def button(self, words):
        """The custom id behind a label that begins with these words: "Roll" finds "Roll 3 dice"."""
        pattern = re.compile(rf"\W*{words}\b")
        return next((custom_id for label, custom_id in self.buttons.items() if pattern.match(label)), None)

    def write(self, changes, files):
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

    def edit(self, changes, files):
        now = self.world.clock()
        if self.deleted:
            raise Refused(Error.UNKNOWN_MESSAGE)
        if not self.private:
            self.channel.require_awake()
            if self.world.old_edits_capped and now - time_of(self.id) > EDITS_CAPPED_AFTER:
                raise Refused(Error.TOO_MANY_OLD_EDITS)
        self.write({**changes, "flags": (changes.get("flags") or 0) & ~EPHEMERAL}, files)
        self.edited_at = now
        self.world.written("edit", self)
        self.announce("MESSAGE_UPDATE")

    def delete(self, *, announce=True):
        self.deleted = True
        self.channel.messages.pop(self.id, None)
        self.world.written("delete", self)
        if announce and not self.private:
            self.channel.emit("MESSAGE_DELETE", {"id": str(self.id)})

    def set_reaction(self, user, emoji, on):
        if on and emoji not in self.reactions and len(self.reactions) == MAX_REACTION_KINDS:
            raise Refused(Error.TOO_MANY_REACTIONS)
        users = self.reactions.get(emoji, set())
        if (user.id in users) == on:
            return
        self.reactions[emoji] = users ^ {user.id}
        if not self.reactions[emoji]:
            del self.reactions[emoji]
        self.channel.changed()
        event = {
            "user_id": str(user.id),
            "message_id": str(self.id),
            "emoji": {"id": None, "name": emoji},
            "burst": False,
            "type": 0,
        }
        if on:
            event |= {"member": user.member_payload(), "message_author_id": str(self.author.id)}
        self.channel.emit("MESSAGE_REACTION_ADD" if on else "MESSAGE_REACTION_REMOVE", event)

    def pings(self, allowed_mentions):
        """Who is notified when this is posted. Without `allowed_mentions`, everyone it names."""
        allowed = {"parse": ["users", "everyone"]} if allowed_mentions is None else allowed_mentions
        kinds, listed = allowed.get("parse") or [], set(map(int, allowed.get("users") or []))
        named = dict.fromkeys(map(int, re.findall(r"<@!?(\d+)>", self.text)))
        notified = [user_id for user_id in named if "users" in kinds or user_id in listed]
        if "everyone" in kinds and re.search(r"@(everyone|here)", self.text):
            notified.append(None)
        return [Ping(self.world.clock(), user_id, self) for user_id in notified]

    def announce(self, event_name):
        if not self.private:
            self.channel.emit(event_name, self.payload())

    def payload(self):
        me = self.world.bot
        payload = {
            **self.body,
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "timestamp": timestamp(time_of(self.id)),
            "edited_timestamp": self.edited_at and timestamp(self.edited_at),
            "attachments": [self._attachment(number, name) for number, name in enumerate(self.files)],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }
        if self.author is not me:
            payload["content"] = ""  # Reading it takes a privileged intent.
        if self.nonce is not None:
            payload["nonce"] = self.nonce
        if self.reactions:
            payload["reactions"] = [
                {"emoji": {"id": None, "name": emoji}, "count": len(users), "me": me.id in users}
                for emoji, users in self.reactions.items()
            ]
        return payload

    def _attachment(self, number, name):
        url = f"https://cdn.loopback.invalid/{self.id}/{name}"
        size = len(self.files[name])
        return {"id": str(self.id + number), "filename": name, "size": size, "url": url, "proxy_url": url}
