"""One table's presence in its channel. It hears of each change and event, and wakes whoever must act."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import discord
from msgspec import json

from bot.chat.publishing.answer import Answer
from bot.chat.publishing.dealer import Dealer
from bot.chat.publishing.extras_writer import ExtrasWriter
from bot.chat.publishing.herald import Herald
from bot.chat.publishing.page_writer import PageWriter
from bot.chat.publishing.post import Post
from bot.chat.publishing.proofreader import Proofreader
from bot.chat.publishing.reactions import plain_emoji
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.sender import Sender
from bot.chat.publishing.splitter import Splitter
from bot.chat.publishing.sweeper import Sweeper
from bot.chat.transport import permissions
from bot.chat.transport.messages import Json
from bot.chat.transport.reply import Reply
from bot.chat.transport.snowflakes import made_at
from bot.durations import SECOND
from bot.tables.model.table import AnyTable
from bot.tables.running.runner import Runner
from bot.tables.running.service import TableService
from bot.tables.steps import screen
from bot.timing import elapsed

SCREENS_CATCH_UP = 2 * SECOND  # After this, a press of an old button is no mere double tap.


class TablePublisher:
    def __init__(self, resources: Resources, runner: Runner, service: TableService) -> None:
        self.resources, self._runner, self._service = resources, runner, service
        self._post = post = Post(runner, resources.clock)
        self._proofreader = Proofreader(resources, runner, post, redraw=self.wake)
        self._sender = Sender(resources, runner, post, self._proofreader, on_shown=self._shown)
        self._page_writer = PageWriter(resources, runner, post, self._sender, on_read=self._found_right)
        self._extras_writer = ExtrasWriter(resources, runner, post)
        self._dealer = Dealer(resources)
        self._sweeper = Sweeper(resources, runner, post) if runner.version > 1 else None
        self._herald = Herald(resources, runner) if screen.owes_a_call(runner.table) else None
        self._splitter: Splitter | None = None

    @contextmanager
    def answering(self, reply: Reply) -> Iterator[Answer]:
        """Hold back all other writes, as the reply may be about to carry the page. They catch up after."""
        self._page_writer.answers_due += 1
        try:
            self._post.note_awaited()
            self.access_changed(reply.bot_permissions)
            yield Answer(self._page_writer, reply)
        finally:
            self._page_writer.answers_due -= 1
            self.wake()

    @property
    def shows_decision(self) -> bool:
        return self._post.shown_step == self._runner.table.step

    @property
    def may_move(self) -> bool:
        return self._post.reposting.copies.ready_at <= elapsed()

    def changed(self, before: AnyTable, elsewhere: bool) -> None:
        if elsewhere and self._runner.is_shared:
            self._proofreader.note_overlap()
        self._post.note_change(before, elsewhere)
        self.wake()

    def wake(self) -> None:
        if not self._page_writer.answers_due:
            self._page_writer.wake()
            self._wake_the_rest()

    def _wake_the_rest(self) -> None:
        self._extras_writer.wake()
        self._dealer.follow(self._runner.table)
        if self._splitter is None and self._runner.table.split:
            self._splitter = Splitter(self.resources, self._runner, self._service)
        for worker in (self._sweeper, self._herald, self._splitter):
            if worker:
                worker.wake()

    def _shown(self) -> None:
        """The clock and the ping wait for their board."""
        self._runner.turn_clock.note_shown()
        if not self._page_writer.answers_due:
            self._wake_the_rest()

    def _found_right(self, message: Json) -> None:
        if self._sweeper:
            self._sweeper.stand_down()
        own = {
            plain_emoji(each["emoji"]["name"]) for each in message.get("reactions") or () if each.get("me")
        }
        self.reactions_lost(int(message["id"]), self._runner.table.reactions.keys() - own)

    # What the gateway tells.

    def recheck(self, after_outage: bool = False) -> None:
        """Events may have been missed, so the page may lag behind the table or have been deleted."""
        self._post.note_unheard()
        if after_outage:
            self._post.note_turn_unseen()
            self._page_writer.was_deaf = True
        self._post.note_granted(permissions.ASKED_FOR)
        self.resources.tasks.call_in_turn(self._try_again)

    def resumed(self) -> None:
        """No event was missed, but a table that was opened meanwhile has yet to be shown."""
        self.resources.tasks.call_in_turn(self.wake)

    def access_changed(self, granted: discord.Permissions = permissions.ASKED_FOR) -> None:
        self._post.note_granted(granted)
        self._try_again()

    def _try_again(self) -> None:
        for worker in (self._page_writer, self._extras_writer, self._proofreader):
            worker.retry_soon()
        self.wake()

    def chatter(self, message: int) -> None:
        self._post.reposting.note_chatter(message)
        self._page_writer.retry_soon()  # With no board to press, chat is the only sign of life.
        if screen.follows_chat(self._runner.table):
            self.wake()

    def page_overheard(self, message: int, tag: int | None) -> None:
        """The gateway tells of the bot's own posts too, even of one whose answer is lost."""
        self._page_writer.overheard(message, tag)

    def ping_overheard(self, message: int) -> None:
        self._extras_writer.overheard(message)

    def call_posted(self, message: int) -> None:
        self._extras_writer.note_call(message)

    def has_deleted(self, message: int) -> bool:
        return message in self._extras_writer.lately_deleted

    def deleted(self, ids: set[int]) -> None:
        self._post.reposting.note_deleted(self._runner.table.screen.message, ids)
        self.wake()

    def reactions_lost(self, message: int, emoji: Iterable[str]) -> None:
        if message == self._runner.table.screen.message:
            self._extras_writer.reactions.note_lost(self._runner.table, emoji)
            self._extras_writer.wake()

    def pressed(self, message: int, custom_id: str, interaction: int) -> None:
        """A press of a button that the page should long have lost shows the message to be false."""
        post, table = self._post, self._runner.table
        is_settled = post.shown and made_at(interaction) > self._sender.shown_at + SCREENS_CATCH_UP
        if is_settled and message == table.screen.message and screen.is_live(table):
            if json.encode(custom_id) not in json.encode(self._sender.drafts.draw().page.body):
                post.note_content_unknown()
            self.wake()
