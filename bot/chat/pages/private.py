"""Hints and private views: what one member sees of a match."""

from msgspec.structs import replace

from bot.chat.pages import racer
from bot.chat.pages import run as run_pages
from bot.chat.pages.board import as_moves
from bot.chat.pages.buttons import button_id
from bot.chat.pages.table import look_of
from bot.chat.transport import messages
from bot.games.page import DiePictures, Page
from bot.games.state import seen_by
from bot.tables.model.run import AnyRun
from bot.tables.model.table import AnyTable
from bot.tables.steps import rights


def view(table: AnyTable, seat: int | None, name: str, pictures: DiePictures) -> messages.Message:
    """One of the game's views, for a seat or an onlooker."""
    seen = seen_by(rights.require_match(table), seat)
    return _card(table, table.game.view(seen, seat, name, look_of(table, pictures)), messages.AMBER)


def hint(table: AnyTable, pictures: DiePictures) -> messages.Message:
    """For the seat on turn."""
    state = rights.require_match(table)
    return _card(table, table.game.hint(seen_by(state, state.turn), look_of(table, pictures)), messages.GREY)


def run_view(table: AnyTable, run: AnyRun, pictures: DiePictures) -> messages.Message:
    return run_pages.view(table.course, run, racer.frame(table, run), run_pages.look_of(pictures))


def _card(table: AnyTable, page: Page, colour: int) -> messages.Message:
    """Its controls make moves as the board's do."""
    rows = () if table.paused else as_moves(page.rows, button_id("private", table.id, table.step))
    return messages.card(replace(page, rows=rows), colour)
