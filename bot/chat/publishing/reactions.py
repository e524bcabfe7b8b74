"""Which of the bot's own reactions a board still needs, at first and after they have been cleared."""

from collections.abc import Iterable

from bot.tables.model.table import AnyTable

# Whole sets that are put back at once. After that it is one a turn, or a bot that clears them would loop.
SPARE_SETS = 3
_SAME_LETTER = str.maketrans({"\ufe0e": None, "\ufe0f": None, "🅰": "🇦", "🅱": "🇧"})


def plain_emoji(name: str | None) -> str:
    """One spelling for the forms of a letter that keyboards offer."""
    return (name or "").translate(_SAME_LETTER)


class OwnReactions:
    __slots__ = ("_lost", "_message", "_missing", "_spare", "_turn_number")

    def __init__(self) -> None:
        self._message: int | None = None
        self._missing: tuple[str, ...] = ()
        self._lost: tuple[str, ...] = ()
        self._spare = self._turn_number = 0

    def next_missing(self, table: AnyTable) -> str | None:
        self._follow(table)
        if self._lost and (cost := len({*self._lost} - {*self._missing})) <= self._spare:
            self._missing = tuple(each for each in table.reactions if each in self._missing + self._lost)
            self._lost, self._spare = (), self._spare - cost
        return self._missing[0] if self._missing else None

    def note_added(self, message: int, emoji: str) -> None:
        if message == self._message:
            self._missing = tuple(each for each in self._missing if each != emoji)

    def note_refused(self, message: int, for_now: bool) -> None:
        if message == self._message:
            self._missing, self._lost = (), self._missing if for_now else ()
            self._spare //= 2  # Or every press that claims access would cost another refusal.

    def note_lost(self, table: AnyTable, emoji: Iterable[str]) -> None:
        self._follow(table)
        lost = {*self._lost, *emoji}
        self._lost = tuple(each for each in table.reactions if each in lost)

    def _follow(self, table: AnyTable) -> None:
        wanted = table.reactions
        if table.screen.message != self._message:
            self._message, self._lost, self._spare = table.screen.message, (), SPARE_SETS * len(wanted)
            self._missing = () if table.screen.has_reactions else tuple(wanted)
        if table.turn_number != self._turn_number:
            self._turn_number, self._spare = table.turn_number, max(self._spare, len(wanted))
