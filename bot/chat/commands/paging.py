"""Reports that come in pages, and the buttons that turn them."""

from typing import NamedTuple

from bot.chat.commands.serving import Report, report
from bot.chat.inbound.call import Call
from bot.chat.inbound.presses import UNKNOWN_BUTTON
from bot.chat.transport.shortcuts import pressed_in_private
from bot.errors import Refusal
from bot.text import say

_MOST_PAGES = 10**6


class Paged(NamedTuple):
    """A list of so many items, `size` to a page. Pages count from 1."""

    size: int
    items: int | None = None  # None until it has been read.

    @property
    def last(self) -> int:
        return _MOST_PAGES if self.items is None else max(-(-self.items // self.size), 1)

    def nearest(self, page: int) -> int:
        return min(max(page, 1), self.last)

    def before(self, page: int) -> int:
        """How many items come before the nearest page."""
        return (self.nearest(page) - 1) * self.size

    def positions(self, page: int) -> range:
        return range(self.before(page) + 1, self.before(page) + self.size + 1)


def numbers(details: list[str], count: int) -> list[int]:
    """A button's details, which must be this many numbers."""
    if len(details) != count or not all(each.isdecimal() and int(each) < 2**63 for each in details):
        raise Refusal(say(UNKNOWN_BUTTON))
    return list(map(int, details))


async def turn_page(call: Call, asker: int, make: Report) -> None:
    """The asker's message turns; anyone else gets a copy of their own."""
    if asker == call.member:
        await call.reply.update(await report(call, make, public=not pressed_in_private(call.interaction)))
    else:
        await call.reply.send(await report(call, make))
