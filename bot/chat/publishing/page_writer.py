"""Bringing a table's pages to the channel, by comparing what is shown with what is stored."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.chat.pages.table import Recap, nonce_of, tag_of
from bot.chat.publishing.post import Post
from bot.chat.publishing.recap import recap_of
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import PRIVATE, SILENT
from bot.chat.transport.pacer import Priority
from bot.chat.transport.permissions import CANNOT_POST
from bot.chat.transport.rest import InteractionToken
from bot.tables import manners, screen
from bot.tables.runner import Runner
from bot.tables.table import SECOND, Screen
from bot.text import say

TOKEN_EDIT_GAP = SECOND // 2
LATE_BOARD = 5 * SECOND


class PageWriter(Worker):
    def __init__(self, resources: Resources, runner: Runner, display: Post) -> None:
        super().__init__(resources, runner)
        self._display = display
        self._searched = False  # The history has no trace of the post that is in doubt.
        self._compared = False  # Reading the page back did not show it to be right.
        self._with_picture = False
        self._edited_at = 0
        self._subject: int | None = None  # The job's message: the page may have another by the time it fails.
        self._overheard: tuple[Screen, int] | None = None

    @property
    def got_through(self) -> bool:
        return not (self._searched or self._compared)

    def overheard(self, message: int, tag: int | None) -> None:
        if tag == tag_of(self.runner.table):
            self._overheard = self.runner.table.screen, message
            self.wake()

    def next_job(self) -> Job | None:
        table, display = self.runner.table, self._display
        if display.answers_due or table.screen.done:
            return None
        view, message = display.view(), table.screen.message
        self._subject = message
        overheard, self._overheard = self._overheard, None
        if overheard and overheard[1] != message:
            return partial(self.note_posted, *overheard)
        turn_page = partial(self.record, partial(screen.turn_page, page=view.page))
        if view == display.refused:
            return None if view.kind in screen.LIVE else turn_page
        if message is None:
            return self._posting_job()
        if message in display.following.deleted:
            ready = self.is_time(display.following.copies.ready_at)
            return partial(self.record, partial(screen.deleted, message=message)) if ready else None
        if (due := display.following.moves_at(table, self.resources.clock())) is not None and self.is_time(
            due
        ):
            return partial(self._follow_chat, message)
        if view != display.shown:
            return self._editing_job(message)
        if view.kind not in screen.LIVE:
            return turn_page
        return partial(self.record, manners.unblock) if table.paused == "blocked" else None

    def _posting_job(self) -> Job | None:
        display = self._display
        if display.maybe_posted and not self._searched and display.permissions.read_message_history:
            return self.paced(self._search, self._priority())
        return self.paced(self._post, self._priority(), self.windows.sends)

    def _editing_job(self, message: int) -> Job | None:
        table, display = self.runner.table, self._display
        if token := display.token_for(message):
            ready = self.is_time(self._edited_at + TOKEN_EDIT_GAP)
            return partial(self._edit, message, token) if ready else None
        # With a deadline the board lags for certain, as its clock has been restarted.
        may_be_right = display.rechecking and screen.is_live(table) and not table.deadline
        if may_be_right and not self._compared and display.permissions.read_message_history:
            return self.paced(partial(self._compare, message), Priority.BACKGROUND)
        return self.paced(partial(self._edit, message), self._priority(), self.windows.edits)

    def _priority(self) -> Priority:
        table = self.runner.table
        awaited = (table.attended or table.state is None) and not self._display.rechecking
        return Priority.AWAITED if awaited else Priority.BACKGROUND

    async def _post(self) -> None:
        display, recap = self._display, await self._prepare()
        async with display.writing:
            table, in_doubt = self.runner.table, display.maybe_posted
            if not self._still_wanted(None, recap):
                return
            display.maybe_posted, self._searched = True, False
            try:
                with display.sending(recap) as page:
                    message = await self.resources.channels.post(
                        table.channel, page.flagged(SILENT), nonce_of(table)
                    )
            except CallFailed as failure:
                display.maybe_posted = in_doubt or failure.cause is Cause.PASSING
                raise
            if in_doubt:  # The nonce may have brought back an earlier attempt, with its older content.
                display.shown = None
            await self.note_posted(table.screen, message)

    async def note_posted(self, seen: Screen, message: int) -> None:
        self._searched = self._compared = False
        await self.record(partial(screen.posted, seen=seen, message=message))

    async def _search(self) -> None:
        """Look for a post whose answer was lost. Its nonce would find it too, but only for a few minutes."""
        table, recent = self.runner.table, []
        with _unless_blocked():
            recent = await self.resources.channels.own_recent(table.channel)
        self._searched = True
        for message in recent:
            if messages.tag_on(message) == tag_of(table):
                await self.note_posted(table.screen, int(message["id"]))

    async def _compare(self, message: int) -> None:
        """Read the page back, so that one which is still right is left alone."""
        display = self._display
        with _unless_blocked():
            found = await self.resources.channels.fetch(self.runner.table.channel, message)
            if display.rechecking and messages.reads_the_same(found, display.draw().body):
                display.note_shown(self.runner.table, display.view())
        self._compared = display.shown is None

    async def _edit(self, message: int, token: InteractionToken | None = None) -> None:
        display, recap = self._display, await self._prepare()
        async with display.writing:
            if not self._still_wanted(message, recap) or display.view() == display.shown:
                return
            self._edited_at, self._compared = self.resources.clock(), False
            try:
                with display.sending(recap) as page:
                    if token:
                        await token.edit_original(page)
                    else:
                        await self.resources.channels.edit(self.runner.table.channel, message, page)
            except CallFailed as failure:
                if not token or failure.cause is Cause.BAD_BODY:
                    raise
                display.grip = None  # The bot token will show whether more is wrong than the interaction.

    async def _prepare(self) -> Recap | None:
        """Get what an ending needs. A board that comes late gives its player their time back."""
        display = self._display
        if display.rechecking:
            await self.runner.refresh()  # Or a stale board could replace what another process has shown.
        table = self.runner.table
        kind = screen.page_kind(table)
        self._with_picture = kind == "ending" and display.permissions.attach_files
        if kind == "ending":
            return await recap_of(self.resources, table, self._with_picture)
        awaited = kind == "board" and table.on_turn and not table.on_turn.automatic
        if (
            awaited
            and display.shown_step != table.step
            and self.resources.clock() - table.waiting_since > LATE_BOARD
        ):
            await self.runner.submit(manners.restart_clock)
        return None

    def _still_wanted(self, message: int | None, recap: Recap | None) -> bool:
        """Whether a job still fits the table, after waiting its turn to write."""
        table = self.runner.table
        is_ending = screen.page_kind(table) == "ending"
        return table.screen.message == message and not table.screen.done and is_ending == (recap is not None)

    async def _follow_chat(self, message: int) -> None:
        self._display.following.moved(self.resources.clock())
        await self.record(partial(screen.move_down, message=message))

    async def recover(self, failure: CallFailed) -> bool:
        display, message = self._display, self._subject
        if failure.cause is Cause.MESSAGE_GONE and message:
            display.following.note_deleted(message, {message})
        elif failure.cause is Cause.UNEDITABLE and message:
            await self.record(partial(screen.move_down, message=message))
        elif failure.cause is Cause.BLOCKED and self._with_picture:
            display.lacks("attach_files")
        elif failure.cause is Cause.BLOCKED:
            await self._pause()
            return False
        else:
            return failure.cause is Cause.BAD_BODY
        return True

    async def _pause(self) -> None:
        grip, self._display.grip = self._display.grip, None
        await self.record(manners.block)
        if grip and self.runner.table.paused == "blocked":
            with suppress(CallFailed):  # A follow-up needs no permission in the channel.
                await grip.token.follow_up(messages.text(say(CANNOT_POST)).flagged(PRIVATE))


@contextmanager
def _unless_blocked() -> Iterator[None]:
    """Reading is optional: the write that follows shows whether the channel is really shut."""
    try:
        yield
    except CallFailed as failure:
        if failure.cause is not Cause.BLOCKED:
            raise
