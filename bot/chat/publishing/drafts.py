"""Drawing a table's current page, in the fullest form that Discord has not refused."""

import logging
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.pages import table as pages
from bot.chat.publishing.emoji import DiceEmoji
from bot.chat.publishing.fallback import NOTHING, Fallback, Part, blamed_by
from bot.chat.publishing.post import Edition, Post
from bot.chat.transport.failures import CallFailed
from bot.chat.transport.messages import Message
from bot.games.page import KEYCAPS
from bot.tables.running.runner import Runner

log = logging.getLogger(__name__)


class Draft(NamedTuple):
    """A page that is ready to be sent."""

    page: Message
    left_out: Part
    edition: Edition
    step: int


class Drafts:
    def __init__(self, runner: Runner, post: Post, emoji: DiceEmoji) -> None:
        self._runner, self._post, self._emoji = runner, post, emoji
        self.fallback = Fallback()
        self.refused: Edition | None = None  # Even in its barest form.

    @property
    def are_all_refused(self) -> bool:
        return self.refused is not None and self.refused == self._post.wanted

    def draw(self, recap: pages.Recap | None = None) -> Draft:
        edition = self._post.wanted
        page, left_out = self.fallback.best(partial(self._draw_without, recap), edition.is_final)
        return Draft(page, left_out, edition, self._runner.table.step)

    def _draw_without(self, recap: pages.Recap | None, left_out: Part) -> Message:
        pictures, names = self._emoji.pictures, True
        if left_out is not NOTHING:
            pictures, names = KEYCAPS if Part.EMOJI in left_out else pictures, Part.NAMES not in left_out
            recap = replace(recap, picture=None) if recap and Part.PICTURE in left_out else recap
        table = self._runner.table
        return pages.draw(table, pictures, recap=recap, reactions=self._post.may_react, names=names)

    def note_refused(self, draft: Draft, recap: pages.Recap | None, failure: CallFailed) -> None:
        log.warning("Discord refused a page of %r: %s", self._runner.table, failure)
        self.fallback.note_refused(draft.page, draft.left_out, failure)
        self.refused = draft.edition if self.fallback.has_refused(self.draw(recap).page) else None
        if blamed_by(failure) is Part.EMOJI:
            self._emoji.on_refused()
