"""What can be read from a table that is racing.

A race has one clock. `delayed` is how much of it had gone at `waiting_since`, and the table stores both again
every few seconds. A longer gap is time in which the bot was down, so it is not counted.
"""

from msgspec.structs import replace

from bot.durations import MINUTE, SECOND
from bot.games.state import Seats
from bot.tables.model.players import is_computer
from bot.tables.model.table import NO_FACES, AnyTable

BEAT = 4 * SECOND
LONGEST_GAP = BEAT + 2 * SECOND
PINGED_AFTER, DROPPED_AFTER = 30 * SECOND, 2 * MINUTE


def time_allowed(table: AnyTable) -> int:
    return table.manners.minutes * MINUTE


def time_used(table: AnyTable, now: int) -> int:
    gap = now - table.waiting_since
    return table.delayed + (gap if 0 < gap <= LONGEST_GAP and not table.paused else 0)


def time_left(table: AnyTable, now: int) -> int:
    return max(time_allowed(table) - time_used(table, now), 0)


def when_used(table: AnyTable, used: int) -> int:
    """The time at which so much of the clock has gone, if nothing stops it."""
    return table.waiting_since + used - table.delayed


def ends_at(table: AnyTable) -> int:
    return when_used(table, time_allowed(table))


def takes_latecomers(table: AnyTable, now: int) -> bool:
    return 2 * time_used(table, now) < time_allowed(table)


def unfinished(table: AnyTable) -> Seats:
    """The members who are still racing."""
    return tuple([run.seat for run in table.runs if not run.is_finished and table.seats[run.seat].is_member])


def is_running(table: AnyTable) -> bool:
    """Whether the table is a race whose clock runs for someone."""
    return not table.paused and any(
        not run.is_finished and table.seats[run.seat].is_member for run in table.runs
    )


def yet_to_throw(table: AnyTable) -> Seats:
    return tuple([run.seat for run in table.runs if not run.throws and table.seats[run.seat].is_member])


def overdue(table: AnyTable) -> Seats:
    """Those who were there at the start and have yet to throw. A latecomer has just asked for their dice."""
    return tuple(number for number in yet_to_throw(table) if not table.runs[number].joined_after)


def best_first(table: AnyTable) -> list[int]:
    """The seats that are in the race. Of equals, the one with more turns to come is first."""
    racing = [run for run in table.runs if not table.seats[run.seat].left]
    return [run.seat for run in sorted(racing, key=lambda run: (-run.points, len(run.totals)))]


def with_runs_counted(table: AnyTable) -> AnyTable:
    """The table with its runs' scores and dice in its own seats, where all that counts results looks."""
    if not (table.runs and table.state):
        return table
    seats = tuple(
        replace(
            seat,
            faces=tuple(
                sum(each.dice.count(face) for each in run.throws) for face, _ in enumerate(NO_FACES, 1)
            ),
            unasked=not (run.throws or is_computer(seat.player)),
        )
        for seat, run in zip(table.seats, table.runs, strict=True)
    )
    scores = tuple(replace(run.state.scores[0], round_wins=0) for run in table.runs)
    drawn = sum(sum(seat.faces) for seat in seats)
    return replace(table, seats=seats, drawn=drawn, state=replace(table.state, scores=scores))
