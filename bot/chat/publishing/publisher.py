"""One table's presence in its channel: events arrive here, and presses are answered with the page."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

import discord
from msgspec import json

from bot.chat.publishing.dealer import Dealer
from bot.chat.publishing.extras_writer import ExtrasWriter
from bot.chat.publishing.page_writer import PageWriter, lobby_refused
from bot.chat.publishing.post import Edit, Post, Status
from bot.chat.publishing.proofreader import Proofreader
from bot.chat.publishing.reactions import plain_emoji
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.sweeper import Sweeper
from bot.chat.transport import permissions
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import SILENT, Json, Message
from bot.chat.transport.reply import Reply
from bot.chat.transport.snowflakes import made_at
from bot.errors import Refusal
from bot.store.database import StoreError
from bot.tables import screen
from bot.tables.runner import Runner
from bot.tables.table import SECOND, AnyTable, Screen
from bot.tables.timing import elapsed

OVERLAP_LINGERS = 60 * SECOND
SCREENS_CATCH_UP = 2 * SECOND  # After this, a press of an old button is no mere double tap.


class TablePublisher:
    def __init__(self, resources: Resources, runner: Runner) -> None:
        self.resources, self._runner = resources, runner
        self._post = post = Post(resources, runner)
        self._page_writer = PageWriter(resources, runner, post)
        self._extras_writer = ExtrasWriter(resources, runner, post)
        self._dealer = Dealer(resources)
        self._sweeper = Sweeper(resources, runner, post) if runner.version > 1 else None
        self._proofreader: Proofreader | None = None
        self._overlaps_until = 0
        post.on_shown, post.on_edit, post.on_unanswered = self._shown, self._editing, self._watch
        self._page_writer.on_read = self._found_right

    @property
    def shows_decision(self) -> bool:
        return self._post.shown_step == self._runner.table.step

    @property
    def may_move(self) -> bool:
        return self._post.reposting.copies.ready_at <= elapsed()

    def changed(self, before: AnyTable, elsewhere: bool) -> None:
        if elsewhere and self._runner.is_shared:
            self._overlaps_until = elapsed() + OVERLAP_LINGERS
        self._post.note_change(before, elsewhere)
        self.wake()

    def wake(self) -> None:
        if not self._page_writer.answers_due:
            self._page_writer.wake()
            self._wake_the_rest()

    def _wake_the_rest(self) -> None:
        self._extras_writer.wake()
        self._dealer.follow(self._runner.table)
        if self._sweeper:
            self._sweeper.wake()

    def _shown(self) -> None:
        """The clock and the ping wait for their board."""
        self._runner.note_shown()
        if not self._page_writer.answers_due:
            self._wake_the_rest()

    def _editing(self, edit: Edit) -> None:
        if self._proofreader:
            self._proofreader.note_edit(edit)
        # Another process's edit may still be on its way, and nothing would draw a final page again.
        if edit.is_final and elapsed() < self._overlaps_until:
            self._watch(edit)

    def _watch(self, edit: Edit) -> None:
        if not self._proofreader:
            self._proofreader = Proofreader(self.resources, self._runner, self._post, self.wake)
        self._proofreader.watch(edit)

    def _found_right(self, message: Json) -> None:
        if self._sweeper:
            self._sweeper.stand_down()
        own = {
            plain_emoji(each["emoji"]["name"]) for each in message.get("reactions") or () if each.get("me")
        }
        self.reactions_lost(int(message["id"]), self._runner.table.game.reactions.keys() - own)

    # What the gateway tells.

    def recheck(self, after_outage: bool = False) -> None:
        """Events may have been missed, so the page may lag behind the table or have been deleted."""
        self._post.note_unheard()
        if after_outage:
            self._post.note_turn_unseen()
            self._page_writer.was_deaf = True
        self._post.note_granted(permissions.ASKED_FOR)
        self.resources.tasks.call_in_turn(self._try_again)

    def access_changed(self, granted: discord.Permissions = permissions.ASKED_FOR) -> None:
        self._post.note_granted(granted)
        self._try_again()

    def _try_again(self) -> None:
        self._page_writer.retry_soon()
        self._extras_writer.retry_soon()
        self.wake()

    def chatter(self, message: int) -> None:
        self._post.reposting.note_chatter(message)
        self._page_writer.retry_soon()  # With no board to press, chat is the only sign of life.
        if self._runner.table.is_lobby:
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
        is_settled = post.shown and made_at(interaction) > post.shown_at + SCREENS_CATCH_UP
        if is_settled and message == table.screen.message and screen.is_live(table):
            if json.encode(custom_id) not in json.encode(post.draw().body):
                post.note_content_unknown()
            self.wake()

    # Answering with the page.

    def __enter__(self) -> "TablePublisher":
        """Hold back other writes, as an answer is about to carry the page."""
        self._page_writer.answers_due += 1
        self._post.note_awaited()
        return self

    def __exit__(self, *_: object) -> None:
        self._page_writer.answers_due -= 1
        self.wake()

    async def answer_press(self, reply: Reply, message: int) -> None:
        """Answer with the page, if it was pressed on and is staying. Otherwise the page writer shows it."""
        post = self._post

        def is_due() -> bool:
            table = self._runner.table
            staying = table.is_lobby or post.reposting.moves_at(table, self.resources.clock()) is None
            return table.screen.message == message and staying and screen.page_kind(table) != "ending"

        async with post.writing_soon():
            if await self._answer(reply.update, is_due):
                post.keep(reply.interaction_token, message)

    async def answer_with_post(self, reply: Reply) -> bool:
        """Post the page as the answer, or leave that to the page writer. False if the member needs telling.

        A lobby that Discord will not take is closed, with a Refusal.
        """
        post = self._post

        def is_due() -> bool:
            return not self._runner.table.screen.message and screen.is_live(self._runner.table)

        async def send(page: Message) -> None:
            table = self._runner.table
            posted.append((table.screen, await reply.post(page.flagged(SILENT) if table.state else page)))

        async with post.writing_soon() as has_turn:
            table, posted = self._runner.table, list[tuple[Screen, int]]()
            # An answer has no nonce, so it would double an earlier post whose fate is unknown.
            is_own = has_turn and reply.id in (table.id, *table.handled)
            if not is_due() or not (is_own or post.status is Status.ABSENT):
                return False
            post.keep(reply.interaction_token, None)  # To say why, should no page ever come.
            if reply.is_pick:  # Its answer must go to the menu's own message.
                await reply.finish()
                return True
            if await self._answer(send, is_due):
                post.keep(reply.interaction_token, posted[0][1])
                with suppress(StoreError):  # The page writer keeps trying to record it.
                    await self._page_writer.note_posted(*posted[0])
                return True
        if self._page_writer.has_no_lobby_to_show:
            await self._runner.submit(screen.give_up)
            raise Refusal(lobby_refused(post.fallback.last_refusal))
        return False

    async def _answer(self, send: Callable[[Message], Awaitable[None]], is_due: Callable[[], bool]) -> bool:
        """A refused body leaves the interaction open, so a barer form can follow at once."""
        while is_due() and self._post.refused != self._post.view():
            try:
                with self._post.sending() as page:
                    await send(page)
            except CallFailed as failure:
                if failure.cause is not Cause.BAD_BODY:
                    break
            else:
                return True
        return False
