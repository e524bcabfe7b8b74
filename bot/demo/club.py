"""The demo's server: its channels, its pretend members, and what each of them can see."""

import re
from collections.abc import Sequence
from itertools import count

from bot.demo.loopback.channels import Channel
from bot.demo.loopback.interactions import ANSWER_SECONDS
from bot.demo.loopback.messages import Message
from bot.demo.loopback.people import Member
from bot.demo.loopback.permissions import EVERYDAY, MODERATION
from bot.demo.loopback.snowflakes import time_of
from bot.demo.loopback.world import World
from bot.durations import DAY, SECOND

MEMBERS = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lena")
LANGUAGES = {"en-GB": "English", "de": "Deutsch", "es-ES": "Español", "fr": "Français", "pt-BR": "Português"}
ROLE_HOLDERS = 8
MESSAGES_KEPT = 300
WEEK_SECONDS = 7 * DAY // SECOND
_NIGHT = re.compile(r"<t:(\d+):F>")


class Club:
    """The first member is its moderator."""

    def __init__(self, world: World, names: Sequence[str] = MEMBERS) -> None:
        self.world, clock = world, world.clock
        self.ahead = 0.0  # Seconds that have been skipped.
        world.clock = lambda: clock() + self.ahead
        self.guild = world.add_guild()
        self.channel = self.guild.add_channel(name="dice-night")  # Where a window begins.
        self.general = self.guild.add_channel(name="general")
        self.members = [world.add_member(name) for name in names]
        self.members[0].permissions = EVERYDAY | MODERATION
        self.role = self.guild.add_role("Dice", *self.members[:ROLE_HOLDERS], mentionable=True)
        # Private ones too, and deleted ones, on which a tap may still be under way.
        self.messages: dict[int, Message] = {}
        self._dismissed: set[int] = set()
        world.watchers.append(self._note)

    def member(self, member_id: int) -> Member | None:
        return next((member for member in (*self.members, self.world.bot) if member.id == member_id), None)

    def channels_for(self, member: Member) -> list[Channel]:
        """Each channel that they can view, followed by its threads."""
        there = [each for each in self.guild.channels if not each.deleted and each.is_visible_to(member)]
        return sorted(there, key=lambda each: ((each.parent or each).id, each.id))

    def seen_by(self, member: Member, channel: Channel) -> list[Message]:
        here = (each for each in self.messages.values() if each.channel is channel and not each.deleted)
        return [each for each in here if is_for(member, each) and each.id not in self._dismissed]

    def start_thread(self, member: Member, beside: Channel) -> Channel:
        """In that channel, or in that thread's parent, under a name that is still free."""
        taken = {channel.name for channel in self.guild.channels}
        names = (f"Thread {number}" for number in count(1))
        return (beside.parent or beside).start_thread(
            member, next(each for each in names if each not in taken)
        )

    def dismiss(self, message: Message) -> None:
        """As in Discord, the bot is not told, and may go on editing it."""
        if message.private:
            self._dismissed.add(message.id)
            message.channel.changed()

    def skip_to(self, moment: float, member: Member, channel: Channel, remark: str) -> None:
        """Move Discord's clock on to `moment`, in epoch seconds. It never goes back.

        The bot learns the time from Discord's ids, so the member makes a remark for it to hear.
        """
        self.ahead += max(moment - self.world.clock(), 0)
        member.say(channel, remark)

    def skip_a_day(self, member: Member, channel: Channel) -> None:
        self.skip_to(self.world.clock() + DAY / SECOND, member, channel, "🌅 A day later…")

    def next_night(self, channel: Channel) -> float | None:
        """By the bot's last word on it here, and then by whole weeks."""
        told = (
            _NIGHT.search(each.text) for each in reversed(self.messages.values()) if each.channel is channel
        )
        if (found := next(filter(None, told), None)) is None:
            return None
        return (now := self.world.clock()) + (int(found[1]) - now) % WEEK_SECONDS

    def link_to(self, message: Message) -> str:
        return f"https://discord.com/channels/{self.guild.id}/{message.channel.id}/{message.id}"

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
