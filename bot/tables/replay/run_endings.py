"""Holding the recorded result of a race or a daily against its replayed runs."""

from msgspec.structs import replace

from bot.games.dice import best_seats
from bot.games.state import Seats, first_round
from bot.tables.model.players import computer
from bot.tables.model.run import AnyRun, Course
from bot.tables.model.table import AnyTable, Manners, Race, Seat
from bot.tables.replay.claims import Fault
from bot.tables.replay.comparing import name_seats
from bot.tables.replay.opening import NOW, player_at
from bot.tables.replay.run_claims import DailyClaims, RunClaims
from bot.tables.steps import racing, seating


def check(claims: RunClaims, course: Course, played: tuple[AnyRun, ...]) -> None:
    kind, said = "daily" if isinstance(claims, DailyClaims) else "race", name_seats(claims.winners)
    if claims.ended == "abandoned":  # That can happen at any time, so the runs cannot contradict it.
        if claims.winners:
            raise Fault(
                f'the {kind} is recorded as won by {said}, but one that was "abandoned" has no winner.'
            )
        return
    if isinstance(claims, DailyClaims):
        winners = best_seats({run.seat: run.points for run in played if run.throws})
    else:
        winners = _winners_of_race(claims, course, played)
    if claims.winners != winners:
        raise Fault(
            f"the {kind} is recorded as won by {said}, but by the rules it was won by {name_seats(winners)}."
        )


def _winners_of_race(claims: RunClaims, course: Course, played: tuple[AnyRun, ...]) -> Seats:
    table = _racing_table(claims, course, played)
    leavers = (seat for seat, run in enumerate(claims.runs) if run.left)
    for seat in sorted(leavers, key=claims.winners.__contains__):  # A record does not say who left last.
        table = seating.leave(table, NOW, table.seats[seat].player)
    ending = table.ending or racing.finish(table, NOW).ending
    assert ending
    if ending.why != "finished":
        raise Fault(
            'the race is recorded as "finished", but by the rules it was abandoned: too few played it.'
        )
    return ending.winners


def _racing_table(claims: RunClaims, course: Course, played: tuple[AnyRun, ...]) -> AnyTable:
    """Everyone is seated at once, as a record does not say who came late."""
    players = [
        computer(run.seat + 1) if run.seat in claims.computers else player_at(run.seat) for run in played
    ]
    host = next(player for seat, player in enumerate(players) if seat not in claims.computers)
    lobby = seating.new_lobby(0, 0, 0, course.game, course.options, Manners(0, "together"), [host], NOW)
    return replace(
        lobby,
        secret=course.secret,
        salt=course.salt,
        seats=tuple(Seat(player.id, player.name, dealt_in=True) for player in players),
        state=Race(**first_round(len(players))),
        runs=played,
    )
