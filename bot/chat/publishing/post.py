"""What this process knows of the message that carries a table's current page."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import discord

from bot.chat.pages import table as pages
from bot.chat.publishing.reposting import Reposting
from bot.chat.publishing.resources import Resources
from bot.chat.transport import permissions
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Message
from bot.chat.transport.rest import InteractionToken
from bot.tables import screen
from bot.tables.runner import Runner
from bot.tables.table import MINUTE, AnyTable

TOKEN_LIFE = 14 * MINUTE


class View(NamedTuple):
    """Names one drawing of a page; two that are equal look the same."""

    page: int
    copy: int
    kind: screen.PageKind
    revision: int


class LatestPress(NamedTuple):
    """The latest press on a message, through whose token it can be edited."""

    token: InteractionToken
    message: int
    until: int


class Post:
    def __init__(self, resources: Resources, runner: Runner) -> None:
        self._resources, self._runner = resources, runner
        # Writes take turns, and each draws the table as it then is, so the newest always lands last.
        self.writing = asyncio.Lock()
        self.following = Reposting()
        self.permissions: discord.Permissions = permissions.ASKED_FOR
        self.grip: LatestPress | None = None
        self.revision = 0
        self.answers_due = 0  # Each will carry the page, so no other write is needed meanwhile.
        self.shown: View | None = None
        self.shown_step: int | None = None
        self.refused: View | None = None  # Even in its plain form.
        self.maybe_posted = runner.table.screen.message is None
        self.rechecking = False  # Nothing is known to be wrong, so there is no hurry.
        self.on_shown: Callable[[], None] | None = None
        self._plain_page: int | None = None
        self._refused_body: Message | None = None

    @property
    def may_react(self) -> bool:
        return self.permissions.add_reactions and self.permissions.read_message_history

    def view(self) -> View:
        table = self._runner.table
        kind = screen.page_kind(table)
        return View(table.screen.page, table.screen.copy, kind, self.revision if kind in screen.LIVE else 0)

    def draw(self, recap: pages.Recap | None = None) -> Message:
        table = self._runner.table
        plain = table.screen.page == self._plain_page
        return pages.draw(table, self._resources.emoji.pictures, plain, recap, self.may_react)

    @contextmanager
    def sending(self, recap: pages.Recap | None = None) -> Iterator[Message]:
        """Gives the page to send. Unless the block completes, what is on screen counts as unknown."""
        table, view, page = self._runner.table, self.view(), self.draw(recap)
        self.shown = None
        try:
            if page == self._refused_body:
                raise CallFailed(Cause.BAD_BODY, "not sent again")
            yield page
        except CallFailed as failure:
            if failure.cause is Cause.BAD_BODY:
                self.refused = view if view.page == self._plain_page else None
                self._plain_page, self._refused_body = view.page, page
            raise
        self.note_shown(table, view)

    def note_shown(self, table: AnyTable, view: View) -> None:
        self.shown, self.rechecking = view, False
        if view.kind == "board":
            self.shown_step = table.step
        if self.on_shown and not self.answers_due:
            self.on_shown()

    def keep(self, token: InteractionToken, message: int) -> None:
        self.grip = LatestPress(token, message, self._resources.clock() + TOKEN_LIFE)

    def token_for(self, message: int) -> InteractionToken | None:
        grip = self.grip
        return (
            grip.token if grip and grip.message == message and self._resources.clock() < grip.until else None
        )

    def lacks(self, permission: str) -> None:
        """Go on without an optional permission until something says that it is back."""
        self.permissions = self.permissions & ~discord.Permissions(**{permission: True})
