"""One table's presence in its channel: events arrive here, and presses are answered with the page."""

from contextlib import suppress

import discord
from msgspec.structs import replace

from bot.chat.publishing.extras_writer import ExtrasWriter
from bot.chat.publishing.page_writer import PageWriter
from bot.chat.publishing.post import Post
from bot.chat.publishing.resources import Resources
from bot.chat.transport import permissions
from bot.chat.transport.failures import CallFailed
from bot.chat.transport.messages import SILENT
from bot.chat.transport.reply import Reply
from bot.store.database import StoreError
from bot.tables import screen
from bot.tables.runner import Runner
from bot.tables.table import AnyTable


class TablePublisher:
    def __init__(self, resources: Resources, runner: Runner) -> None:
        self._resources, self._runner = resources, runner
        self._display = Post(resources, runner)
        self._page_writer = PageWriter(resources, runner, self._display)
        self._extras_writer = ExtrasWriter(resources, runner, self._display)
        self._display.on_shown = self._extras_writer.wake  # A ping waits for its board.

    @staticmethod
    def of(runner: Runner) -> "TablePublisher":
        assert isinstance(runner.watcher, TablePublisher)
        return runner.watcher

    @property
    def shows_decision(self) -> bool:
        return self._display.shown_step == self._runner.table.step

    @property
    def may_move(self) -> bool:
        return self._display.following.copies.ready_at <= self._resources.clock()

    def changed(self, before: AnyTable, elsewhere: bool) -> None:
        table, display = self._runner.table, self._display
        if table.screen is before.screen or replace(table, screen=before.screen) != before:
            display.revision += 1
        if table.step != before.step:
            display.rechecking = False
        if table.screen.message:
            display.maybe_posted = False  # A post is in doubt until its id is stored.
        elif elsewhere:
            display.maybe_posted = True
        display.following.note_change(before, table, self._resources.clock())
        self.wake()

    def wake(self) -> None:
        if not self._display.answers_due:
            self._page_writer.wake()
            self._extras_writer.wake()

    def recheck(self, after_outage: bool = False) -> None:
        """Events may have been missed, so the page may lag behind the table or have been deleted."""
        display = self._display
        display.shown, display.rechecking = None, True
        if after_outage:
            display.shown_step = None  # The clock waits until the board has been seen again.
        self.access_changed()

    def access_changed(self, granted: discord.Permissions = permissions.ASKED_FOR) -> None:
        self._display.permissions = granted
        self._page_writer.retry_soon()
        self._extras_writer.retry_soon()
        self.wake()

    def chatter(self, message: int) -> None:
        self._display.following.note_chatter(message)
        self._page_writer.retry_soon()  # With no board to press, chat is the only sign of life.
        if self._runner.table.is_lobby:
            self.wake()

    def page_overheard(self, message: int, tag: int | None) -> None:
        """The gateway tells of the bot's own posts too, even of one whose answer is lost."""
        self._page_writer.overheard(message, tag)

    def ping_overheard(self, message: int) -> None:
        self._extras_writer.overheard(message)

    def deleted(self, ids: set[int]) -> None:
        self._display.following.note_deleted(self._runner.table.screen.message, ids)
        self.wake()

    def __enter__(self) -> "TablePublisher":
        """Hold back other writes, as an answer is about to carry the page."""
        self._display.answers_due += 1
        self._display.rechecking = False
        return self

    def __exit__(self, *_: object) -> None:
        self._display.answers_due -= 1
        self.wake()

    async def answer_press(self, reply: Reply, message: int) -> None:
        """Answer with the page, if it was pressed on and is staying. Otherwise the publisher shows it."""
        display = self._display
        async with display.writing:
            table = self._runner.table
            staying = table.is_lobby or display.following.moves_at(table, self._resources.clock()) is None
            if table.screen.message == message and staying and screen.page_kind(table) != "ending":
                with suppress(CallFailed), display.sending() as page:
                    await reply.update(page)
                    display.keep(reply.token, message)

    async def answer_with_post(self, reply: Reply) -> bool:
        """Post the page as the answer. If that cannot be done, the publisher posts it."""
        display = self._display
        async with display.writing:
            table = self._runner.table
            if table.screen.message or not screen.is_live(table):
                return False
            # An answer has no nonce, so it would double an earlier post whose fate is unknown.
            if display.maybe_posted and reply.id not in (table.id, *table.handled):
                return False
            display.maybe_posted = True
            try:
                with display.sending() as page:
                    message = await reply.post(page.flagged(SILENT) if table.state else page)
            except CallFailed:
                return False
            display.keep(reply.token, message)
            with suppress(StoreError):  # The publisher keeps trying to record it.
                await self._page_writer.note_posted(table.screen, message)
            return True
