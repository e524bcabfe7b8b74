"""The calls round a table's pages: deleting old copies, turn pings, and the hold reactions."""

from functools import partial

from bot.chat.publishing.post import Post
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.pacer import Priority
from bot.tables import screen
from bot.tables.runner import Runner
from bot.tables.table import AnyTable
from bot.text import say

# For any other trouble a ping or reaction is done without.
_WORTH_RAISING = (Cause.PASSING, Cause.BANNED, Cause.CHANNEL_GONE)


def link_to(table: AnyTable) -> str:
    channel = f"https://discord.com/channels/{table.guild}/{table.channel}"
    return f"{channel}/{table.screen.message}" if table.screen.message else channel


def is_ping(content: str) -> bool:
    return content.startswith("<@")


class ExtrasWriter(Worker):
    def __init__(self, resources: Resources, runner: Runner, display: Post) -> None:
        super().__init__(resources, runner)
        self._display = display
        self._reacted = (0, 0)  # A message, and how many reactions it has been given.
        self._overheard: int | None = None

    def overheard(self, ping: int) -> None:
        if self.runner.table.screen.ping == screen.PING_IN_DOUBT:
            self._overheard = ping

    def next_job(self) -> Job | None:
        table = self.runner.table
        shown = table.screen
        # An old copy stays until the new one is up.
        if shown.litter and (shown.message or shown.done):
            return self.paced(partial(self._delete, shown.litter[0]), Priority.EXTRA)
        if shown.ping == screen.PING_IN_DOUBT:
            return self.paced(self._find_ping, Priority.EXTRA)
        if shown.ping and (shown.pinged_turn != table.turn_number or not table.on_turn):
            return self.paced(partial(self._delete, shown.ping), Priority.EXTRA)
        if shown.message is None or screen.page_kind(table) != "board":
            return None
        if table.game.reactions and not shown.has_reactions and self._display.may_react:
            return self.paced(partial(self._react, shown.message), Priority.EXTRA)
        due = self.resources.pings.due_at(table)
        if due is not None and self._display.shown_step == table.step and self.is_time(due):
            return self.paced(self._ping, Priority.EXTRA, self.windows.sends)
        return None

    async def _delete(self, message: int) -> None:
        try:
            await self.resources.channels.delete(self.runner.table.channel, message)
        except CallFailed as failure:
            if failure.cause is not Cause.MESSAGE_GONE:
                raise
        await self.record(partial(screen.deleted, message=message))

    async def _react(self, message: int) -> None:
        table = self.runner.table
        wanted = list(table.game.reactions)
        added = self._reacted[1] if self._reacted[0] == message else 0
        try:
            await self.resources.channels.react(table.channel, message, wanted[added])
            added += 1
        except CallFailed as failure:
            if failure.cause in _WORTH_RAISING:
                raise
            if failure.cause is Cause.BLOCKED:
                self._display.lacks("add_reactions")
            added = len(wanted)  # The buttons hold dice just as well.
        self._reacted = (message, added % len(wanted))
        if added == len(wanted):
            await self.record(partial(screen.reactions_added, message=message))

    async def _ping(self) -> None:
        table, message = self.runner.table, None
        if table.on_turn is None or self.resources.pings.due_at(table) is None:
            return
        pinged = partial(screen.pinged, turn_number=table.turn_number)
        ping = messages.ping(table.on_turn.player, say("it's [your turn]({link}).", link=link_to(table)))
        await self.record(partial(pinged, message=screen.PING_IN_DOUBT))
        self._overheard = None
        try:
            if self.runner.table.step == table.step:
                nonce = f"{table.id:x}!{table.turn_number:x}"
                message = await self.resources.channels.post(table.channel, ping, nonce)
        except CallFailed as failure:
            if failure.cause in _WORTH_RAISING:
                raise
        await self.record(partial(pinged, message=message))

    async def _find_ping(self) -> None:
        """A table has one ping at a time. If it never arrived, it is due again."""
        table, recent = self.runner.table, []
        if self._display.permissions.read_message_history:
            recent = await self.resources.channels.own_recent(table.channel)
        pings = [int(each["id"]) for each in recent if is_ping(each["content"])]
        found = min((id for id in pings if id > table.id), default=self._overheard)
        turn_number = table.screen.pinged_turn if found else None
        await self.record(partial(screen.pinged, turn_number=turn_number, message=found))
