"""The message that a table's current page should be, made to fit Discord's limits."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from msgspec import Struct, field
from msgspec.structs import replace

from bot.chat.pages import board, ending, lobby, scoreboard
from bot.chat.transport import messages
from bot.chat.transport.messages import MAX_TEXT, File, Message
from bot.games.page import KEYCAPS, DiePictures, Look, Page
from bot.tables.model.names import forms
from bot.tables.model.table import AnyTable, Seat
from bot.tables.steps import screen
from bot.text import ENGLISH, Language, language_for, say, speaking

ROOM = MAX_TEXT - 200  # The rest is for small print and line breaks.
LOWEST_TAG = 1000
SHORTEST_NAME = 9

Drawing = Callable[[AnyTable, Look], Page]


def _board(table: AnyTable, look: Look) -> Page:
    return (scoreboard.scoreboard if table.is_racing else board.board)(table, look)


_PAGES: dict[str, tuple[Drawing, int]] = {
    "lobby": (lobby.lobby, messages.GREEN),
    "heading": (lobby.heading, messages.GREEN),
    "board": (_board, messages.AMBER),
    "result": (board.result, messages.GREY),
}


class Recap(Struct, frozen=True):
    """What an ending shows that the table itself does not hold."""

    number: int | None = None
    picture: File | None = None
    needs_legend: bool = False  # The picture's font lacks a name.
    tally: ending.Tally = field(default_factory=ending.Tally)


def nonce_of(table: AnyTable) -> str:
    return f"{table.id:x}.{table.screen.page:x}.{table.screen.copy:x}"


def tag_of(table: AnyTable) -> int:
    """The nonce in a form that stays on the message: a component id, clear of those that Discord assigns."""
    return LOWEST_TAG + crc32(nonce_of(table).encode()) // 4


def language_of(table: AnyTable) -> Language:
    return language_for(table.language) or ENGLISH


def look_of(table: AnyTable, pictures: DiePictures = KEYCAPS) -> Look:
    shown, short, labels = forms(table.everyone, ending.SHORT_NAME)
    notes = [_note(seat) for seat in table.seats]
    return Look(shown, notes, pictures, ROOM, short_names=short, labels=labels)


def _note(seat: Seat) -> str:
    return f" · {say('away')}" if seat.away else f" · {say('auto')}" if seat.auto else ""


def draw(
    table: AnyTable,
    pictures: DiePictures,
    recap: Recap | None = None,
    reactions: bool = True,
    names: bool = True,
) -> Message:
    """Without `names`, for when Discord has refused them, players go by their seats' numbers."""
    recap = recap or Recap()
    drawing, colour = _PAGES.get(screen.page_kind(table)) or (_ending(recap, names), messages.GREEN)
    with speaking(language_of(table)):
        look = replace(look_of(table, pictures), reactions=reactions)
        if not names:
            numbered = [say("Player {seat}", seat=seat + 1) for seat in range(len(look.names))]
            look = replace(look, names=numbered, short_names=(), labels=())
        page = _fitted(drawing, table, look, names)
    # A phone shows the foot of a long message, where the winner belongs.
    return messages.card(page, colour, recap.picture, tag_of(table), picture_first=True)


def _ending(recap: Recap, names: bool) -> Drawing:
    return partial(
        ending.ending,
        number=recap.number,
        with_legend=recap.picture is not None and recap.needs_legend,
        tally=recap.tally if names else recap.tally._replace(leaders=()),
    )


def _fitted(drawing: Drawing, table: AnyTable, look: Look, names: bool) -> Page:
    """A page that is too long loses its custom emoji, then the ends of its names, then some of its text."""
    if messages.fits(page := drawing(table, look)):
        return page
    look = replace(look, pictures=KEYCAPS)
    if messages.fits(page := drawing(table, look)):
        return page
    if names:
        page = drawing(table, replace(look, names=forms(table.everyone, SHORTEST_NAME).short, short_names=()))
    share = ROOM // 2 // len(page.blocks)
    return page if messages.fits(page) else replace(page, blocks=tuple(each[-share:] for each in page.blocks))
