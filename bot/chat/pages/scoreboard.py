"""A race's scoreboard."""

from collections.abc import Sequence

from bot.chat.pages import board
from bot.chat.pages.buttons import button_id
from bot.durations import MINUTE, SECOND
from bot.games.page import Button, Look, Page, dotted, lines
from bot.tables.model import race
from bot.tables.model.run import AnyRun
from bot.tables.model.table import AnyTable
from bot.text import say, say_count

MOST_LISTED, MOST_SHOUTS = 8, 2  # What leaves the buttons on a phone's screen.
TRACK = 5


def scoreboard(table: AnyTable, look: Look) -> Page:
    order = race.best_first(table)
    listed = order if len(order) <= MOST_LISTED + 1 else order[:MOST_LISTED]
    rows = lines(*_rows(table, listed, look), _the_field(table, order[len(listed) :]))
    main = (
        Button(say("Resume"), button_id("resume", table.id), "main")
        if table.paused
        else Button(say("Play"), button_id("race", table.id), "main")
    )
    everyone = (Button(say("Everyone"), button_id("field", table.id)),) if listed != order else ()
    buttons = (main, *everyone, Button(say("Rules"), button_id("rules", table.id)))
    shouts = shouts_of(table, table.runs, MOST_SHOUTS, look)
    return Page((_heading(table), rows, shouts, lines(*_status(table, look))), (buttons,))


def everyone(table: AnyTable, member: int, look: Look) -> Page:
    """A long message opens at its foot, so the member's own row is repeated there."""
    order = race.best_first(table)
    rows = dict(zip(order, _rows(table, order, look), strict=True))
    own = (row for seat, row in rows.items() if table.seats[seat].player == member)
    return Page((_heading(table), lines(*rows.values()), *own))


def _heading(table: AnyTable) -> str:
    """On a phone a relative time stands still, so the minutes are given too."""
    minutes = -((table.delayed - race.time_allowed(table)) // MINUTE)
    left = say_count("{count} minute left", "{count} minutes left", minutes)
    title = f"**{dotted(table.title, left if minutes > 1 else say('the last minute'))}**"
    return title if table.paused else f"{title}\n-# {dotted(say('Most points wins'), deadline_of(table))}"


def deadline_of(table: AnyTable) -> str:
    return say("time runs out {when}", when=f"<t:{-(-race.ends_at(table) // SECOND)}:R>")


def _rows(table: AnyTable, seats: Sequence[int], look: Look) -> list[str]:
    runs, rounds = [table.runs[seat] for seat in seats], table.course.rounds
    most = runs[0].points if runs else 0
    return [
        f"`{_track(len(run.totals), rounds)}`\u2002**{run.points}**\u2002{look.short(run.seat)}"
        f"{' 👑' if 0 < run.points == most else ''}{' 🏁' if run.is_finished else ''}"
        for run in runs
    ]


def _track(turns: int, rounds: int) -> str:
    """It is of one width in every row, so that the points line up."""
    done = TRACK * turns // rounds
    return f"{'█' * done}{'░' * (TRACK - done)} {turns:>{len(str(rounds))}}/{rounds}"


def _the_field(table: AnyTable, seats: Sequence[int]) -> str:
    if not seats:
        return ""
    finished = sum(table.runs[seat].is_finished for seat in seats)
    behind = say_count("{count} more behind them", "{count} more behind them", len(seats))
    return "-# " + dotted(behind, f"🏁 {finished}" if finished else "")


def shouts_of(table: AnyTable, runs: Sequence[AnyRun], most: int, look: Look) -> str:
    feats = [(run.feat, run.seat) for run in runs if run.feat and not table.seats[run.seat].left]
    latest, shout = sorted(feats, key=lambda each: -each[0].at)[:most], table.course.solo.shout
    return lines(*(f"🎉 **{look.short(seat)}** · {shout(feat.settled, look)}" for feat, seat in latest))


def _status(table: AnyTable, look: Look) -> list[str]:
    def named(seats: Sequence[int]) -> str:
        return board.few([look.short(seat) for seat in seats])

    status, is_open = [], race.takes_latecomers(table, table.waiting_since)
    racing, gone = race.unfinished(table), [at for at, seat in enumerate(table.seats) if seat.left]
    if len(racing) <= board.MOST_NAMED and len(racing) < sum(seat.is_member for seat in table.seats):
        status.append(say("Still racing: {names}", names=named(racing)) if racing else "")
    if dropped := [at for at in gone if table.seats[at].dropped]:
        status.append(say("Dropped for not throwing: {names}", names=named(dropped)))
    if leavers := [at for at in gone if not table.seats[at].dropped]:
        status.append(say("Out of the race: {names}", names=named(leavers)))
    if table.queued:
        queue = range(len(table.seats), len(table.seats) + len(table.queued))
        status.append(say("Queued for the rematch: {names}", names=named(queue)))
    if not table.paused:
        status.append(
            say("{Play} brings up your own dice. Anyone can still join in.")
            if is_open and not table.is_full
            else say("{Play} brings up your own dice.")
        )
    return [*(f"-# {each}" for each in status if each), board.why_paused(table, look)]
