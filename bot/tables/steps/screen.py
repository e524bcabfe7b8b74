"""Bookkeeping of a table's messages. Each step names what it saw, so a late or repeated one is harmless."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, Literal

from msgspec.structs import replace

from bot.games.state import without
from bot.tables.model.table import LOBBY_PAGE, AnyTable, Ending, Screen
from bot.tables.steps import luck, racers

PageKind = Literal["lobby", "heading", "board", "result", "ending"]
LIVE = ("lobby", "board")  # The kinds that have buttons and keep changing.
MAX_LITTER = 20
# Stored before either is posted, so that one whose id is lost is looked for.
PING_IN_DOUBT = CALL_IN_DOUBT = 0


def page_kind(table: AnyTable) -> PageKind:
    """What the current page must show."""
    if table.screen.page == LOBBY_PAGE:
        return "lobby" if table.is_lobby else "heading"
    if table.results:
        return "result"
    return "ending" if table.ending else "board"


def is_live(table: AnyTable) -> bool:
    return page_kind(table) in LIVE


def follows_chat(table: AnyTable) -> bool:
    """Whether the page may move at any time. A board must wait for a change of turn."""
    return table.is_lobby or (table.is_racing and page_kind(table) == "board")


def posted(table: AnyTable, now: int, seen: Screen, message: int) -> AnyTable:
    """Note the message that carries a page; one that came too late is litter."""
    screen = table.screen
    if (screen.page, screen.copy) == (seen.page, seen.copy) and screen.message in (None, message):
        return _with(table, message=message)
    return table if screen.page != seen.page else _littered(table, message)


def turn_page(table: AnyTable, now: int, page: int) -> AnyTable:
    """Note that a page stands in its final form, and go on to the next."""
    if table.screen.page != page:
        return table
    kind = page_kind(table)
    if kind == "ending" or table.state is None:
        return _with(table, done=True)
    table = replace(table, results=table.results[1:]) if kind == "result" else table
    return _with(table, page=page + 1, message=None, has_reactions=False, is_lit=False)


def move_down(table: AnyTable, now: int, message: int) -> AnyTable:
    """Give up the page's message, to post it again at the foot of the channel."""
    return _littered(deleted(table, now, message), message) if table.screen.message == message else table


def deleted(table: AnyTable, now: int, message: int) -> AnyTable:
    screen = table.screen
    if screen.message == message:
        return _with(table, message=None, copy=screen.copy + 1, has_reactions=False, is_lit=False)
    ping, call = (None if extra == message else extra for extra in (screen.ping, screen.call))
    return _with(table, litter=without(screen.litter, message), ping=ping, call=call)


def new_copy(table: AnyTable, now: int, seen: Screen) -> AnyTable:
    """Give a page that has no message a new nonce."""
    screen = table.screen
    is_same = (screen.page, screen.copy, screen.message) == (seen.page, seen.copy, None)
    return _with(table, copy=screen.copy + 1) if is_same else table


def strays_found(table: AnyTable, now: int, strays: Iterable[int]) -> AnyTable:
    return reduce(_littered, strays, table)


def reactions_added(table: AnyTable, now: int, message: int) -> AnyTable:
    return _with(table, has_reactions=True) if table.screen.message == message else table


def lit(table: AnyTable) -> AnyTable:
    return _with(table, is_lit=True)


def wiped(table: AnyTable, now: int) -> AnyTable:
    """A board that outlasts its round is replaced if reactions are lit on it, as they would hold no die."""
    message = table.screen.message
    return move_down(table, now, message) if message and table.screen.is_lit else table


def pinged(table: AnyTable, now: int, turn_number: int | None, message: int | None) -> AnyTable:
    return _with(table, pinged_turn=turn_number, ping=message)


def stray_unless_its_ping(table: AnyTable, now: int, message: int) -> AnyTable:
    """A ping or call is litter, unless it is the table's own ping or may turn out to be."""
    return table if table.screen.ping in (message, PING_IN_DOUBT) else _littered(table, message)


def called(table: AnyTable, now: int, message: int) -> AnyTable:
    """Note a call for players, which replaces the lobby's last."""
    if (last := table.screen.call) and last != message:
        table = _littered(table, last)
    return _with(table if message == CALL_IN_DOUBT else night_called(table, now), call=message)


def calling_the_night(table: AnyTable, now: int) -> AnyTable:
    return _with(table, call=CALL_IN_DOUBT) if owes_a_call(table) else table


def night_called(table: AnyTable, now: int) -> AnyTable:
    night = table.night
    return replace(table, night=replace(night, owes_call=False)) if night and night.owes_call else table


def owes_a_call(table: AnyTable) -> bool:
    return table.night is not None and table.night.owes_call and table.is_lobby


def call_not_found(table: AnyTable, now: int) -> AnyTable:
    return _with(table, call=None) if table.screen.call == CALL_IN_DOUBT else table


def translated(table: AnyTable, now: int, code: str) -> AnyTable:
    return table if table.language == code else replace(table, language=code)


def give_up(table: AnyTable, now: int) -> AnyTable:
    """Close the table, if it is open, with nothing more to show: its channel is beyond reach."""
    if not table.ending:
        table = luck.count_the_rest(racers.gathered(table)).ended(Ending(now, "gone"))
    return _with(table, done=True, litter=(), ping=None, call=None)


def _littered(table: AnyTable, message: int) -> AnyTable:
    return _with(table, litter=(*without(table.screen.litter, message), message)[-MAX_LITTER:])


def _with(table: AnyTable, **changes: Any) -> AnyTable:
    screen = replace(table.screen, **changes)
    return table if screen == table.screen else replace(table, screen=screen)
