"""The demo's server: one channel, its pretend members, and what each of them can see."""

from collections.abc import Sequence

from bot.demo.loopback.interactions import ANSWER_SECONDS
from bot.demo.loopback.messages import Message
from bot.demo.loopback.people import Member
from bot.demo.loopback.permissions import EVERYDAY, MODERATION
from bot.demo.loopback.snowflakes import time_of
from bot.demo.loopback.world import World
from bot.durations import DAY, SECOND

MEMBERS = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lena")
LANGUAGES = {"en-GB": "English", "de": "Deutsch", "es-ES": "Español", "fr": "Français", "pt-BR": "Português"}
CHANNEL_NAME = "dice-night"
MESSAGES_KEPT = 300


class Club:
    """The first member is its moderator."""

    def __init__(self, world: World, names: Sequence[str] = MEMBERS) -> None:
        self.world, clock = world, world.clock
        self.ahead = 0.0  # Seconds that have been skipped.
        world.clock = lambda: clock() + self.ahead
        self.channel = world.add_channel()
        self.members = [world.add_member(name) for name in names]
        self.members[0].permissions = EVERYDAY | MODERATION
        # Private ones too, and deleted ones, on which a tap may still be under way.
        self.messages: dict[int, Message] = {}
        self._dismissed: set[int] = set()
        world.watchers.append(self._note)

    def member(self, member_id: int) -> Member | None:
        return next((member for member in (*self.members, self.world.bot) if member.id == member_id), None)

    def seen_by(self, member: Member) -> list[Message]:
        return [
            message
            for message in self.messages.values()
            if is_for(member, message) and not message.deleted and message.id not in self._dismissed
        ]

    def dismiss(self, message: Message) -> None:
        """As in Discord, the bot is not told, and may go on editing it."""
        if message.private:
            self._dismissed.add(message.id)
            self.channel.changed()

    def skip_a_day(self, member: Member) -> None:
        """The bot learns the time from Discord's ids, so it needs a message to hear."""
        self.ahead += DAY / SECOND
        member.say(self.channel, "🌅 A day later…")

    def link_to(self, message: Message) -> str:
        return f"https://discord.com/channels/{self.channel.guild.id}/{self.channel.id}/{message.id}"

    def _note(self, action: str, message: Message) -> None:
        if action != "send":
            return
        self.messages[message.id] = message
        if len(self.messages) > MESSAGES_KEPT:
            oldest = self.messages.pop(next(iter(self.messages)))
            self._dismissed.discard(oldest.id)
            if not oldest.deleted:
                oldest.delete()


def answers(member: Member, message: Message) -> bool:
    """Whether the message is the reply to a command or press of this member's."""
    return message.interaction is not None and message.interaction.member is member


def was_asked_for(member: Member, message: Message) -> bool:
    """Whether it came at once. A token can also bring a message minutes later, unasked."""
    asked_at = message.interaction.sent_at if message.interaction else 0
    return answers(member, message) and time_of(message.id) - asked_at <= ANSWER_SECONDS


def is_for(member: Member, message: Message) -> bool:
    return not message.private or answers(member, message)
