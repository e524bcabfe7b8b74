"""When a board or lobby must be posted again: buried under chat, grown old, or deleted."""

from bot.chat.transport.rates import Window
from bot.chat.transport.snowflakes import made_at
from bot.durations import MINUTE, SECOND
from bot.tables.model.table import AnyTable
from bot.tables.steps import screen
from bot.timing import elapsed

BURIED_UNDER = 6
TOO_OLD = 50 * MINUTE  # Discord limits edits to messages over an hour old.
LEAST_GAP = 30 * SECOND
COPIES_A_MINUTE = 10
_REMEMBERED_DELETIONS = 100


class Reposting:
    """Ages are judged by Discord's time, `now`. The times that it keeps and gives are monotonic."""

    __slots__ = ("_chatter", "_moving", "copies", "deleted", "moves_from")

    def __init__(self) -> None:
        self.copies = Window(COPIES_A_MINUTE, MINUTE)
        self.deleted: tuple[int, ...] = ()
        self._chatter: tuple[int, ...] = ()  # The ids of the latest messages that are not the table's.
        self._moving: int | None = None  # The board that a change of turn found buried or old.
        self.moves_from = 0

    def note_chatter(self, message: int) -> None:
        self._chatter = (*self._chatter, message)[-BURIED_UNDER:]

    def note_deleted(self, current: int | None, ids: set[int]) -> None:
        """While a page is being posted its id is not known, so any of the ids may be it."""
        self._chatter = tuple(message for message in self._chatter if message not in ids)
        if current is None or current in ids:
            self.deleted = (*self.deleted, *([current] if current else sorted(ids)))[-_REMEMBERED_DELETIONS:]

    def note_change(self, before: AnyTable, table: AnyTable, now: int) -> None:
        if table.screen.copy != before.screen.copy:
            self.copies.use(elapsed())
        # A board moves only between turns, never under a thumb.
        if table.turn_number != before.turn_number and screen.page_kind(table) == "board":
            ripe = elapsed() >= self.moves_from and self._out_of_sight(table.screen.message, now)
            self._moving = table.screen.message if ripe else None

    def moves_at(self, table: AnyTable, now: int) -> int | None:
        """When the current page is to move to the foot of the channel, if it is."""
        message = table.screen.message
        if screen.follows_chat(table):
            return self.moves_from if self._out_of_sight(message, now) else None
        return 0 if message == self._moving and screen.page_kind(table) == "board" else None

    def moved(self, at: int) -> None:
        self.moves_from = at + LEAST_GAP

    def _out_of_sight(self, message: int | None, now: int) -> bool:
        if message is None:
            return False
        buried = len(self._chatter) == BURIED_UNDER and self._chatter[0] > message
        return buried or now - made_at(message) >= TOO_OLD
