"""Checking the record of a race or a daily: its game, its seats, each run and then the result."""

from bot.games.options import read_options
from bot.tables.model.run import AnyRun, Course
from bot.tables.replay import one_run, opening, run_endings, run_seats
from bot.tables.replay.claims import Fault
from bot.tables.replay.run_claims import DailyClaims, RunClaims


def replay_runs(claims: RunClaims) -> None:
    """Raise a Fault for the first thing wrong."""
    course = _course(claims)
    run_seats.check(claims)
    played = tuple(_replayed(claims, course, seat) for seat in range(len(claims.seats)))
    run_endings.check(claims, course, played)


def _course(claims: RunClaims) -> Course:
    game = opening.game_called(claims.game)
    if game.solo is None:
        raise Fault(f"{game.title} cannot be played in runs, so it has no race or daily.")
    options = opening.possible_options(claims.options, game.solo, f"{game.title} run")
    if isinstance(claims, DailyClaims) and options != read_options(game.solo, {}):
        raise Fault("`options` are not those of a daily, which has no hints and is otherwise as by default.")
    return Course(game, options, bytes.fromhex(claims.secret), claims.salt)


def _replayed(claims: RunClaims, course: Course, seat: int) -> AnyRun:
    try:
        return one_run.replayed(
            course, seat, claims.runs[seat], claims.scores[seat], seat in claims.computers
        )
    except Fault as fault:
        raise Fault(f"in the run of seat {seat}, {fault}") from None
