"""What this process knows of the message that carries a table's current page."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.chat.pages import table as pages
from bot.chat.publishing.fallback import NOTHING, Fallback, Part, blamed_by, fingerprint
from bot.chat.publishing.reposting import Reposting
from bot.chat.publishing.resources import Resources
from bot.chat.transport import permissions
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Message
from bot.chat.transport.rest import TOKEN_LIFE, InteractionToken
from bot.games.page import KEYCAPS
from bot.tables import screen
from bot.tables.runner import Runner
from bot.tables.table import AnyTable
from bot.tables.timing import elapsed

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1


class Status(Enum):
    ABSENT = auto()  # There is no message: post one.
    IN_DOUBT = auto()  # A post may have landed whose id is not stored: look for it.
    NOT_FOUND = auto()  # The history has no trace of it: post again, with the same nonce.
    POSTED = auto()  # Edit it whenever it differs from the table.
    UNCHECKED = auto()  # Events may have been missed: read it back, in no hurry.
    LAGGING = auto()  # Reading did not show it to be right: edit it, in no hurry.


class View(NamedTuple):
    """Names one drawing of a page; two that are equal look the same."""

    page: int
    copy: int
    kind: screen.PageKind
    revision: int


class Edit(NamedTuple):
    message: int
    page: Message
    is_final: bool


class LatestPress(NamedTuple):
    """The latest press on a message, through whose token it can be edited."""

    token: InteractionToken
    message: int | None
    until: int


class Post:
    """Its status, and what it shows, change only through the `note_…` methods and `sending`."""

    def __init__(self, resources: Resources, runner: Runner) -> None:
        self.resources, self._runner = resources, runner
        self.status = Status.UNCHECKED if runner.table.screen.message else Status.IN_DOUBT
        self.shown: View | None = None  # None if that is not known.
        self.shown_step: int | None = None
        self.shown_at = 0
        self.refused: View | None = None  # Even in its barest form.
        # Writes take turns, and each draws the table as it then is, so the newest lands last.
        self.writing = asyncio.Lock()
        self.reposting, self.fallback = Reposting(), Fallback()
        self.permissions: discord.Permissions = permissions.ASKED_FOR
        self.latest_press: LatestPress | None = None
        self.on_shown: Callable[[], None] = lambda: None
        self.on_edit: Callable[[Edit], None] = lambda edit: None
        self.on_unanswered: Callable[[Edit], None] = lambda edit: None
        self._revision = self._writes = self._fingerprint = 0
        self._differs: View | None = None

    # Drawing and writing.

    @property
    def may_react(self) -> bool:
        return self.permissions.add_reactions and self.permissions.read_message_history

    def view(self) -> View:
        table = self._runner.table
        kind = screen.page_kind(table)
        return View(table.screen.page, table.screen.copy, kind, self._revision if kind in screen.LIVE else 0)

    def draw(self, recap: pages.Recap | None = None) -> Message:
        return self._best_form(self.view(), recap)[0]

    def _best_form(self, view: View, recap: pages.Recap | None) -> tuple[Message, Part]:
        return self.fallback.best(partial(self._draw_without, recap), is_final=view.kind not in screen.LIVE)

    def _draw_without(self, recap: pages.Recap | None, left_out: Part) -> Message:
        pictures, names = self.resources.emoji.pictures, True
        if left_out is not NOTHING:
            pictures, names = KEYCAPS if Part.EMOJI in left_out else pictures, Part.NAMES not in left_out
            recap = replace(recap, picture=None) if recap and Part.PICTURE in left_out else recap
        return pages.draw(self._runner.table, pictures, recap=recap, reactions=self.may_react, names=names)

    def shows(self, view: View) -> bool:
        """Whether the message is up to date, as it also is after a change that alters nothing visible."""
        shown = self.shown
        if shown and view not in (shown, self._differs) and shown._replace(revision=view.revision) == view:
            if fingerprint(self.draw()) == self._fingerprint:
                self.note_shown(self._runner.table, view)
            else:
                self._differs = view
        return view == self.shown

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

    @contextmanager
    def sending(self, recap: pages.Recap | None = None) -> Iterator[Message]:
        """Gives the page to send. Unless the block completes, what is on screen counts as unknown."""
        table, view, before = self._runner.table, self.view(), self.status
        message, (page, left_out) = table.screen.message, self._best_form(view, recap)
        if self.fallback.has_refused(page):
            self.refused = view
            raise CallFailed(Cause.BAD_BODY, "not sent again")
        self.shown, self._writes = None, (number := self._writes + 1)
        if edit := Edit(message, page, view.kind not in screen.LIVE) if message else None:
            self.on_edit(edit)
        else:
            self.status = Status.IN_DOUBT
        try:
            yield page
        except CallFailed as failure:
            if failure.may_take_effect:
                if edit:
                    self.on_unanswered(edit)
            elif self.status is Status.IN_DOUBT and before is Status.ABSENT:
                self.status = Status.ABSENT
            if failure.cause is Cause.BAD_BODY:
                self._note_refused(page, left_out, failure)
                self.refused = view if self.fallback.has_refused(self.draw(recap)) else None
            raise
        finally:
            if crossed := number != self._writes:  # Either may have landed last, so neither counts.
                self.shown, self._writes = None, self._writes + 1
        self.fallback.note_taken(left_out)
        if not crossed:
            self.note_shown(table, view, page)

    def _note_refused(self, page: Message, left_out: Part, failure: CallFailed) -> None:
        log.warning("Discord refused a page of %r: %s", self._runner.table, failure)
        self.fallback.note_refused(page, left_out, failure)
        if blamed_by(failure) is Part.EMOJI:
            self.resources.emoji.on_refused()

    # Transitions.

    def note_change(self, before: AnyTable, elsewhere: bool) -> None:
        table = self._runner.table
        if table.screen is before.screen or replace(table, screen=before.screen) != before:
            self._revision += 1
        if table.step != before.step:
            self.note_awaited()
        if table.screen.message:
            if table.screen.message != before.screen.message:
                self.status = Status.POSTED
        elif elsewhere:
            self.status = Status.IN_DOUBT
        elif (table.screen.page, table.screen.copy) != (before.screen.page, before.screen.copy):
            self.status = Status.ABSENT
        self.reposting.note_change(before, table, self.resources.clock())

    def note_shown(self, table: AnyTable, view: View, page: Message | None = None) -> None:
        self.shown = view
        self.note_awaited()
        if page:
            self._fingerprint, self.shown_at = fingerprint(page), self.resources.clock()
        if view.kind == "board":
            self.shown_step = table.step
        self.on_shown()

    def note_awaited(self) -> None:
        """Someone is playing, so it is no longer to be checked at leisure."""
        if self.status in (Status.UNCHECKED, Status.LAGGING):
            self.status = Status.POSTED

    def note_unheard(self) -> None:
        self.status = Status.UNCHECKED if self._runner.table.screen.message else Status.IN_DOUBT
        self.shown = None

    def note_not_found(self) -> None:
        if self.status is Status.IN_DOUBT:
            self.status = Status.NOT_FOUND

    def note_lagging(self) -> None:
        if self.status is Status.UNCHECKED:
            self.status = Status.LAGGING

    def note_content_unknown(self) -> None:
        self.shown = None

    def note_turn_unseen(self) -> None:
        """The clock waits until the board has been shown again."""
        self.shown = self.shown_step = None

    # The means of writing.

    def keep(self, token: InteractionToken, message: int | None) -> None:
        self.latest_press = LatestPress(token, message, elapsed() + TOKEN_LIFE)

    def token_for(self, message: int) -> InteractionToken | None:
        press = self.latest_press
        return press.token if press and press.message == message and elapsed() < press.until else None

    def drop_token(self) -> InteractionToken | None:
        press, self.latest_press = self.latest_press, None
        return press.token if press else None

    def note_granted(self, granted: discord.Permissions) -> None:
        self.permissions = granted

    def lacks(self, permission: str) -> None:
        """Go on without an optional permission until something says that it is back."""
        self.permissions = self.permissions & ~discord.Permissions(**{permission: True})
