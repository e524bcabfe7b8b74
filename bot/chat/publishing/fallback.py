"""What to leave out of a page that Discord refuses: only the part at fault, and only while it is."""

from collections.abc import Callable
from enum import Flag, auto

from msgspec import json

from bot.chat.transport.failures import AUTOMOD_CODES, CallFailed
from bot.chat.transport.messages import Message
from bot.durations import MINUTE, SECOND
from bot.timing import elapsed

# How long a live page goes without trying its whole form, after each refusal of that in a row.
SPELLS = (0, 30 * SECOND, 2 * MINUTE)
_REMEMBERED_BODIES = 8


class Part(Flag):
    """In the order in which they are given up when Discord does not say which is at fault."""

    EMOJI = auto()
    PICTURE = auto()
    NAMES = auto()


NOTHING = Part(0)


def fingerprint(page: Message) -> int:
    return hash(json.encode(page.body))


def blamed_by(failure: CallFailed) -> Part:
    words = failure.words.lower()
    if failure.code in AUTOMOD_CODES:
        return Part.NAMES
    if "emoji" in words:
        return Part.EMOJI
    is_picture = failure.status == 413 or any(word in words for word in ("attachment", "media", "file"))
    return Part.PICTURE if is_picture else NOTHING


class Fallback:
    __slots__ = ("_blamed", "_refusals", "_refused", "_until", "last_refusal")

    def __init__(self) -> None:
        self.last_refusal: CallFailed | None = None
        self._refused: tuple[int, ...] = ()  # Fingerprints of bodies that are not to be sent again.
        self._blamed = NOTHING
        self._refusals = self._until = 0

    def best(self, draw: Callable[[Part], Message], is_final: bool) -> tuple[Message, Part]:
        """The fullest form that has not been refused, or else the barest, and what it leaves out."""
        if not self._refused:
            return draw(NOTHING), NOTHING
        left_out = NOTHING if is_final or elapsed() >= self._until else self._blamed
        for part in (NOTHING, self._blamed, *Part):
            left_out |= part
            if not self.has_refused(page := draw(left_out)):
                break
        return page, left_out

    def has_refused(self, page: Message) -> bool:
        return bool(self._refused) and fingerprint(page) in self._refused

    def note_refused(self, page: Message, left_out: Part, failure: CallFailed) -> None:
        self._refused = (*self._refused, fingerprint(page))[-_REMEMBERED_BODIES:]
        self._blamed, self.last_refusal = left_out | blamed_by(failure), failure
        if not left_out:
            self._until = elapsed() + SPELLS[min(self._refusals, len(SPELLS) - 1)]
            self._refusals += 1

    def note_taken(self, left_out: Part) -> None:
        self._blamed = left_out
        if left_out is NOTHING:
            self._refusals = 0
