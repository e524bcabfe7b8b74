"""The lobby, and the heading that it becomes."""

from bot.chat.pages import next_game
from bot.chat.pages.buttons import button_id
from bot.games.contract import AnyGame
from bot.games.dice import seal_of
from bot.games.page import Button, Look, Page, dotted, lines
from bot.games.state import Value
from bot.tables.model.players import is_computer
from bot.tables.model.table import AnyTable, Manners, Seat
from bot.tables.steps import changing, seating
from bot.text import later, listed, say, say_count

LONG_MATCH_MINUTES = 30
SEAL_DIGITS = 32  # As many as fit a phone's line.
_CLOSED = {
    "restored": later("Closed, as I was restored from a backup."),
    "idle": later("Closed after 30 idle minutes."),
    "deserted": later("Closed: everyone left."),
}


def lobby(table: AnyTable, look: Look) -> Page:
    game = table.game
    seats = "\n".join(
        dotted(f"**{number + 1}** \u2002{look.names[number]}", _role(table, seat))
        for number, seat in enumerate(table.seats)
    )
    taken = say("{taken} of {seats} seats taken", taken=len(table.seats), seats=game.max_seats)
    as_shown = (table.screen.copy, table.changes) if table.changes else (table.screen.copy,)
    seat_buttons = (
        Button(say("Join"), button_id("join", table.id), "lit"),
        Button(say("Leave"), button_id("leave", table.id)),
        Button(say("Start"), button_id("start", table.id, *as_shown), "main"),
    )
    table_buttons = [
        Button(say("Rules"), button_id("rules", table.id)),
        *([Button(say("Call"), button_id("call", table.id))] if table.may_call else []),
        Button(say("Add computer"), button_id("add", table.id)),
    ]
    if seating.computers(table):
        table_buttons.append(Button(say("Remove computer"), button_id("remove", table.id)))
    games = next_game.menu(table, say("Another game (the host picks)"), "game")
    changed = f"-# {say('Changed by the host, with seats kept')}" if table.changes else ""
    return Page(
        (
            lines(f"## {game.name}", say(game.pitch), f"-# {_setup(table)}", changed),
            lines(seats, f"-# {taken} · {_length(table)}", _queue(table, look), _left_out(table, look)),
        ),
        (seat_buttons, tuple(table_buttons), games),
        _seal(table),
    )


def _queue(table: AnyTable, look: Look) -> str:
    names = [look.short(len(table.seats) + place) for place in range(len(table.queued))]
    return "-# " + say("Queued for a free seat: {names}", names=listed(names)) if names else ""


def _left_out(table: AnyTable, look: Look) -> str:
    if not table.left_out:
        return ""
    names = listed(look.names[-len(table.left_out) :])
    return "-# " + say(
        "Not carried over from the last match: {names}. {Join} takes a free seat.", names=names
    )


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
    """With any advice for a table of this size."""
    game, minutes = table.game, next_game.minutes_for(table, changing.setup_of(table))
    too_long = later("That's a long one. To shorten it, try {shortcut}.")
    if game.offers_auto and table.manners.pace != "auto":
        too_long = later("That's a long one. To shorten it, try {shortcut} or `pace: auto`.")
    advice = (
        say(too_long, shortcut=say(game.shortcut)) if minutes > LONG_MATCH_MINUTES else "",
        game.advice(table.options, len(table.seats)),
    )
    return lines(next_game.in_words(minutes), *(f"-# {each}" for each in advice if each))


def _seal(table: AnyTable) -> str:
    return say("Seal {seal}", seal=seal_of(table.secret)[:SEAL_DIGITS])
