"""What one member may send, apart from moves, which turn-taking already bounds."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.chat.transport.rates import Bucket
from bot.chat.transport.recent import Recent
from bot.errors import Refusal
from bot.text import say
from bot.timing import Clock

MEMBER_BURST, MEMBER_RATE = 60, 5
REPORTS_AT_ONCE = 3


class Allowances:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._buckets = Recent(4096, partial(Bucket, MEMBER_BURST, MEMBER_RATE))
        self._reports: list[int] = []  # A member for each report that is being made.

    def take(self, member: int) -> bool:
        return self._buckets[member].take(self._clock())

    def give_back(self, member: int) -> None:
        self._buckets[member].give_back()

    @contextmanager
    def reporting(self, member: int) -> Iterator[None]:
        """Bound one member's share of the slow work: standings, pictures and files."""
        if self._reports.count(member) >= REPORTS_AT_ONCE:
            raise Refusal(say("I'm still working on what you asked before. Try again when that has come."))
        self._reports.append(member)
        try:
            yield
        finally:
            self._reports.remove(member)
