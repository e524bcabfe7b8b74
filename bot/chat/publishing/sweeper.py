"""Finding boards, pings and calls that the stored table knows nothing of, as after restoring a backup."""

from functools import partial

from bot.chat.pages.buttons import buttons_on
from bot.chat.pages.table import LOWEST_TAG
from bot.chat.publishing.extras_writer import is_call_of, is_ping_message
from bot.chat.publishing.post import Post, Status
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport.failures import CallFailed
from bot.chat.transport.messages import Json, tag_on
from bot.chat.transport.pacer import Priority
from bot.chat.transport.snowflakes import made_at
from bot.tables.model.table import AnyTable
from bot.tables.running.runner import Runner
from bot.tables.steps import screen

_LIVE_ACTIONS = ("start", "join", "play", "race", "resume")


class Sweeper(Worker):
    """It reads the channel once, when a table loaded from the database has had to be drawn again."""

    def __init__(self, resources: Resources, runner: Runner, post: Post) -> None:
        super().__init__(resources, runner)
        self._post = post
        self._is_needed = True

    @property
    def is_finished(self) -> bool:
        return not self._is_needed or (super().is_finished and not _was_restored(self.runner.table))

    def stand_down(self) -> None:
        """The stored message was still the live page, so the table has not been taken back in time."""
        self._is_needed = False

    def next_job(self) -> Job | None:
        post = self._post
        is_ready = post.status is Status.POSTED and post.shown and post.permissions.read_message_history
        return self.paced(self._sweep, Priority.BACKGROUND) if is_ready else None

    async def _sweep(self) -> None:
        await self.turn_to_send()
        table = self.runner.table
        recent = await self.resources.channels.own_recent(table.channel)
        if strays := [int(each["id"]) for each in recent if _is_stray(each, table)]:
            if _was_restored(table):  # It may have retired, and so can keep no list of what to delete.
                await self.turn_to_send()
                await self.resources.channels.delete(table.channel, strays[0])
                return
            await self.runner.refresh()
            if self.runner.table.screen != table.screen or not table.screen.message:
                return  # They may be the table's own, posted meanwhile.
            await self.record(partial(screen.strays_found, strays=strays))
        self.stand_down()

    async def give_up(self) -> None:
        self.stand_down()
        await super().give_up()

    async def recover(self, failure: CallFailed) -> bool:
        if not failure.may_pass:
            self.stand_down()
        return not self._is_needed


def _was_restored(table: AnyTable) -> bool:
    return table.ending is not None and table.ending.why == "restored"


def _is_stray(message: Json, table: AnyTable) -> bool:
    id, shown = int(message["id"]), table.screen
    if id < table.id or id in (shown.message, shown.ping, shown.call, *shown.litter):
        return False
    if _was_restored(table) and made_at(id) >= table.waiting_since:
        return False  # It belongs to a table that was opened since.
    if is_call_of(table, message):
        return True
    if is_ping_message(message):
        return shown.ping != screen.PING_IN_DOUBT
    is_page = (tag_on(message) or 0) >= LOWEST_TAG
    is_page &= not table.ending or _was_restored(table)
    return is_page and any(each.action in _LIVE_ACTIONS for each in buttons_on(message))
