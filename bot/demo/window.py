"""One browser window: it acts as a member in one channel, and is told what that member sees there."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator

import msgspec

from bot.demo import actions, typed
from bot.demo.club import LANGUAGES, Club, is_for, was_asked_for
from bot.demo.commands import games_for
from bot.demo.drawing import draw
from bot.demo.loopback.bodies import discord_length
from bot.demo.loopback.interactions import ANSWER_SECONDS, Interaction
from bot.demo.loopback.messages import Message
from bot.demo.loopback.protocol import Json, Refused
from bot.demo.opening import Opening
from bot.demo.typed import Mistake

LONGEST_LINE = 2000


class Window:
    def __init__(self, club: Club) -> None:
        self.club, self.member = club, club.members[0]
        self.channel = club.channel
        self._changed = asyncio.Event()
        self._remarks: deque[Json] = deque(maxlen=20)
        self._drawn: dict[int, object] = {}  # What each message was when it was last sent.
        self._opening: Opening | None = None

    async def updates(self) -> AsyncGenerator[Json, None]:
        """Changes that come while the page is busy merge, so nothing queues up for a slow one."""
        self.club.guild.listeners.append(self._changed.set)
        try:
            while True:
                self._changed.clear()
                if self._opening:
                    self._opening.seat_opponent()
                yield self._view()
                while self._remarks:
                    yield self._remarks.popleft()
                await self._changed.wait()
        finally:
            self.club.guild.listeners.remove(self._changed.set)

    def act(self, action: actions.Action) -> None:
        """Never waits, so that actions reach the bot in the order in which they came."""
        try:
            self._act(action)
        except (Mistake, Refused) as mistake:
            unsent = action.text if isinstance(action, actions.Send) else None
            self._remark(notice=str(mistake), unsent=unsent)

    def receive(self, text: str) -> None:
        try:
            action = actions.read_action(text)
        except msgspec.DecodeError as error:
            self._remark(notice=f"The page sent something unreadable: {error}")
        else:
            self.act(action)

    def _act(self, action: actions.Action) -> None:
        club, member = self.club, self.member
        match action:
            case actions.Become(member_id):
                self.member = next((each for each in club.members if each.id == member_id), member)
                self._drawn.clear()
                self._changed.set()
            case actions.Go(channel_id):
                self._go(channel_id)
            case actions.Thread():
                self._go(club.start_thread(member, self.channel).id)
            case actions.Speak(locale) if locale in LANGUAGES:
                member.locale = locale
                club.channel.changed()
            case actions.Play(game):
                self._play(game)
            case actions.Send(text):
                self._send(text.strip())
            case actions.Suggest(text):
                self._remark(typed=text, suggestions=typed.suggest(text[:LONGEST_LINE], member, club))
            case actions.Press(message_id, custom_id):
                self._expect_answer(member.press_id(self._message(message_id), custom_id))
            case actions.Choose(message_id, custom_id, value):
                self._expect_answer(member.choose_id(self._message(message_id), custom_id, value))
            case actions.React(message_id, emoji):
                message = self._message(message_id)
                message.set_reaction(member, emoji, member.id not in message.reactions.get(emoji, ()))
            case actions.Sleep():
                club.skip_a_day(member, self.channel)
            case actions.Night():
                if (night := club.next_night(self.channel)) is None:
                    raise Mistake(
                        "No night is scheduled here. As Ana, type /evening schedule day:Friday time:8pm"
                    )
                club.skip_to(night, member, self.channel, "🎲 When the night has come…")
            case actions.Dismiss(message_id):
                club.dismiss(self._message(message_id))

    def _go(self, channel_id: int) -> None:
        channel = self.club.world.channels.get(channel_id)
        if not channel or channel not in self.club.channels_for(self.member):
            raise Mistake(f"That channel is gone, or {self.member.name} cannot view it.")
        self.channel = channel
        self._changed.set()

    def _play(self, game: str) -> None:
        if not (self._opening and self._opening.is_under_way):
            name, _, options = game.partition(" ")
            self._opening = Opening(self._command(f"/{name} start {options}"))

    def _send(self, text: str) -> None:
        if discord_length(text) > LONGEST_LINE:
            raise Mistake(f"That is longer than {LONGEST_LINE:,} characters.")
        if text.startswith("/"):
            self._command(text)
        elif text:
            self.member.say(self.channel, text)

    def _command(self, text: str) -> Interaction:
        words, options = typed.read(text, self.member, self.club)
        return self._expect_answer(self.member.command(self.channel, words, **options))

    def _message(self, message_id: int) -> Message:
        message = self.club.messages.get(message_id)
        if not message or not is_for(self.member, message):
            raise Mistake("That message is no longer here.")
        return message

    def _expect_answer(self, interaction: Interaction) -> Interaction:
        def check() -> None:
            if interaction.was_sent and not interaction.answered:
                self._remark(notice="The application did not respond.")

        asyncio.get_running_loop().call_later(ANSWER_SECONDS + 0.01, check)
        return interaction

    def _remark(self, **remark: object) -> None:
        self._remarks.append(remark)
        self._changed.set()

    def _view(self) -> Json:
        """Every message's id, with HTML for those that the page lacks or has an older form of."""
        member, club = self.member, self.club
        channels = club.channels_for(member) or [club.channel]
        if self.channel not in channels:  # It was deleted, or this member cannot view it.
            self.channel = next((each for each in channels if each is self.channel.parent), channels[0])
        held_back = self._opening and self._opening.held_back
        seen = [each for each in club.seen_by(member, self.channel) if each is not held_back]
        before = self._drawn
        self._drawn = {
            each.id: (each.body, each.files, dict(each.reactions), each.picked_by(member)) for each in seen
        }
        changed = [each for each in seen if before.get(each.id) != self._drawn[each.id]]
        html = {each.id: str(draw(each, member, club)) for each in changed}
        return {
            "member": str(member.id),
            "members": {str(each.id): each.name for each in club.members},
            "channel": str(self.channel.id),
            "channels": [
                {"id": str(each.id), "name": each.name, "parent": each.parent and str(each.parent.id)}
                for each in channels
            ],
            "locale": member.locale,
            "ahead": club.ahead,
            "languages": LANGUAGES,
            "games": games_for(member),
            "messages": [
                {"id": f"m{each.id}", "asked": was_asked_for(member, each), "html": html.get(each.id)}
                for each in seen
            ],
        }
