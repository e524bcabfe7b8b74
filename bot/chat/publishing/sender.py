"""Sending a table's current page, by whichever call, and learning from that what its message shows."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from bot.chat.pages.table import Recap
from bot.chat.publishing.drafts import Draft, Drafts
from bot.chat.publishing.fallback import fingerprint
from bot.chat.publishing.post import Post, Status
from bot.chat.publishing.proofreader import Edit, Proofreader
from bot.chat.publishing.resources import Resources
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Message
from bot.tables.running.runner import Runner

PATIENCE_SECONDS = 1

Sent = TypeVar("Sent")


class Sender:
    def __init__(
        self,
        resources: Resources,
        runner: Runner,
        post: Post,
        proofreader: Proofreader,
        on_shown: Callable[[], None],
    ) -> None:
        self._clock, self._runner, self._post = resources.clock, runner, post
        self._proofreader, self._on_shown = proofreader, on_shown
        self.drafts = Drafts(runner, post, resources.emoji)
        # Writes take turns, and each draws the table as it then is, so the newest lands last.
        self.writing = asyncio.Lock()
        self.shown_at = 0
        self._writes = self._fingerprint = 0
        self._unsent: Draft | None = None  # Drawn to be compared, and found to differ.

    @asynccontextmanager
    async def writing_soon(self) -> AsyncIterator[bool]:
        """An answer waits only a moment for its turn, and then overtakes. Gives whether it got the turn."""
        has_turn = False
        if self.writing.locked():
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    has_turn = await self.writing.acquire()
        else:
            has_turn = await self.writing.acquire()
        try:
            yield has_turn
        finally:
            if has_turn:
                self.writing.release()

    def is_up_to_date(self) -> bool:
        """It also is after a change that alters nothing visible."""
        shown, wanted = self._post.shown, self._post.wanted
        if shown and shown != wanted and shown._replace(revision=wanted.revision) == wanted:
            draft = self._draft()
            if fingerprint(draft.page) == self._fingerprint:
                self._post.note_shown(draft.edition, draft.step)
                self._on_shown()
            else:
                self._unsent = draft
        return self._post.shown == wanted

    async def send(self, call: Callable[[Message], Awaitable[Sent]], recap: Recap | None = None) -> Sent:
        """Draw the page and make the call with it. Unless that succeeds, what is on screen is unknown."""
        post, draft = self._post, self._draft(recap)
        if self.drafts.fallback.has_refused(draft.page):
            self.drafts.refused = draft.edition
            raise CallFailed(Cause.BAD_BODY, "not sent again")
        post.note_content_unknown()
        number = self._writes = self._writes + 1
        try:
            message = self._runner.table.screen.message
            sent = await (self._edit(call, draft, message) if message else self._post_anew(call, draft))
        except CallFailed as failure:
            if failure.cause is Cause.BAD_BODY:
                self.drafts.note_refused(draft, recap, failure)
            raise
        finally:
            if has_crossed := number != self._writes:  # Either may have landed last, so neither counts.
                post.note_content_unknown()
                self._writes += 1
        self.drafts.fallback.note_taken(draft.left_out)
        if not has_crossed:
            self.note_shown(draft)
        return sent

    def note_shown(self, draft: Draft) -> None:
        self._fingerprint, self.shown_at = fingerprint(draft.page), self._clock()
        self._post.note_shown(draft.edition, draft.step)
        self._on_shown()

    def _draft(self, recap: Recap | None = None) -> Draft:
        unsent, self._unsent = self._unsent, None
        return unsent if unsent and unsent.edition == self._post.wanted else self.drafts.draw(recap)

    async def _edit(self, call: Callable[[Message], Awaitable[Sent]], draft: Draft, message: int) -> Sent:
        edit = Edit(message, draft.page, draft.edition.is_final)
        self._proofreader.note_edit(edit)
        try:
            return await call(draft.page)
        except CallFailed as failure:
            if failure.may_take_effect:
                self._proofreader.watch(edit)
            raise

    async def _post_anew(self, call: Callable[[Message], Awaitable[Sent]], draft: Draft) -> Sent:
        was_absent = self._post.status is Status.ABSENT
        self._post.note_posting()
        try:
            return await call(draft.page)
        except CallFailed as failure:
            if was_absent and not failure.may_take_effect:
                self._post.note_not_posted()
            raise
