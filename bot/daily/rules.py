"""What a day is played by, and what its runs come to."""

import logging

from msgspec import DecodeError, json

from bot.games.catalog import GAMES
from bot.store.daily.days import Day
from bot.store.daily.sheets import Result
from bot.tables.model import players
from bot.tables.model.log import Ran
from bot.tables.model.run import AnyRun, Course
from bot.tables.running.run_storage import read_runs

log = logging.getLogger(__name__)


def course_of(day: Day) -> Course:
    game = GAMES[day.game]
    return Course(
        game, json.decode(day.options, type=game.options_type), bytes.fromhex(day.secret), str(day.id)
    )


def mark_of(day: Day, member: int) -> str:
    """It outlasts their being forgotten, so that nobody gets a second sheet."""
    return players.mark_of(bytes.fromhex(day.secret), member)


def result_of(run: AnyRun) -> Result:
    return Result(run.points, bool(run.throws), run.is_finished, json.encode(run.as_logged).decode())


def result_at_close(day: Day, snapshot: str) -> Result:
    """One damaged run must not keep everyone's day open."""
    try:
        [run] = read_runs(day.game, snapshot)
    except DecodeError as error:
        log.error("A run of %r cannot be read, and counts for nothing: %.200r", day, error)
        return Result(0, False, False, json.encode(Ran(())).decode())
    return result_of(run)


def given_away_in(course: Course, run: AnyRun) -> float:
    """It takes a moment, so it is worked out in a thread."""
    return float(course.game.given_away(run.throws, run.moves).get(run.seat, 0))
