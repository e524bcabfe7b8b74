"""Who has the most stars in each evening or season. A voided match's seats hold none."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, case, func, select, true

from bot.store.database import Database
from bot.store.results import leagues
from bot.store.results.seasons import Season
from bot.store.schema import matches, seats

Stars = dict[int, int]
"""By player id."""


async def of_evenings(database: Database, ids: Collection[int]) -> dict[int, Stars]:
    return await _by_contest(database, _evenings(matches.c.evening_id.in_(ids)))


async def evenings_won(
    database: Database, guild_id: int, leaving_out: Collection[int], most: int, league: int | None = None
) -> dict[int, int]:
    """How many of the other evenings each member won or shared, for the `most` who won most."""
    counted = (matches.c.guild_id == guild_id) & matches.c.evening_id.not_in(leaving_out)
    leading = _leading(_evenings(counted & leagues.is_in(league) if league else counted))
    player, won = leading.subquery().c.player_id, func.count().label("won")
    query = select(player, won).where(player > 0).group_by(player).order_by(won.desc(), player).limit(most)
    return {row.player_id: row.won for row in await database.read(query)}


async def of_seasons(database: Database, guild_id: int, seasons: Sequence[Season]) -> dict[int, Stars]:
    """By number, for each of these successive seasons but the last, which says when they stop."""
    if len(seasons) < 2:
        return {}
    number = case(*((seats.c.ended_at < each.began_at, each.number - 1) for each in seasons[1:]))
    during = seats.c.ended_at.between(seasons[0].began_at, seasons[-1].began_at - 1)
    earned = select(number.label("contest")).where(seats.c.guild_id == guild_id, seats.c.ranked, during)
    if any(each.league_before for each in seasons[1:]):
        closed_with = {each.number - 1: each.league_before for each in seasons[1:] if each.league_before}
        in_league = {closed: leagues.is_in(league) for closed, league in closed_with.items()}
        earned = earned.join_from(seats, matches).where(case(in_league, value=number, else_=true()))
    return await _by_contest(database, earned)


def _evenings(which: ColumnElement[bool]) -> Select[Any]:
    return select(matches.c.evening_id.label("contest")).join_from(matches, seats).where(which)


async def _by_contest(database: Database, contests: Select[Any]) -> dict[int, Stars]:
    found: dict[int, Stars] = defaultdict(dict)
    for row in await database.read(_leading(contests)):
        found[row.contest][row.player_id] = row.stars
    return found


def _leading(contests: Select[Any]) -> Select[Any]:
    """From the `contest` of each seat, each contest's leaders with their stars."""
    earned = contests.add_columns(seats.c.player_id, seats.c.stars).where(seats.c.stars > 0).subquery()
    total, whose = func.sum(earned.c.stars), earned.c["contest", "player_id"]
    most = func.max(total).over(partition_by=earned.c.contest)
    totals = select(*whose, total.label("stars"), most.label("most")).group_by(*whose).subquery()
    return select(*totals.c["contest", "player_id", "stars"]).where(totals.c.stars == totals.c.most)
