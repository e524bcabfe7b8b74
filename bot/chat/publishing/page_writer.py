"""Bringing a table's pages to the channel, by comparing what is shown with what is stored."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot.chat.pages.table import Recap, nonce_of, tag_of
from bot.chat.publishing.post import Edition, Post, Status
from bot.chat.publishing.recap import recap_of
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.sender import Sender
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import PRIVATE, SILENT, Json
from bot.chat.transport.pacer import Priority
from bot.chat.transport.permissions import CANNOT_POST
from bot.chat.transport.rest import InteractionToken
from bot.chat.transport.snowflakes import made_at
from bot.durations import SECOND
from bot.tables.model.table import Screen
from bot.tables.running.runner import Runner
from bot.tables.steps import manners, match, screen
from bot.text import say
from bot.timing import elapsed

TOKEN_EDIT_GAP = SECOND // 2
SCOREBOARD_GAP = 3 * SECOND
LONGEST_EDIT_WAIT = 10 * SECOND
CLOCK_SLACK = 3 * SECOND


def lobby_refused(failure: CallFailed | None) -> str:
    return say(
        "Discord refused to show the lobby (error {code}), so no table is open. "
        "Try again; if it keeps happening, a moderator can check this server's AutoMod rules.",
        code=failure.code or failure.status if failure else 0,
    )


class PageWriter(Worker):
    def __init__(
        self,
        resources: Resources,
        runner: Runner,
        post: Post,
        sender: Sender,
        on_read: Callable[[Json], None],
    ) -> None:
        super().__init__(resources, runner)
        self.post, self.sender, self._on_read = post, sender, on_read
        self.answers_due = 0  # Each will carry the page, so no other write is needed meanwhile.
        self.was_deaf = False  # Reactions may have been missed, and the table has yet to be told.
        self._with_picture = False
        self._doubted_picture = False  # Attach Files is only guessed to be what was missing.
        self._edited_at = -SCOREBOARD_GAP
        self._subject: Screen = runner.table.screen  # The job's: the table may have moved on when it fails.
        self._overheard: list[tuple[Screen, int]] = []  # An answer and a post may both have landed.

    @property
    def got_through(self) -> bool:
        return self.post.status not in (Status.NOT_FOUND, Status.LAGGING)

    @property
    def has_no_lobby_to_show(self) -> bool:
        """Whether Discord has refused the lobby in every form, and no copy of it stands."""
        table = self.runner.table
        is_unseen = table.is_lobby and not (table.screen.message or table.screen.litter)
        return is_unseen and self.sender.drafts.are_all_refused

    def overheard(self, message: int, tag: int | None) -> None:
        if tag == tag_of(self.runner.table):
            self._overheard.append((self.runner.table.screen, message))
            self.wake()

    def next_job(self) -> Job | None:
        table, post = self.runner.table, self.post
        if self.answers_due or table.screen.done:
            return None
        was_deaf, self.was_deaf = self.was_deaf, False
        if was_deaf and match.may_miss_reactions(table):
            return partial(self.record, match.note_missed_reactions)
        wanted, message, self._subject = post.wanted, table.screen.message, table.screen
        while self._overheard:
            seen, copy = self._overheard.pop(0)
            if copy != message:
                return partial(self.note_posted, seen, copy)
        if self.sender.drafts.are_all_refused:
            if wanted.is_final:
                return partial(self._turn_page, wanted.page)
            return self._close_lobby if self.has_no_lobby_to_show else None
        if message is None:
            return self._posting_job()
        if message in post.reposting.deleted:
            ready = self.is_time(post.reposting.copies.ready_at)
            return partial(self.record, partial(screen.deleted, message=message)) if ready else None
        if (due := post.reposting.moves_at(table, self.resources.clock())) is not None and self.is_time(due):
            return partial(self._move_down, message)
        if self._is_resting(wanted):
            return None
        if not self.sender.is_up_to_date():
            return self._editing_job(message)
        if wanted.is_final:
            return partial(self._turn_page, wanted.page)
        return partial(self.record, manners.unblock) if table.paused == "blocked" else None

    def _is_resting(self, wanted: Edition) -> bool:
        """A scoreboard changes with every racer's turn, so its edits are gathered."""
        is_scoreboard = wanted.kind == "board" and self.runner.table.is_racing
        return is_scoreboard and not self.is_time(self._edited_at + SCOREBOARD_GAP)

    def _posting_job(self) -> Job | None:
        if self.post.status is Status.IN_DOUBT and self.post.permissions.read_message_history:
            return self.paced(self._search, self._priority())
        return self.paced(self._post, self._priority(), self.windows.sends)

    def _editing_job(self, message: int) -> Job | None:
        table, post = self.runner.table, self.post
        if token := post.token_for(message):
            ready = self.is_time(self._edited_at + TOKEN_EDIT_GAP)
            return partial(self._edit, message, token) if ready else None
        # With a deadline the board lags for certain, as its clock is to be restarted.
        may_be_right = post.status is Status.UNCHECKED and screen.is_live(table) and not table.deadline
        if may_be_right and post.permissions.read_message_history:
            return self.paced(partial(self._compare, message), Priority.BACKGROUND)
        return self.paced(partial(self._edit, message), self._priority(), self.windows.edits)

    def _priority(self) -> Priority:
        table, at_leisure = self.runner.table, self.post.status in (Status.UNCHECKED, Status.LAGGING)
        awaited = (table.attended or table.state is None) and not at_leisure
        return Priority.AWAITED if awaited else Priority.BACKGROUND

    async def _post(self) -> None:
        post, recap = self.post, await self._prepare()
        await self.turn_to_send()
        async with self.sender.writing:
            table, in_doubt = self.runner.table, post.status is not Status.ABSENT
            if not self._still_wanted(None, recap):
                return
            self._subject, sent_at = table.screen, self.resources.clock()
            if table.is_racing:
                self._edited_at = elapsed()
            call = partial(self.resources.channels.post, table.channel, nonce=nonce_of(table))
            message = await self.sender.send(lambda page: call(page.flagged(SILENT)), recap)
            if in_doubt or made_at(message) < sent_at - CLOCK_SLACK:
                post.note_content_unknown()  # The nonce may have brought back an earlier message.
            await self.note_posted(table.screen, message)

    async def note_posted(self, seen: Screen, message: int) -> None:
        await self.record(partial(screen.posted, seen=seen, message=message))

    async def _search(self) -> None:
        """Look for a post whose answer was lost. Its nonce would find it too, but only for a few minutes."""
        table, recent = self.runner.table, []
        await self.turn_to_send()
        with _unless_blocked():
            recent = await self.resources.channels.own_recent(table.channel)
        self.post.note_not_found()
        for message in recent:
            if messages.tag_on(message) == tag_of(table):
                await self.note_posted(table.screen, int(message["id"]))

    async def _compare(self, message: int) -> None:
        """Read the page back, so that one which is still right is left alone."""
        post = self.post
        await self.turn_to_send()
        with _unless_blocked():
            found = await self.resources.channels.fetch(self.runner.table.channel, message)
            draft = self.sender.drafts.draw()
            if post.status is Status.UNCHECKED and messages.reads_the_same(found, draft.page.body):
                self._on_read(found)
                self.sender.note_shown(draft)
        post.note_lagging()

    async def _edit(self, message: int, token: InteractionToken | None = None) -> None:
        post, recap = self.post, await self._prepare()
        if not token:
            await self.turn_to_send()
        async with self.sender.writing:
            if not self._still_wanted(message, recap) or self.sender.is_up_to_date():
                return
            self._edited_at = elapsed()
            by_bot_token = partial(self.resources.channels.edit, self.runner.table.channel, message)
            try:
                await self.sender.send(token.edit_original if token else by_bot_token, recap)
            except CallFailed as failure:
                if not token or failure.cause is Cause.BAD_BODY:
                    raise
                post.drop_token()  # The bot token will show whether more is wrong than the interaction.

    async def _prepare(self) -> Recap | None:
        """Bring the table up to date, and get what an ending needs."""
        if self.post.status not in (Status.POSTED, Status.ABSENT):
            await self.runner.refresh()  # Or a stale board could replace what another process has shown.
        table = self.runner.table
        kind = screen.page_kind(table)
        self._with_picture = kind == "ending" and self.post.permissions.attach_files
        if kind == "ending":
            return await recap_of(self.resources, table, self._with_picture)
        if kind == "board":
            await self.runner.turn_clock.prepare_to_show()
        return None

    def _still_wanted(self, message: int | None, recap: Recap | None) -> bool:
        """Whether a job still fits the table, after waiting its turn to write."""
        table = self.runner.table
        is_ending = screen.page_kind(table) == "ending"
        return table.screen.message == message and not table.screen.done and is_ending == (recap is not None)

    async def _turn_page(self, page: int) -> None:
        await self.record(partial(screen.turn_page, page=page))

    async def _move_down(self, message: int) -> None:
        self.post.reposting.moved(elapsed())
        await self.record(partial(screen.move_down, message=message))

    async def recover(self, failure: CallFailed) -> bool:
        post, message = self.post, self._subject.message
        if failure.cause is Cause.MESSAGE_GONE and message:
            post.reposting.note_deleted(message, {message})
        elif failure.cause is Cause.MESSAGE_GONE:  # The nonce belongs to a message since deleted.
            await self.record(partial(screen.new_copy, seen=self._subject))
            return post.reposting.copies.ready_at <= elapsed()
        elif message and self._needs_new_message(failure):
            await self._move_down(message)
        elif failure.cause is Cause.BLOCKED and self._with_picture:
            post.lacks("attach_files")
            self._doubted_picture = True
        elif failure.cause is Cause.BLOCKED:
            await self._pause()
            return False
        else:
            return failure.cause is Cause.BAD_BODY
        return True

    def _needs_new_message(self, failure: CallFailed) -> bool:
        is_held_up = failure.cause is Cause.PASSING and failure.retry_after > LONGEST_EDIT_WAIT
        return failure.cause is Cause.UNEDITABLE or (
            is_held_up and self.post.reposting.moves_from <= elapsed()
        )

    async def _pause(self) -> None:
        if self._doubted_picture:
            self.post.note_granted(self.post.permissions | discord.Permissions(attach_files=True))
            self._doubted_picture = False
        token = self.post.drop_token()
        await self.record(manners.block)
        if self.runner.table.paused == "blocked":
            await _tell(token, say(CANNOT_POST))

    async def _close_lobby(self) -> None:
        await self.record(screen.give_up)
        await _tell(self.post.drop_token(), lobby_refused(self.sender.drafts.fallback.last_refusal))


async def _tell(token: InteractionToken | None, words: str) -> None:
    """A follow-up needs no permission in the channel."""
    if token:
        with suppress(CallFailed):
            await token.follow_up(messages.text(words).flagged(PRIVATE))


@contextmanager
def _unless_blocked() -> Iterator[None]:
    """Reading is optional: the write that follows shows whether the channel is really shut."""
    try:
        yield
    except CallFailed as failure:
        if failure.cause is not Cause.BLOCKED:
            raise
