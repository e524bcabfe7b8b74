"""A game's board and results, inside the table's frame: the clock, notices and table buttons."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.chat.pages.buttons import ROW_MARK, button_id
from bot.durations import SECOND
from bot.games.page import Button, Look, Menu, Page, Row, lines
from bot.games.state import State, seen_by
from bot.tables.model import places
from bot.tables.model.table import AnyTable, Motion, Notice
from bot.tables.steps import rights
from bot.text import later, listed, say, say_count

MOST_NAMED = 3
_NOTICES = {
    "timed out": later("Time ran out on {name}'s previous turn, so I finished it."),
    "away": later("Time ran out for {name} again, so they're away. Any button brings them back."),
    "left": later("{name} left."),
    "removed": later("{name} was removed."),
    "host": later("{name} is the host now."),
}
_PAUSES = {
    "asked": later("**Paused.** Anyone seated can resume."),
    "away": later("**Paused:** everyone is away."),
    "blocked": later("**Paused:** I couldn't post in this channel."),
}
# By whether it came too early, and whether it lit the reaction.
_IDLE_TAPS = {
    (True, True): later("{letter} is lit, but no die can be held just now. Tap it again to put it out."),
    (True, False): later("{letter} changed nothing: no die can be held just now."),
    (False, True): later("{letter} was held already. Tap it again to release it."),
    (False, False): later("{letter} was not held. Tap it again to hold it."),
}


def board(table: AnyTable, look: Look) -> Page:
    assert table.state
    reveal = _reveal(table, look)
    news = lines("" if reveal else recalled(table, look), *_notice_lines(table, table.notices, look))
    status = lines(*_status(table, look))
    room = look.room - len(reveal) - len(news) - len(status)
    page = table.game.board(seen_by(table.state, None), replace(look, room=room))
    # The news goes with the heading, or it would read as being about the turn that it stands under.
    blocks = (lines(page.blocks[0], news), reveal, *page.blocks[1:])
    blocks = (*blocks[:-1], lines(blocks[-1], status))
    # A phone holds a message by its foot, so a row that comes and goes moves no other if it is the first.
    agree = (Button(say("Agree"), button_id("agree", table.id), "danger"),) if table.motion else ()
    if table.paused:
        resume = Button(say("Resume"), button_id("resume", table.id), "main")
        return Page(blocks, (agree, (resume,), _table_buttons(table)))
    moves = as_moves(page.rows, button_id("play", table.id, table.step))
    return Page(blocks, (agree, *moves, _table_buttons(table)), page.small_print)


def _reveal(table: AnyTable, look: Look) -> str:
    """The new board and its dice push a reveal off a phone's screen, so it stays until the first move."""
    assert table.state
    if (last := table.previous) is None or not last.hidden or table.game.one_board:
        return ""
    return lines(*_settled(table, last, look).blocks) if last.turns_played == table.state.turns_played else ""


def recalled(table: AnyTable, look: Look) -> str:
    """The last round in a line, as its result may have scrolled away."""
    if (state := table.previous) is None or state.verdict is None:
        return ""
    if state.verdict.called_off:
        return "-# " + say("Round {round} was called off.", round=state.round)
    outcome = table.game.recall(state, look)
    return "-# " + say("Round {round}: {outcome}", round=state.round, outcome=outcome) if outcome else ""


def result(table: AnyTable, look: Look) -> Page:
    state, notices = table.results[0].state, table.results[0].notices
    remarks = lines(*_notice_lines(table, notices, look), _uncounted(table, state, look))
    return Page((*_settled(table, state, replace(look, room=look.room - len(remarks))).blocks, remarks))


def _settled(table: AnyTable, state: State, look: Look) -> Page:
    drawing = table.game.called_off if state.verdict and state.verdict.called_off else table.game.result
    return drawing(state, look)


def _uncounted(table: AnyTable, state: State, look: Look) -> str:
    assert state.verdict
    named = (*state.verdict.winners, *state.verdict.losers)
    if not (asleep := [look.short(number) for number in named if table.seats[number].unasked]):
        return ""
    return "-# " + say_count(
        "{names} has pressed nothing, so this doesn't count for them.",
        "{names} have pressed nothing, so this doesn't count for them.",
        len(asleep),
        names=few(asleep),
    )


def as_moves(rows: Sequence[Row], decision: str) -> tuple[Row, ...]:
    """Their ids begin with `decision`. Menus with one action differ by their row, as a message's ids must."""
    return tuple(
        [
            replace(row, action=f"{decision}:{row.action}{ROW_MARK}{number}")
            if isinstance(row, Menu)
            else tuple([replace(button, action=f"{decision}:{button.action}") for button in row])
            for number, row in enumerate(rows)
        ]
    )


def _table_buttons(table: AnyTable) -> tuple[Button, ...]:
    buttons = [
        Button(say(label), button_id("view", table.id, name)) for name, label in table.game.views.items()
    ]
    if table.game.offers_auto and not table.paused:
        buttons.append(Button(say("Auto"), button_id("auto", table.id)))
    buttons += [
        Button(say("Rules"), button_id("rules", table.id)),
        Button(say("Join"), button_id("join", table.id)),
    ]
    if table.undo and not table.paused:
        buttons.append(Button(say("Undo"), button_id("undo", table.id, table.step)))
    return tuple(buttons)


def _status(table: AnyTable, look: Look) -> list[str]:
    status = []
    if tap := table.idle_tap:
        status.append(say(_IDLE_TAPS[tap.too_early, tap.added], letter=tap.emoji))
    if table.missed_reactions:
        status.append(
            say("I was offline, so letters tapped meanwhile did not count. The buttons show the holds.")
        )
    if table.paused:
        status.append(why_paused(table, look))
    elif table.on_turn and table.on_turn.automatic:
        status.append(f"-# {say('This turn plays by itself')}")
    elif deadline := table.deadline:
        # On a phone a relative time stands still, so the length is given too.
        when, length = f"<t:{-(-deadline // SECOND)}:R>", table.manners.clock
        status.append("-# " + say("{count} s a move · time runs out {when}", count=length, when=when))
    if entering := table.entering:
        names = few([look.short(number) + look.notes[number] for number in entering])
        status.append("-# " + say("In from the next round: {names}", names=names))
    if asleep := places.without_result(table):
        status += _to_sleepers(table, asleep, look)
    if table.queued:
        names = few([look.short(len(table.seats) + place) for place in range(len(table.queued))])
        status.append("-# " + say("Queued for the rematch: {names}", names=names))
    return [*status, _motion(table, table.motion, look)] if table.motion else status


def why_paused(table: AnyTable, look: Look) -> str:
    if table.paused == "asked" and table.paused_by is not None:
        return say("**Paused** by {name}. Anyone seated can resume.", name=look.short(table.paused_by))
    return say(_PAUSES[table.paused]) if table.paused else ""


def _to_sleepers(table: AnyTable, asleep: list[int], look: Look) -> Iterator[str]:
    """They were not looking, so this stays for when they are."""
    named = [(look.short(number), table.seats[number]) for number in asleep]
    if names := few([name for name, seat in named if seat.auto and not seat.left]):
        yield "-# " + say("{names}: press {Join}, or this match won't count for you.", names=names)
    if names := few([name for name, seat in named if seat.left and not rights.is_queued(table, seat.player)]):
        yield "-# " + say("Dropped for pressing nothing: {names}. {Join} to come back.", names=names)


def _motion(table: AnyTable, motion: Motion, look: Look) -> str:
    asker, *others = (look.short(number) for number in motion.agreed)
    if table.finished_rounds:
        asked = say("🏁 **{name}** asks to finish now, placed by the rounds played.", name=asker)
    else:
        asked = say("🏁 **{name}** asks to stop now, with no result.", name=asker)
    so_far = say("Agreed: {names}.", names=few([asker, *others]))
    return f"{asked}\n-# {so_far} {say('It takes over half of you, within two minutes.')}"


def few(names: Sequence[str], most: int = MOST_NAMED) -> str:
    """The latest, who are the ones looking for their name."""
    if (more := len(names) - most) > 0:
        names = [*names[more:], say_count("{count} other", "{count} others", more)]
    return listed(names)


def _notice_lines(table: AnyTable, notices: Sequence[Notice], look: Look) -> list[str]:
    told = [(what, each.seat) for each in notices if (what := _still_true(table, each))]
    return [f"-# {say(_NOTICES[what], name=look.short(seat))}" for what, seat in told]


def _still_true(table: AnyTable, notice: Notice) -> str | None:
    """A notice stays for a few turns, in which the table may have moved on."""
    assert table.state
    player = table.seats[notice.seat].player
    match notice.what:
        case "host" if player != table.host:
            return None
        case "dropped":
            return None  # The status has it.
        case "away" if notice.seat not in table.state.playing:
            return "timed out"  # No button brings them back into play.
    return notice.what
