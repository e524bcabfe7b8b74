"""The message that a table's current page should be, made to fit Discord's limits."""

from collections.abc import Callable, Iterator
from functools import partial
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.pages import board, ending, lobby
from bot.chat.transport import messages
from bot.chat.transport.messages import MAX_TEXT, File, Message
from bot.games.page import KEYCAPS, DiePictures, Look, Page
from bot.tables.model.names import forms
from bot.tables.model.table import AnyTable, Seat
from bot.tables.steps import screen
from bot.text import ENGLISH, Language, language_for, say, speaking

ROOM = MAX_TEXT - 200  # The rest is for small print and line breaks.
LOWEST_TAG = 1000
SHORT_NAME, SHORTEST_NAME = ending.SHORT_NAME, 9

_PAGES: dict[str, tuple[Callable[[AnyTable, Look], Page], int]] = {
    "lobby": (lobby.lobby, messages.GREEN),
    "heading": (lobby.heading, messages.GREEN),
    "board": (board.board, messages.AMBER),
    "result": (board.result, messages.GREY),
}


class Recap(Struct, frozen=True):
    """What an ending shows that the table itself does not hold."""

    number: int | None = None
    picture: File | None = None
    needs_legend: bool = False  # The picture's font lacks a name.
    tally: ending.Tally = ending.NO_STARS


def nonce_of(table: AnyTable) -> str:
    return f"{table.id:x}.{table.screen.page:x}.{table.screen.copy:x}"


def tag_of(table: AnyTable) -> int:
    """The nonce in a form that stays on the message: a component id, clear of those that Discord assigns."""
    return LOWEST_TAG + crc32(nonce_of(table).encode()) // 4


def language_of(table: AnyTable) -> Language:
    return language_for(table.language) or ENGLISH


def look_of(table: AnyTable, pictures: DiePictures = KEYCAPS) -> Look:
    shown, short, labels = forms(table.everyone, SHORT_NAME)
    notes = [_note(seat) for seat in table.seats]
    return Look(shown, notes, pictures, ROOM, short_names=short, labels=labels)


def _note(seat: Seat) -> str:
    return f" · {say('away')}" if seat.away else f" · {say('auto')}" if seat.auto else ""


def draw(
    table: AnyTable,
    pictures: DiePictures,
    plain: bool = False,
    recap: Recap | None = None,
    reactions: bool = True,
    names: bool = True,
) -> Message:
    """A `plain` page has no names, custom emoji or picture, for when Discord has refused the usual one."""
    with speaking(language_of(table)):
        return _drawn(table, pictures, plain, recap or Recap(), reactions, names)


def _drawn(
    table: AnyTable, pictures: DiePictures, plain: bool, recap: Recap, reactions: bool, names: bool
) -> Message:
    kind = screen.page_kind(table)
    picture = None if plain else recap.picture
    nameless = plain or not names
    drawing, colour = _PAGES.get(kind) or (_ending(recap, picture is not None, nameless), messages.GREEN)
    look = look_of(table, KEYCAPS if plain else pictures)
    if not reactions:
        look = replace(look, reactions=False)
    if nameless:
        numbered = [say("Player {seat}", seat=seat + 1) for seat in range(len(look.names))]
        look = replace(look, names=numbered, short_names=(), labels=())
    for smaller in _ever_smaller(table, look, nameless):
        if messages.fits(page := drawing(table, smaller)):
            break
    else:
        share = ROOM // 2 // len(page.blocks)
        page = replace(page, blocks=tuple(block[-share:] for block in page.blocks))
    # A phone shows the foot of a long message, where the winner belongs.
    return messages.card(page, colour, picture, tag_of(table), picture_first=True)


def _ending(recap: Recap, with_picture: bool, nameless: bool) -> Callable[[AnyTable, Look], Page]:
    return partial(
        ending.ending,
        number=recap.number,
        with_legend=with_picture and recap.needs_legend,
        tally=recap.tally._replace(leaders=()) if nameless else recap.tally,
    )


def _ever_smaller(table: AnyTable, look: Look, nameless: bool) -> Iterator[Look]:
    yield look
    yield replace(look, pictures=KEYCAPS)
    if not nameless:
        yield replace(
            look, pictures=KEYCAPS, names=forms(table.everyone, SHORTEST_NAME).short, short_names=()
        )
