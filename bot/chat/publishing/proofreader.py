"""An edit that got no answer may still land, over a newer one. So its message is watched for a while."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.chat.publishing.post import Post
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Json, Message
from bot.chat.transport.pacer import Priority
from bot.durations import MINUTE, SECOND
from bot.tables.running.runner import Runner
from bot.timing import elapsed

# The gateway tells of a late edit at once. These are for when that event is lost too.
LOOKS_AFTER = (6 * SECOND, 15 * SECOND, 40 * SECOND, 90 * SECOND, 5 * MINUTE)
OVERLAP_LINGERS = MINUTE


class Edit(NamedTuple):
    message: int
    page: Message
    is_final: bool


@dataclass(slots=True)
class _Watch:
    latest: Edit
    looks: list[int]


class Proofreader(Worker):
    def __init__(self, resources: Resources, runner: Runner, post: Post, redraw: Callable[[], None]) -> None:
        super().__init__(resources, runner)
        self._post, self._redraw = post, redraw
        self._watches: dict[int, _Watch] = {}
        self._overlaps_until = 0

    @property
    def is_finished(self) -> bool:
        return not self._watches  # It may outlast its table.

    def note_overlap(self) -> None:
        """Another process has just changed the table."""
        self._overlaps_until = elapsed() + OVERLAP_LINGERS

    def note_edit(self, edit: Edit) -> None:
        if watch := self._watches.get(edit.message):
            watch.latest = edit
        # The other process's edit may still be on its way, and nothing would draw a final page again.
        if edit.is_final and elapsed() < self._overlaps_until:
            self.watch(edit)

    def watch(self, edit: Edit) -> None:
        """A watch that is already kept knows of any newer edit."""
        watch = self._watches.setdefault(edit.message, _Watch(edit, []))
        watch.looks = [elapsed() + delay for delay in LOOKS_AFTER]
        self.resources.watched[edit.message] = partial(self._overhear, watch)
        self.wake()

    def _overhear(self, watch: _Watch, edited: Json) -> None:
        is_waiting = watch.looks and watch.looks[0] > elapsed()
        if is_waiting and not messages.reads_the_same(edited, watch.latest.page.body):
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
            if failure.may_pass or (failure.cause is Cause.BLOCKED and began < watch.looks[-1]):
                raise
            watch.looks = []
        if not watch.looks:
            del self._watches[message], self.resources.watched[message]

    async def _mend(self, message: int, watch: _Watch) -> None:
        if self._is_current(message) and self._post.shown is None:
            return  # It is about to be written anyway.
        edit, found = watch.latest, await self._read(message)
        if found and messages.reads_the_same(found, edit.page.body):
            return
        await self.runner.refresh()  # Another process may have made the edit.
        if watch.latest is not edit:
            watch.looks.insert(1, elapsed() + SECOND)  # A newer edit has crossed with the reading.
        elif self._is_current(message):
            if found:
                self._post.note_turn_unseen()
            self._post.note_content_unknown()
            self._redraw()
        elif edit.is_final:
            await self.turn_to_send()
            await self.resources.channels.edit(self.runner.table.channel, message, edit.page)

    async def _read(self, message: int) -> Json | None:
        """None if the bot may not, and then the message is written again unread."""
        if self._post.permissions.read_message_history:
            await self.turn_to_send()
            try:
                return await self.resources.channels.fetch(self.runner.table.channel, message)
            except CallFailed as failure:
                if failure.cause is not Cause.BLOCKED:
                    raise
        return None

    def _is_current(self, message: int) -> bool:
        shown = self.runner.table.screen
        return message == shown.message and not shown.done
