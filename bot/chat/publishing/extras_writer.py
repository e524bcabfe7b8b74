"""The calls round a table's pages: deleting what is over, turn pings, and the hold reactions."""

import re
from functools import partial

from bot.chat.pages.buttons import buttons_on
from bot.chat.publishing.post import Post
from bot.chat.publishing.reactions import OwnReactions
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Json
from bot.chat.transport.pacer import Priority
from bot.tables.model import race
from bot.tables.model.table import AnyTable
from bot.tables.running.runner import Runner
from bot.tables.steps import screen
from bot.text import later, say
from bot.timing import elapsed

# For any other trouble a ping or reaction is done without.
_WORTH_RAISING = (Cause.PASSING, Cause.BANNED, Cause.CHANNEL_GONE)
_REMEMBERED_DELETIONS = 8
_YOUR_TURN = later("it's [your turn]({link}).")
_RACE_IS_ON = later("[the race]({link}) is on. Press {Play} and throw, or it goes on without you.")
_PING = re.compile(r"(?:<@\d+> )+[^<\n]*\]\(https://discord\.com/channels/[\d/]+\)[^<\n]*")


def link_to(table: AnyTable) -> str:
    channel = f"https://discord.com/channels/{table.guild}/{table.channel}"
    return f"{channel}/{table.screen.message}" if table.screen.message else channel


def is_ping(content: str) -> bool:
    """Whether the words are a turn ping's, in any language: its mentions, and one line with a link."""
    return _PING.fullmatch(content) is not None


def is_ping_message(message: Json) -> bool:
    """A call has a button, and an answer comes through a webhook."""
    return is_ping(message["content"]) and not (message.get("components") or message.get("webhook_id"))


def table_called_to(message: Json) -> int:
    """The id of the table that the message calls players to, or 0, which a podium's button has too."""
    return next((button.subject for button in buttons_on(message) if button.action == "notify"), 0)


def is_call_of(table: AnyTable, message: Json) -> bool:
    return table_called_to(message) == table.id


def _is_still_awaited(table: AnyTable) -> bool:
    """Whether the table's ping still has a use."""
    if table.is_racing:
        return bool(race.overdue(table))
    return table.on_turn is not None and table.screen.pinged_turn == table.turn_number


class ExtrasWriter(Worker):
    def __init__(self, resources: Resources, runner: Runner, post: Post) -> None:
        super().__init__(resources, runner)
        self.post = post
        self.reactions = OwnReactions()
        self.lately_deleted: tuple[int, ...] = ()  # A slow gateway has yet to tell of their posting.
        self._overheard: int | None = None
        self._latest_call = 0
        self._calls: list[int] = []  # Stored from here, as that is tried until it succeeds.

    def overheard(self, ping: int) -> None:
        if self.runner.table.screen.ping == screen.PING_IN_DOUBT:
            self._overheard = ping

    def note_call(self, message: int) -> None:
        if message > self._latest_call:
            self._latest_call = message
            self._calls.append(message)
            self.wake()

    def next_job(self) -> Job | None:
        if self._calls:
            return partial(self.record, partial(screen.called, message=self._calls.pop(0)))
        table = self.runner.table
        shown = table.screen
        # An old copy stays until the new one is up.
        if shown.litter and (shown.message or shown.done):
            return self.paced(partial(self._delete, shown.litter[0]), Priority.EXTRA)
        if shown.call is not None and not table.is_lobby:
            in_doubt = shown.call == screen.CALL_IN_DOUBT
            return self.paced(
                self._find_call if in_doubt else partial(self._delete, shown.call), Priority.EXTRA
            )
        if shown.ping == screen.PING_IN_DOUBT:
            return self.paced(self._find_ping, Priority.EXTRA)
        if shown.ping and not _is_still_awaited(table):
            return self.paced(partial(self._delete, shown.ping), Priority.EXTRA)
        if shown.message is None or screen.page_kind(table) != "board":
            return None
        if table.reactions and self.post.may_react:
            if emoji := self.reactions.next_missing(table):
                return self.paced(partial(self._react, shown.message, emoji), Priority.EXTRA)
            if not shown.has_reactions:
                return partial(self.record, partial(screen.reactions_added, message=shown.message))
        due = self.resources.pings.due(table) if self.post.shown_step == table.step else None
        if due is not None and self.is_time(due.at - self.resources.clock() + elapsed()):
            return self.paced(self._ping, Priority.EXTRA, self.windows.sends)
        return None

    async def _delete(self, message: int) -> None:
        await self.turn_to_send()
        try:
            await self.resources.channels.delete(self.runner.table.channel, message)
        except CallFailed as failure:
            if failure.cause is not Cause.MESSAGE_GONE:
                raise
        self.lately_deleted = (*self.lately_deleted, message)[-_REMEMBERED_DELETIONS:]
        await self.record(partial(screen.deleted, message=message))

    async def _react(self, message: int, emoji: str) -> None:
        await self.turn_to_send()
        try:
            await self.resources.channels.react(self.runner.table.channel, message, emoji)
            self.reactions.note_added(message, emoji)
        except CallFailed as failure:
            if failure.cause in _WORTH_RAISING:
                raise
            if is_blocked := failure.cause is Cause.BLOCKED:
                self.post.lacks("add_reactions")
            self.reactions.note_refused(message, for_now=is_blocked)  # The buttons hold dice just as well.

    async def _ping(self) -> None:
        table, message = self.runner.table, None
        if (due := self.resources.pings.due(table)) is None:
            return
        pinged = partial(screen.pinged, turn_number=table.turn_number)
        words = _RACE_IS_ON if table.is_racing else _YOUR_TURN
        ping = messages.ping(due.members, say(words, link=link_to(table)))
        await self.record(partial(pinged, message=screen.PING_IN_DOUBT))
        self._overheard = None
        await self.turn_to_send()
        try:
            if self.runner.table.step == table.step:
                nonce = f"{table.id:x}!{table.turn_number:x}"
                message = await self.resources.channels.post(table.channel, ping, nonce)
        except CallFailed as failure:
            if failure.cause in _WORTH_RAISING:
                raise
        await self.record(partial(pinged, message=message))

    async def _own_recent(self) -> list[Json]:
        if not self.post.permissions.read_message_history:
            return []
        await self.turn_to_send()
        return await self.resources.channels.own_recent(self.runner.table.channel)

    async def _find_call(self) -> None:
        table = self.runner.table
        for found in (int(each["id"]) for each in await self._own_recent() if is_call_of(table, each)):
            await self.record(partial(screen.called, message=found))
        await self.record(screen.call_not_found)

    async def _find_ping(self) -> None:
        """A table has one ping at a time. If it never arrived, it is due again."""
        table, recent = self.runner.table, await self._own_recent()
        pings = [int(each["id"]) for each in recent if is_ping_message(each)]
        found = min((id for id in pings if id > table.id), default=self._overheard)
        turn_number = table.screen.pinged_turn if found else None
        await self.record(partial(screen.pinged, turn_number=turn_number, message=found))
