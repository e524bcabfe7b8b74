"""What this process knows of the message that carries a table's current page."""

from enum import Enum, auto
from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.chat.publishing.reposting import Reposting
from bot.chat.transport import permissions
from bot.chat.transport.rest import InteractionToken
from bot.tables.model.table import AnyTable
from bot.tables.running.runner import Runner
from bot.tables.steps import screen
from bot.timing import Clock


class Status(Enum):
    ABSENT = auto()  # There is no message: post one.
    IN_DOUBT = auto()  # A post may have landed whose id is not stored: look for it.
    NOT_FOUND = auto()  # The history has no trace of it: post again, with the same nonce.
    POSTED = auto()  # Edit it whenever it differs from the table.
    UNCHECKED = auto()  # Events may have been missed: read it back, in no hurry.
    LAGGING = auto()  # Reading did not show it to be right: edit it, in no hurry.


class Edition(NamedTuple):
    """Names one drawing of a page; two that are equal look the same."""

    page: int
    copy: int
    kind: screen.PageKind
    revision: int

    @property
    def is_final(self) -> bool:
        return self.kind not in screen.LIVE


class Post:
    """It makes no call. What it knows changes only through the `note_…` methods."""

    def __init__(self, runner: Runner, clock: Clock) -> None:
        self._runner, self._clock = runner, clock
        self.status = Status.UNCHECKED if runner.table.screen.message else Status.IN_DOUBT
        self.shown: Edition | None = None  # None if that is not known.
        self.shown_step: int | None = None
        self.reposting = Reposting()
        self.permissions: discord.Permissions = permissions.ASKED_FOR
        self._revision = 0
        # The latest press, through whose token its message can be edited.
        self._token: InteractionToken | None = None
        self._pressed: int | None = None

    @property
    def wanted(self) -> Edition:
        """What the message should show, by the table as it is now."""
        table = self._runner.table
        kind = screen.page_kind(table)
        revision = self._revision if kind in screen.LIVE else 0
        return Edition(table.screen.page, table.screen.copy, kind, revision)

    @property
    def may_react(self) -> bool:
        return self.permissions.add_reactions and self.permissions.read_message_history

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
        self.reposting.note_change(before, table, self._clock())

    def note_posting(self) -> None:
        self.status = Status.IN_DOUBT

    def note_not_posted(self) -> None:
        if self.status is Status.IN_DOUBT:
            self.status = Status.ABSENT

    def note_shown(self, edition: Edition, step: int) -> None:
        self.shown = edition
        self.note_awaited()
        if edition.kind == "board":
            self.shown_step = step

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

    def keep_token(self, token: InteractionToken, message: int | None) -> None:
        self._token, self._pressed = token, message

    def token_for(self, message: int) -> InteractionToken | None:
        return self._token if self._token and self._token.is_alive and self._pressed == message else None

    def drop_token(self) -> InteractionToken | None:
        token, self._token = self._token, None
        return token

    def note_granted(self, granted: discord.Permissions) -> None:
        self.permissions = granted

    def lacks(self, permission: str) -> None:
        """Go on without an optional permission until something says that it is back."""
        self.permissions = self.permissions & ~discord.Permissions(**{permission: True})
