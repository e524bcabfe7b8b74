"""All that a member has done in one server."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from msgspec import json

from bot.games import hands
from bot.games.catalog import GAMES
from bot.store.daily import scores
from bot.store.database import Database
from bot.store.results import careers
from bot.store.results.careers import Results
from bot.tables.model import race
from bot.tables.model.table import AnyTable


class Streaks(NamedTuple):
    running: int = 0
    best: int = 0


class Career(NamedTuple):
    ranked: Results  # As in the all-time standings.
    unranked: Results  # With no other member.
    streaks: Streaks  # Of ranked wins.
    faces: tuple[int, ...]
    best_hand: int | None  # An index into hands.BY_RANK.
    best_sheet: int | None
    has_practised: bool
    daily_dates: frozenset[date] = frozenset()
    under_way: Results = Results()  # The rounds of open matches.


async def career_of(database: Database, guild: int, member: int) -> Career:
    totals = await careers.totals(database, guild, member)
    sheets = [await each.best_sheet(database, guild, member) for each in (careers, scores)]
    return Career(
        totals.ranked,
        totals.unranked,
        streaks_in(await careers.ranked_outcomes(database, guild, member)),
        totals.faces,
        None if totals.best_hand is None else await _best_hand(database, guild, member, totals.best_hand),
        max((points for points in sheets if points is not None), default=None),
        await careers.has_practised(database, guild, member),
        frozenset(await scores.dates_played(database, guild, member)),
    )


def streaks_in(outcomes: Iterable[Sequence[int]]) -> Streaks:
    """An abandoned match neither breaks a streak nor extends it. Nor does surviving one with no winner."""
    running = best = 0
    for was_finished, won, survived in outcomes:
        if won:
            running += 1
            best = max(best, running)
        elif was_finished and not survived:
            running = 0
    return Streaks(running, best)


async def _best_hand(database: Database, guild: int, member: int, stored: int) -> int:
    """What is stored is the best by the standard ranking, which only a high straight can overtake."""
    best = hands.rank(stored)
    if not hands.STRAIGHTS[0] <= best < hands.rank(hands.STRAIGHTS[-1], "straight-high"):
        return best
    for row in await careers.best_hands_among(database, guild, member, hands.STRAIGHTS):
        if row.game in GAMES:
            options = json.decode(row.options, type=GAMES[row.game].options_type)
            best = max(best, hands.rank(row.best_hand, hands.ranking_in(options)))
    return best


def with_open_matches(career: Career, member: int, tables: Iterable[AnyTable]) -> Career:
    """People ask about their luck in the middle of a long evening, so its dice and hands count already."""
    for table in map(race.with_runs_counted, tables):
        number = table.seat_of(member)
        if number is None or table.seats[number].unasked or table.is_practice:
            continue
        if (state := table.in_play) and table.seats[number].dealt_in:
            score, faces = state.scores[number], table.seats[number].faces
            if score.best_hand is not None:
                hand = hands.rank(score.best_hand, hands.ranking_in(table.options))
                career = career._replace(best_hand=max(career.best_hand or 0, hand))
            career = career._replace(
                faces=tuple(map(sum, zip(career.faces, faces, strict=True))),
                under_way=Results(
                    round_wins=career.under_way.round_wins + score.round_wins,
                    lives_lost=career.under_way.lives_lost + score.lives_lost,
                ),
            )
    return career
