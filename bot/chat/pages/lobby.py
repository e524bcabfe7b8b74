"""The lobby, and the heading that it becomes."""

from bot.chat.pages.buttons import button_id
from bot.games.contract import AnyGame, Value
from bot.games.dice import seal_of
from bot.games.page import Button, Look, Page, counted, listed
from bot.tables import seating
from bot.tables.players import is_computer
from bot.tables.table import AUTOMATIC_TURN, SECOND, AnyTable, Manners, Seat

LONG_MATCH_MINUTES = 30
_CLOSED = {
    "idle": "Closed after 30 idle minutes.",
    "deserted": "Closed: everyone left.",
}


def lobby(table: AnyTable, look: Look) -> Page:
    game, computers = table.game, len(seating.computers(table))
    seats = "\n".join(
        f"**{number + 1}** \u2002{look.names[number]}{_role(table, seat)}"
        for number, seat in enumerate(table.seats)
    )
    taken = f"-# {len(table.seats)} of {game.max_seats} seats taken · {_length(table)}"
    seat_buttons = (
        Button("Join", button_id("join", table.id), "lit"),
        Button("Leave", button_id("leave", table.id)),
        Button("Start", button_id("start", table.id, table.screen.copy), "main"),
    )
    add = Button("Add computer", button_id("add", table.id, computers))
    remove = Button("Remove computer", button_id("remove", table.id, computers))
    return Page(
        (f"## {game.title}\n{game.pitch}\n-# {_setup(table)}", f"{seats}\n{taken}"),
        (seat_buttons, (add, remove) if computers else (add,)),
        _seal(table),
    )


def _role(table: AnyTable, seat: Seat) -> str:
    return " · computer" if is_computer(seat.player) else " · host" * (seat.player == table.host)


def heading(table: AnyTable, look: Look) -> Page:
    title = table.game.title
    if table.state is None:
        assert table.ending
        why = _CLOSED.get(table.ending.why, "Closed before it started.")
        return Page((f"**{title}** · {why}\n-# `/{table.game_key} start` opens a new table.",))
    return Page((f"## {title}\n{listed(look.names)}\n-# {_setup(table)}",), small_print=_seal(table))


def _setup(table: AnyTable) -> str:
    return setup_in_words(table.game, table.options, table.manners)


def setup_in_words(game: AnyGame, options: Value, manners: Manners) -> str:
    clock = f"{manners.clock} seconds to decide" if manners.clock else "no clock"
    return f"{game.describe(options)} · {clock}{' · everyone starts on Auto' * (manners.pace == 'auto')}"


def _length(table: AnyTable) -> str:
    seats, automatic = max(len(table.seats), 2), AUTOMATIC_TURN / SECOND
    by_hand = 0 if table.manners.pace == "auto" else seats - sum(is_computer(s.player) for s in table.seats)
    a_turn = (by_hand * table.game.seconds_a_turn + (seats - by_hand) * automatic) / seats
    minutes = max(round(table.game.mean_turns(table.options, seats) * a_turn / 60), 1)
    length = f"about {counted(minutes if minutes < 15 else 5 * round(minutes / 5), 'minute')}"
    if minutes <= LONG_MATCH_MINUTES:
        return length
    or_auto = " or `pace: auto`" if by_hand and not table.game.has_choices else ""
    return f"{length}\n-# That's a long one. To shorten it, try {table.game.shortcut}{or_auto}."


def _seal(table: AnyTable) -> str:
    return f"The dice are sealed: {seal_of(table.secret)}"
