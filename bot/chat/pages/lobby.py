"""The lobby, and the heading that it becomes."""

from bot.chat.pages.buttons import button_id
from bot.games.contract import AnyGame, Value
from bot.games.dice import seal_of
from bot.games.page import Button, Look, Page, dotted, lines
from bot.tables import seating
from bot.tables.players import is_computer
from bot.tables.table import AUTOMATIC_TURN, SECOND, AnyTable, Manners, Seat
from bot.text import later, listed, say, say_count

LONG_MATCH_MINUTES = 30
SEAL_DIGITS = 32  # As many as fit a phone's line.
_CLOSED = {
    "idle": later("Closed after 30 idle minutes."),
    "deserted": later("Closed: everyone left."),
}


def lobby(table: AnyTable, look: Look) -> Page:
    game, computers = table.game, len(seating.computers(table))
    seats = "\n".join(
        dotted(f"**{number + 1}** \u2002{look.names[number]}", _role(table, seat))
        for number, seat in enumerate(table.seats)
    )
    taken = say("{taken} of {seats} seats taken", taken=len(table.seats), seats=game.max_seats)
    seat_buttons = (
        Button(say("Join"), button_id("join", table.id), "lit"),
        Button(say("Leave"), button_id("leave", table.id)),
        Button(say("Start"), button_id("start", table.id, table.screen.copy), "main"),
    )
    add = Button(say("Add computer"), button_id("add", table.id, computers))
    remove = Button(say("Remove computer"), button_id("remove", table.id, computers))
    return Page(
        (
            f"## {game.name}\n{say(game.pitch)}\n-# {_setup(table)}",
            lines(seats, f"-# {taken} · {_length(table)}", _left_out(table, look)),
        ),
        (seat_buttons, (add, remove) if computers else (add,)),
        _seal(table),
    )


def _left_out(table: AnyTable, look: Look) -> str:
    if not table.left_out:
        return ""
    names = listed(look.names[-len(table.left_out) :])
    return "-# " + say("Not carried over from the last match: {names}. Join takes a free seat.", names=names)


def _role(table: AnyTable, seat: Seat) -> str:
    return say("computer") if is_computer(seat.player) else say("host") if seat.player == table.host else ""


def heading(table: AnyTable, look: Look) -> Page:
    title = table.game.name
    if table.state is None:
        assert table.ending
        why = say(_CLOSED.get(table.ending.why, later("Closed before it started.")))
        return Page(
            (f"**{title}** · {why}\n-# " + say("`/{game} start` opens a new table.", game=table.game_key),)
        )
    return Page(
        (f"## {title}\n{listed(look.names[: len(table.seats)])}\n-# {_setup(table)}",),
        small_print=_seal(table),
    )


def _setup(table: AnyTable) -> str:
    return setup_in_words(table.game, table.options, table.manners)


def setup_in_words(game: AnyGame, options: Value, manners: Manners) -> str:
    clock = say_count("{count} second to decide", "{count} seconds to decide", manners.clock)
    pace = say("everyone starts on Auto") if manners.pace == "auto" else ""
    return dotted(game.describe(options), clock if manners.clock else say("no clock"), pace)


def _length(table: AnyTable) -> str:
    seats, automatic = max(len(table.seats), table.game.min_seats), AUTOMATIC_TURN / SECOND
    by_hand = 0 if table.manners.pace == "auto" else seats - sum(is_computer(s.player) for s in table.seats)
    a_turn = (by_hand * table.game.seconds_a_turn + (seats - by_hand) * automatic) / seats
    minutes = max(round(table.game.mean_turns(table.options, seats) * a_turn / 60), 1)
    length = say_count(
        "about {count} minute", "about {count} minutes", minutes if minutes < 15 else 5 * round(minutes / 5)
    )
    if minutes <= LONG_MATCH_MINUTES:
        return length
    advice = later("That's a long one. To shorten it, try {shortcut}.")
    if by_hand and table.game.offers_auto:
        advice = later("That's a long one. To shorten it, try {shortcut} or `pace: auto`.")
    return f"{length}\n-# {say(advice, shortcut=say(table.game.shortcut))}"


def _seal(table: AnyTable) -> str:
    return say("Seal {seal}", seal=seal_of(table.secret)[:SEAL_DIGITS])
