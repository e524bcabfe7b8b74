"""Who has the most stars in each evening or season. A voided match's seats hold none."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, case, func, or_, select

from bot.store import evenings
from bot.store.database import Database
from bot.store.evenings import Key
from bot.store.schema import matches, players, seats
from bot.store.seasons import Season

Stars = dict[int, int]
"""By player id."""


async def of_evenings(database: Database, guild_id: int, which: Collection[Key]) -> dict[Key, Stars]:
    if not which:
        return {}
    return await _of_evenings(database, or_(*(evenings.within(guild_id, each) for each in which)))


async def of_past_evenings(database: Database, guild_id: int, now: int) -> dict[Key, Stars]:
    return await _of_evenings(database, (matches.c.guild_id == guild_id) & evenings.is_past(guild_id, now))


async def _of_evenings(database: Database, which: ColumnElement[bool]) -> dict[Key, Stars]:
    earned = select(*evenings.KEY).join_from(matches, seats).where(which)
    return {Key._make(key): stars for key, stars in (await _leaders(database, earned)).items()}


async def of_seasons(database: Database, guild_id: int, seasons: Sequence[Season]) -> dict[int, Stars]:
    """By number, for each of these successive seasons but the last, which says when they stop."""
    if len(seasons) < 2:
        return {}
    number = case(*((seats.c.ended_at < each.began_at, each.number - 1) for each in seasons[1:]))
    during = seats.c.ended_at.between(seasons[0].began_at, seasons[-1].began_at - 1)
    earned = select(number.label("season")).where(seats.c.guild_id == guild_id, seats.c.ranked, during)
    return {key[0]: stars for key, stars in (await _leaders(database, earned)).items()}


async def _leaders(database: Database, contests: Select[Any]) -> dict[tuple[int, ...], Stars]:
    """Only those in the lead leave the database, as a server may have a hundred thousand results."""
    key = tuple(contests.selected_columns.keys())
    earned = contests.add_columns(seats.c.player_id, seats.c.stars).where(seats.c.stars > 0).subquery()
    total, whose = func.sum(earned.c.stars), (*earned.c[key], earned.c.player_id)
    most = func.max(total).over(partition_by=list(earned.c[key]))
    totals = select(*whose, total.label("stars"), most.label("most")).group_by(*whose).subquery()
    found: dict[tuple[int, ...], Stars] = defaultdict(dict)
    for row in await database.read(select(totals).where(totals.c.stars == totals.c.most)):
        found[row[: len(key)]][row.player_id] = row.stars
    return found


async def names_of(database: Database, guild_id: int, members: Collection[int]) -> dict[int, str]:
    named = select(players).where(players.c.guild_id == guild_id, players.c.player_id.in_(members))
    return {row.player_id: row.name for row in await database.read(named)}


async def matches_counted(database: Database, guild_id: int, since: int, until: int) -> int:
    """How many of the server's matches of two or more members were finished in that time, and stand."""
    ranked = select(seats.c.seat).where(seats.c.match_id == matches.c.id, seats.c.ranked).exists()
    during = (matches.c.guild_id == guild_id) & matches.c.ended_at.between(since, until)
    [(count,)] = await database.read(
        select(func.count()).where(during, matches.c.finished, ~matches.c.voided, ranked)
    )
    return int(count)
