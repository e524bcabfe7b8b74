"""Who can have had a seat in a race or a daily. It is all checked before any play."""

from bot.games.solo import MOST_IN_A_DAILY, RACE_SEATS
from bot.tables.model.table import MOST_SEATS
from bot.tables.replay.claims import Fault
from bot.tables.replay.run_claims import DailyClaims, RunClaims


def check(claims: RunClaims) -> None:
    seats, is_daily = len(claims.seats), isinstance(claims, DailyClaims)
    kind, least, most = ("daily", 1, MOST_IN_A_DAILY) if is_daily else ("race", RACE_SEATS[0], MOST_SEATS)
    if not least <= seats <= most:
        raise Fault(f"`seats` lists {seats:,}, but a {kind} has {least} to {most:,}.")
    for key, entries in (("runs", claims.runs), ("scores", claims.scores)):
        if len(entries) != seats:
            raise Fault(f"`{key}` has {len(entries):,} entries for {seats:,} seats.")
    (_check_daily if is_daily else _check_race)(claims)


def _check_daily(claims: RunClaims) -> None:
    if claims.computers:
        raise Fault("`computers` must be empty, as no computer plays a daily.")
    for seat, run in enumerate(claims.runs):
        if run.left or run.removed:
            raise Fault(f"the run of seat {seat} has `left` or `removed`, but nobody leaves a daily.")


def _check_race(claims: RunClaims) -> None:
    computers, at_once = claims.computers, RACE_SEATS[-1]
    in_the_lobby = set(range(min(len(claims.seats), at_once)))
    if not set(computers) < in_the_lobby or list(computers) != sorted(set(computers)):
        raise Fault(
            "`computers` must list, in order, seats that the race started with, and leave one for a member."
        )
    for seat, run in enumerate(claims.runs):
        if run.removed and not run.left:
            raise Fault(f"the run of seat {seat} has `removed` without `left`.")
        if run.left and seat in computers:
            raise Fault(f"the run of seat {seat} has `left`, but a computer never leaves.")
    # A member who never threw may have been dropped, which frees a seat and leaves no mark.
    stayed = sum(
        bool(run.throws or seat in computers) and not run.left for seat, run in enumerate(claims.runs)
    )
    if stayed > at_once:
        raise Fault(f"{stayed} seats played and did not leave, but a race has {at_once} at a time.")
