"""A race from its start to its end: whose moves count, its computers, its sleepers and its finish."""

from msgspec.structs import replace

from bot.durations import SECOND
from bot.errors import Refusal
from bot.games.dice import best_seats
from bot.games.state import put, without
from bot.tables.model import race
from bot.tables.model.players import is_computer
from bot.tables.model.run import AnyRun
from bot.tables.model.table import AnyTable, Ending, Race
from bot.tables.steps import hosting, match, racers, rights, runs
from bot.text import say

COMPUTERS_TURN = 15 * SECOND  # At the most.
PAUSES_EACH = 3
COMPUTERS_SPURT = 2  # The most turns that one plays in a beat.


def run_of(table: AnyTable, player: int) -> AnyRun:
    rights.require_match(table)
    number = table.seat_of(player)
    if number is not None and table.seats[number].dropped and player not in table.barred:
        may_return = race.takes_latecomers(table, table.waiting_since)
        dropped = say("You hadn't thrown, so the race went on without you.")
        raise Refusal(f"{dropped} {say('Press {Play} to come back.')}" if may_return else dropped)
    return table.runs[rights.require_seat(table, player)]


def require_running(table: AnyTable, now: int) -> None:
    if table.paused == "blocked":
        raise Refusal(say("The race is paused, as I can't post in this channel. No time is lost."))
    rights.require_unpaused(table)
    if not race.time_left(table, now):
        raise Refusal(say("Time is up. You keep the points that you had."))


def note_pause(table: AnyTable, number: int) -> AnyTable:
    """Nobody can remove a racer, so nobody may hold the race up without end."""
    state = table.state
    assert isinstance(state, Race)
    if state.pauses.count(number) >= PAUSES_EACH:
        raise Refusal(say("You've paused this race {count} times, which is the most.", count=PAUSES_EACH))
    return replace(table, state=replace(state, pauses=(*state.pauses, number)))


def clock_stored(table: AnyTable, now: int) -> AnyTable:
    return replace(table, delayed=race.time_used(table, now), waiting_since=now)


def next_tick(table: AnyTable) -> int:
    return min(table.waiting_since + race.BEAT, race.ends_at(table)) if race.is_running(table) else 0


def tick(table: AnyTable, now: int) -> AnyTable:
    if now < next_tick(table):
        return table
    table = clock_stored(table, now)
    for number in race.yet_to_throw(table):
        if table.delayed - table.runs[number].joined_after >= race.DROPPED_AFTER:
            table = _dropped(table, number)
    if race.unfinished(table) and race.time_left(table, now):
        return _computers_play(table, now, _turns_due(table), COMPUTERS_SPURT)
    rounds = table.course.rounds
    return finish(_computers_play(table, now, rounds, rounds), now)


def _turns_due(table: AnyTable) -> int:
    """Computers keep level with the quickest member, and never dawdle or run out of time."""
    pace = min(COMPUTERS_TURN, race.time_allowed(table) // (table.course.rounds + 1))
    of_members = (len(run.totals) for run in table.runs if table.seats[run.seat].is_member)
    return max(table.delayed // pace, *of_members)


def _computers_play(table: AnyTable, now: int, turns: int, at_most: int) -> AnyTable:
    for run in [run for run in table.runs if is_computer(table.seats[run.seat].player)]:
        for _ in range(min(at_most, min(turns, table.course.rounds) - len(run.totals))):
            run = runs.play_turn(run, now, table.course)
        table = replace(table, runs=put(table.runs, run.seat, run))
    return table


def _dropped(table: AnyTable, number: int) -> AnyTable:
    table = hosting.handed_on(table.with_seat(number, left=True, unasked=True), number)
    return _out_of_play(table, number)


def go_on_without(table: AnyTable, now: int, number: int) -> AnyTable:
    """The others race on, even if only one is left."""
    leavers = sum(seat.left and not seat.dropped for seat in table.seats)  # The dropped may yet come back.
    table = table.with_seat(number, left_at=(1, leavers))
    table = _out_of_play(table, number)
    return table if any(seat.is_member for seat in table.seats) else finish(table, now)


def _out_of_play(table: AnyTable, number: int) -> AnyTable:
    """The run's row is written too, so that a move which crosses with this is refused."""
    state, run = rights.require_match(table), table.runs[number]
    return replace(
        table,
        state=replace(state, playing=without(state.playing, number)),
        runs=put(table.runs, number, replace(run, step=run.step + 1)),
    )


def finish(table: AnyTable, now: int, ending: Ending | None = None) -> AnyTable:
    """Everyone is placed by the points that they have."""
    is_late = any(table.runs[number].throws for number in race.unfinished(table))
    table = racers.gathered(table)
    state = rights.require_match(table)
    if not table.contenders:
        return match.close(table, Ending(now, "uncounted"))
    if not table.is_contested and table.seats[table.contenders[0]].left:
        return match.close(table, Ending(now, "deserted"))
    points = {at: state.scores[at].points for at in state.playing if any(table.seats[at].faces)}
    ending = ending or Ending(now, "finished", stopped="time" if is_late else None)
    # With nobody left in play, the last to go had won when the others went.
    last_to_go = {at: table.seats[at].left_at for at in table.contenders}
    return match.finish(table, replace(ending, winners=best_seats(points or last_to_go)))
