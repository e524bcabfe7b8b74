"""An edit that got no answer may still land, over a newer one. So its message is watched for a while."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.chat.publishing.post import Post
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Json, Message
from bot.chat.transport.pacer import Priority
from bot.tables import screen
from bot.tables.runner import Runner
from bot.tables.table import MINUTE, SECOND
from bot.tables.timing import elapsed

# The gateway tells of a late edit at once. These are for when that event is lost too.
LOOKS_AFTER = (6 * SECOND, 15 * SECOND, 40 * SECOND, 90 * SECOND, 5 * MINUTE)


@dataclass(slots=True)
class _Watch:
    page: Message  # The latest that was sent.
    is_final: bool
    looks: list[int]


class Proofreader(Worker):
    def __init__(self, resources: Resources, runner: Runner, post: Post, redraw: Callable[[], None]) -> None:
        super().__init__(resources, runner)
        self._post, self._redraw = post, redraw
        self._watches: dict[int, _Watch] = {}

    @property
    def is_finished(self) -> bool:
        return not self._watches  # It may outlast its table.

    def note_edit(self, message: int, page: Message, may_land_late: bool) -> None:
        watch, is_final = self._watches.get(message), not screen.is_live(self.runner.table)
        if may_land_late:
            watch = self._watches.setdefault(message, _Watch(page, is_final, []))
            watch.looks = [elapsed() + delay for delay in LOOKS_AFTER]
            self.resources.watched[message] = partial(self._overhear, watch)
            self.wake()
        elif watch:
            watch.page, watch.is_final = page, is_final

    def _overhear(self, watch: _Watch, edited: Json) -> None:
        if (
            watch.looks
            and watch.looks[0] > elapsed()
            and not messages.reads_the_same(edited, watch.page.body)
        ):
            watch.looks.insert(0, elapsed())
            self.wake()

    def next_job(self) -> Job | None:
        for message, watch in self._watches.items():
            if self.is_time(watch.looks[0]):
                return self.paced(partial(self._look, message, watch), Priority.EXTRA)
        return None

    async def _look(self, message: int, watch: _Watch) -> None:
        began = elapsed()
        try:
            await self._mend(message, watch)
            watch.looks = [at for at in watch.looks if at > began]
        except CallFailed as failure:
            if failure.cause in (Cause.PASSING, Cause.BANNED):
                raise
            watch.looks = []
        if not watch.looks:
            del self._watches[message], self.resources.watched[message]

    async def _mend(self, message: int, watch: _Watch) -> None:
        channels, channel, page = self.resources.channels, self.runner.table.channel, watch.page
        if self._is_current(message) and self._post.shown is None:
            return  # It is about to be written anyway.
        if can_read := self._post.permissions.read_message_history:
            await self.turn_to_send()
            if messages.reads_the_same(await channels.fetch(channel, message), page.body):
                return
        await self.runner.refresh()  # Another process may have made the edit.
        if watch.page is not page:
            watch.looks.insert(1, elapsed() + SECOND)  # A newer edit has crossed with the reading.
        elif self._is_current(message):
            if can_read:
                self._post.note_turn_unseen()
            self._post.note_content_unknown()
            self._redraw()
        elif watch.is_final:
            await self.turn_to_send()
            await channels.edit(channel, message, page)

    def _is_current(self, message: int) -> bool:
        shown = self.runner.table.screen
        return message == shown.message and not shown.done
