"""A command or a press, its one answer, and the token that outlives it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from bot.demo.loopback.bodies import EPHEMERAL, LOADING
from bot.demo.loopback.protocol import Error, Files, Json, Refused

if TYPE_CHECKING:
    from bot.demo.loopback.channels import Channel
    from bot.demo.loopback.messages import Message
    from bot.demo.loopback.people import Member

COMMAND, COMPONENT = 2, 3
REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE = 4, 5, 6, 7
ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60


class Interaction:
    def __init__(
        self, member: Member, channel: Channel, kind: int, data: Json, source: Message | None = None
    ) -> None:
        self.world, self.member, self.channel = member.world, member, channel
        self.kind, self.data, self.source = kind, data, source
        self.id = self.world.new_id()
        self.token = f"interaction-{self.id}"
        self.sent_at = self.world.clock()
        self.answered_at: float | None = None
        self.answer_type: int | None = None
        self._is_owed_update = "values" in data
        self.original: Message | None = None
        self.replies: list[Message] = []  # The new messages that it led to, private ones too.

    def __repr__(self) -> str:
        return f"<{self.member.name}'s {self.data.get('name') or self.data['custom_id']}>"

    @property
    def answered(self) -> bool:
        return self.answered_at is not None

    @property
    def was_sent(self) -> bool:
        return self.token in self.world.interactions

    @property
    def failed(self) -> bool:
        return not self.answered and self.world.clock() - self.sent_at > ANSWER_SECONDS

    @property
    def latency(self) -> float:
        assert self.answered_at is not None
        return self.answered_at - self.sent_at

    @property
    def reply(self) -> Message | None:
        """The first message in answer, once it has more to show than "thinking"."""
        return next((message for message in self.replies if not message.loading), None)

    def send(self) -> Self:
        self.world.interactions[self.token] = self
        if self.channel.guild.available:  # An app's commands come even where its bot user is not.
            self.world.emit("INTERACTION_CREATE", self.channel.guild.id, self.payload())
        return self

    def answer(self, answer_type: int, body: Json, files: Files) -> None:
        if self.answered:
            raise Refused(Error.ALREADY_ACKNOWLEDGED)
        if self.failed:
            raise Refused(Error.UNKNOWN_INTERACTION)
        self._judge(answer_type)
        if answer_type == REPLY:
            self.original = self._post(body, files)
        elif answer_type == DEFER_REPLY:
            self.original = self._post({"flags": (body.get("flags") or 0) & EPHEMERAL | LOADING}, {})
        elif answer_type in (DEFER_UPDATE, UPDATE) and self.source:
            if answer_type == UPDATE:
                self.source.edit(body, files)
            self.original = self.source
        else:
            self.world.problems.append(f"answer type {answer_type} does not suit {self}")
            raise Refused(Error.INVALID_FORM_BODY)
        self.answered_at, self.answer_type = self.world.clock(), answer_type
        self.channel.changed()

    def require_live_token(self) -> None:
        if not self.answered:
            raise Refused(Error.UNKNOWN_WEBHOOK)
        if self.world.clock() - self.sent_at > TOKEN_SECONDS:
            raise Refused(Error.INVALID_WEBHOOK_TOKEN)

    def follow_up(self, body: Json, files: Files) -> Message:
        assert self.original
        # The first follow-up fills a deferred reply, which stays as public or private as it began.
        if self.original.loading and not self.original.deleted:
            self.original.edit(body, files)
            return self.original
        message = self._post(body, files)
        self.channel.changed()
        return message

    def message(self, message_id: str) -> Message:
        """A message that this token may read, edit or delete."""
        assert self.original
        known = {"@original": self.original} | {str(reply.id): reply for reply in self.replies}
        known[str(self.original.id)] = self.original
        if message_id not in known or known[message_id].deleted:
            raise Refused(Error.UNKNOWN_MESSAGE)
        return known[message_id]

    def answer_payload(self) -> Json:
        assert self.original
        summary = {"id": str(self.id), "type": self.kind}
        if self.answer_type != DEFER_UPDATE:
            summary |= {
                "response_message_id": str(self.original.id),
                "response_message_loading": self.original.loading,
                "response_message_ephemeral": self.original.private,
            }
        resource: Json = {"type": self.answer_type}
        if self.answer_type in (REPLY, UPDATE):
            resource["message"] = self.original.payload()
        return {"interaction": summary, "resource": resource}

    def payload(self) -> Json:
        guild_id, permissions = str(self.channel.guild.id), self.channel.permissions_of(self.member)
        payload = {
            "id": str(self.id),
            "token": self.token,
            "type": self.kind,
            "version": 1,
            "data": self.data,
            "application_id": str(self.world.bot.id),
            "app_permissions": str(self.channel.permissions.value),
            "member": self.member.member_payload(self.channel.guild)
            | {"permissions": str(permissions.value)},
            "guild_id": guild_id,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "context": 0,
            "authorizing_integration_owners": {"0": guild_id},
            "attachment_size_limit": 10 * 2**20,
            "entitlements": [],
            "locale": self.member.locale,
            "guild_locale": self.channel.guild.locale,
        }
        if self.source:
            payload["message"] = self.source.payload()
        return payload

    def _judge(self, answer_type: int) -> None:
        """A pick may have another answer only once an update has been tried, and refused."""
        if self._is_owed_update and answer_type != UPDATE:
            self.world.problems.append(f"{self} was not answered with an update, so that option is dead")
        self._is_owed_update = False

    def _post(self, body: Json, files: Files) -> Message:
        message = self.channel.post(self.world.bot, body, files, self)
        self.replies.append(message)
        return message
