"""The lobby, and the heading that it becomes."""

from bot.chat.pages import next_game
from bot.chat.pages.board import few
from bot.chat.pages.buttons import button_id
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.dice import seal_of
from bot.games.page import Button, Look, Page, dotted, lines
from bot.games.state import Value
from bot.tables.model.players import is_computer
from bot.tables.model.table import AnyTable, Manners, Seat
from bot.tables.steps import changing, lengths, offers, seating, splitting
from bot.tables.steps.lengths import Group
from bot.text import later, listed, say, say_count

LONG_MATCH_MINUTES = 30
MOST_IN_ROWS, MOST_LISTED, MOST_QUEUED_NAMED = 8, 12, 6  # What leaves the title on a phone's screen.
SEAL_DIGITS = 32  # As many as fit a phone's line.
_CLOSED = {
    "restored": later("Closed, as I was restored from a backup."),
    "idle": later("Closed after 30 idle minutes."),
    "deserted": later("Closed: everyone left."),
}


def lobby(table: AnyTable, look: Look) -> Page:
    taken = say("{taken} of {seats} seats taken", taken=len(table.seats), seats=table.max_seats)
    as_shown = (table.screen.copy, table.setups_shown) if table.setups_shown else (table.screen.copy,)
    seat_buttons = (
        Button(say("Join"), button_id("join", table.id), "lit"),
        Button(say("Leave"), button_id("leave", table.id)),
        Button(say("Start"), button_id("start", table.id, *as_shown), "main"),
        *([Button(say("Split"), button_id("split", table.id))] if splitting.is_offered(table) else []),
    )
    calls = (
        Button(say("Call"), button_id("call", table.id)),
        Button(say("Notify me"), button_id("notify", 0)),
    )
    table_buttons = [
        Button(say("Rules"), button_id("rules", table.id)),
        *(calls if table.may_call else ()),
    ]
    if not table.is_full or seating.computers(table):
        table_buttons.append(Button(say("Add computer"), button_id("add", table.id)))
    if seating.computers(table):
        table_buttons.append(Button(say("Remove computer"), button_id("remove", table.id)))
    games = next_game.menu(table, say("Another game (the host picks)"), "game")
    return Page(
        (
            lines(
                f"## {table.title}",
                "" if table.queued else next_game.pitch_of(changing.setup_of(table)),  # It needs the room.
                _setup_as_picked(table),
                _champions(table, look),
            ),
            lines(
                _seats(table, look),
                f"-# {taken} · {_length(table)}",
                _queue(table, look),
                _left_out(table, look),
                _about_splitting(table),
            ),
        ),
        (seat_buttons, tuple(table_buttons), games),
        _seal(table),
    )


def _setup_as_picked(table: AnyTable) -> str:
    """What was fitted to the group stands out, or else that the host has changed the game."""
    offer = offers.offered_as(table.offer, table.house_rules, Group.at(table)) if table.offer else None
    if not (offer and (fitted := next_game.what_was_fitted(offer))):
        return lines(
            f"-# {_setup(table)}",
            f"-# {say('Changed by the host, with seats kept')}" if table.changes else "",
        )
    usual = (phrase for phrase in _setup(table).split(" · ") if phrase not in fitted)
    picked = say(
        "Fitted to {count} players: **{options}**", count=max(len(table.seats), 2), options=dotted(*fitted)
    )
    return f"-# {dotted(picked, *usual)}"


def _champions(table: AnyTable, look: Look) -> str:
    if not (count := len(table.champions)):
        return ""
    names = few([f"**{look.short(at)}**" for at in range(-count, 0)])
    return say_count("👑 Reigning champion: {names}", "👑 Reigning champions: {names}", count, names=names)


def _seats(table: AnyTable, look: Look) -> str:
    """A crowd is its host and the latest to come, who are the ones looking for their name."""
    if not table.seats:
        return say("**It's dice night!** The first to press {Join} is host.")
    if len(table.seats) <= MOST_IN_ROWS and not (table.queued or splitting.is_offered(table)):
        return "\n".join(
            dotted(f"**{number + 1}** \u2002{look.names[number]}", _role(table, seat))
            for number, seat in enumerate(table.seats)
        )
    host = table.seat_of(table.host) or 0
    others = [look.short(number) for number in range(len(table.seats)) if number != host]
    return lines(dotted(f"**{look.short(host)}**", say("host")), few(others, MOST_LISTED))


def _queue(table: AnyTable, look: Look) -> str:
    if not (names := [look.short(len(table.seats) + place) for place in range(len(table.queued))]):
        return ""
    queue = say("Queued for a free seat: {names}", names=few(names, MOST_QUEUED_NAMED))
    return lines(f"-# {queue}", f"-# {advice}" if (advice := _room_for_all(table)) else "")


def _room_for_all(table: AnyTable) -> str:
    """For the host. Computers give way to members whenever the game changes."""
    members = Group.at(table).members
    if members <= table.max_seats:
        return say("{Remove computer} frees a seat.")
    paces = (Manners(0), Manners(0, "together"))
    titles = (
        [pace.title_of(game) for pace in paces[: 1 + bool(game.solo)] if members <= pace.seats_for(game)[-1]]
        for game in GAMES.values()
    )
    roomy = [of_game[0] for of_game in titles if of_game]
    return (
        say("The menu has games that seat all {count}: {games}.", count=members, games=listed(roomy))
        if roomy
        else ""
    )


def _about_splitting(table: AnyTable) -> str:
    if splitting.is_under_way(table):
        return f"**{say('Dealing everyone into tables…')}**"
    if not splitting.is_offered(table):
        return ""
    if table.split == "refused":
        return say("Discord refused me a thread, so nobody has moved. I may lack **Create Public Threads**.")
    advice = say("The host can {Split} everyone into {count} tables.", count=splitting.tables_for(table))
    return advice if table.queued else f"-# {advice}"


def _left_out(table: AnyTable, look: Look) -> str:
    if not table.left_out:
        return ""
    names = few(look.names[len(table.seats) + len(table.queued) :][: len(table.left_out)], MOST_LISTED)
    return "-# " + say(
        "Not carried over from the last match: {names}. {Join} takes a free seat.", names=names
    )


def _role(table: AnyTable, seat: Seat) -> str:
    return say("computer") if is_computer(seat.player) else say("host") if seat.player == table.host else ""


def heading(table: AnyTable, look: Look) -> Page:
    title = table.title
    if table.side_tables:
        return _side_tables(table, look)
    if table.state is None:
        assert table.ending
        why = say(_CLOSED.get(table.ending.why, later("Closed before it started.")))
        return Page(
            (f"**{title}** · {why}\n-# " + say("`/{game} start` opens a new table.", game=table.game_key),)
        )
    return Page(
        (f"## {title}\n{few(look.names[: len(table.seats)], 2 * MOST_LISTED)}\n-# {_setup(table)}",),
        small_print=_seal(table),
    )


def _side_tables(table: AnyTable, look: Look) -> Page:
    title = say("{game} at {count} tables", game=table.title, count=len(table.side_tables))
    rows = (
        lines(f"<#{side.thread}>", listed([look.short(seat) for seat in side.seats]))
        for side in table.side_tables
    )
    return Page(
        (
            lines(f"## {title}", "-# " + say("Find your name, and tap the thread above it.")),
            "\n\n".join(rows),
        ),
        small_print=say(
            "They all count for this evening, and latecomers can join any. "
            "`/play` here opens one lobby for all."
        ),
    )


def _setup(table: AnyTable) -> str:
    return setup_in_words(table.game, table.options, table.manners)


def setup_in_words(game: AnyGame, options: Value, manners: Manners) -> str:
    if manners.is_race:
        time = say_count(
            "a race of {count} minute at most", "a race of {count} minutes at most", manners.minutes
        )
        return dotted(game.describe(options), time)
    clock = say_count("{count} second to decide", "{count} seconds to decide", manners.clock)
    pace = say("everyone starts on Auto") if manners.pace == "auto" else ""
    return dotted(game.describe(options), clock if manners.clock else say("no clock"), pace)


def _length(table: AnyTable) -> str:
    """With any advice for a table of this size."""
    game, minutes = table.game, lengths.minutes_of(changing.setup_of(table), Group.at(table))
    if table.manners.is_race:
        return next_game.in_words(minutes)
    too_long = later("That's a long one. To shorten it, try {shortcut}.")
    if game.offers_auto and table.manners.pace != "auto":
        too_long = later("That's a long one. To shorten it, try {shortcut} or `pace: auto`.")
    advice = (
        say(too_long, shortcut=say(game.shortcut)) if minutes > LONG_MATCH_MINUTES else "",
        "" if table.queued else game.advice(table.options, len(table.seats)),
    )
    return lines(next_game.in_words(minutes), *(f"-# {each}" for each in advice if each))


def _seal(table: AnyTable) -> str:
    return say("Seal {seal}", seal=seal_of(table.secret)[:SEAL_DIGITS])
