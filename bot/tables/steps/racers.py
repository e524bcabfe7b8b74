"""Giving each seat of a race its run, and gathering the runs in when it is over."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.games.state import Score, Verdict, first_round, put
from bot.tables.model import race
from bot.tables.model.log import Entry, RoundEnded
from bot.tables.model.run import AnyRun
from bot.tables.model.table import AnyTable, Race
from bot.tables.steps import runs


def set_off(table: AnyTable, now: int) -> AnyTable:
    """In a race it is a throw, and no other press, that shows a player to be there."""
    return replace(
        table,
        seats=tuple(replace(seat, unasked=False) for seat in table.seats),
        state=Race(**first_round(len(table.seats))),
        runs=tuple(runs.begin(table.course, number) for number in range(len(table.seats))),
        step=table.step + 1,
        waiting_since=now,
    )


def entered(table: AnyTable, now: int, number: int) -> AnyTable:
    """The seat is a latecomer's, or that of someone who was dropped and has come back."""
    assert table.state
    used, state = race.time_used(table, now), table.state
    run = replace(table.runs[number], joined_after=used) if table.runs[number:] else None
    return replace(
        table.with_seat(number, dealt_in=True, left=False, unasked=False),
        state=replace(
            state, playing=tuple(sorted((*state.playing, number))), scores=put(state.scores, number, Score())
        ),
        runs=put(table.runs, number, run or runs.begin(table.course, number, used)),
    )


def gathered(table: AnyTable) -> AnyTable:
    """The runs become part of the match, and their own rows go."""
    if not table.runs:
        return table
    return replace(race.with_runs_counted(table), runs=(), unsaved=(*table.unsaved, *_entries(table.runs)))


def _entries(played: tuple[AnyRun, ...]) -> Iterator[Entry]:
    """The rounds are for the chart and the awards, which take them as if they had been played together."""
    yield from (run.as_logged for run in played)
    for turn in range(max(len(run.totals) for run in played)):
        scores = tuple(Score(points=run.totals[turn] if run.totals[turn:] else run.points) for run in played)
        yield RoundEnded(Verdict(), tuple(run.seat for run in played if run.throws), scores)
