"""Who has the most stars in each evening or season. A voided match's seats hold none."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, case, func, or_, select

from bot.store.database import Database
from bot.store.results import evenings
from bot.store.results.evenings import Key
from bot.store.results.seasons import Season
from bot.store.schema import matches, seats

Stars = dict[int, int]
"""By player id."""


async def of_evenings(database: Database, guild_id: int, which: Collection[Key]) -> dict[Key, Stars]:
    if not which:
        return {}
    leading = _leading(_evenings(or_(*(evenings.within(guild_id, each) for each in which))))
    found: dict[Key, Stars] = defaultdict(dict)
    for row in await database.read(leading):
        found[Key(row.channel_id, row.evening_began_at)][row.player_id] = row.stars
    return found


async def evenings_won(database: Database, guild_id: int, now: int, most: int) -> dict[int, int]:
    """How many past evenings each member won or shared, for the `most` who won most."""
    leading = _leading(_evenings((matches.c.guild_id == guild_id) & evenings.is_past(guild_id, now)))
    player, won = leading.subquery().c.player_id, func.count().label("won")
    query = select(player, won).where(player > 0).group_by(player).order_by(won.desc(), player).limit(most)
    return {row.player_id: row.won for row in await database.read(query)}


async def of_seasons(database: Database, guild_id: int, seasons: Sequence[Season]) -> dict[int, Stars]:
    """By number, for each of these successive seasons but the last, which says when they stop."""
    if len(seasons) < 2:
        return {}
    number = case(*((seats.c.ended_at < each.began_at, each.number - 1) for each in seasons[1:]))
    during = seats.c.ended_at.between(seasons[0].began_at, seasons[-1].began_at - 1)
    earned = select(number.label("season")).where(seats.c.guild_id == guild_id, seats.c.ranked, during)
    found: dict[int, Stars] = defaultdict(dict)
    for row in await database.read(_leading(earned)):
        found[row.season][row.player_id] = row.stars
    return found


def _evenings(which: ColumnElement[bool]) -> Select[Any]:
    return select(*evenings.KEY).join_from(matches, seats).where(which)


def _leading(contests: Select[Any]) -> Select[Any]:
    """From the contest of each seat, each contest's leaders: its key, the player and their stars."""
    key = tuple(contests.selected_columns.keys())
    earned = contests.add_columns(seats.c.player_id, seats.c.stars).where(seats.c.stars > 0).subquery()
    total, whose = func.sum(earned.c.stars), (*earned.c[key], earned.c.player_id)
    most = func.max(total).over(partition_by=list(earned.c[key]))
    totals = select(*whose, total.label("stars"), most.label("most")).group_by(*whose).subquery()
    return select(*totals.c[*key, "player_id", "stars"]).where(totals.c.stars == totals.c.most)


async def matches_counted(database: Database, guild_id: int, since: int, until: int) -> int:
    """How many of the server's matches of two or more members were finished in that time, and stand."""
    ranked = select(seats.c.seat).where(seats.c.match_id == matches.c.id, seats.c.ranked).exists()
    during = (matches.c.guild_id == guild_id) & matches.c.ended_at.between(since, until)
    [(count,)] = await database.read(
        select(func.count()).where(during, matches.c.finished, ~matches.c.voided, ranked)
    )
    return int(count)
