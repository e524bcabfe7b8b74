"""What is read from the daily's sheets: a day's scores, a month's standings and a member's streak."""

import datetime
from typing import NamedTuple

from sqlalchemy import Float, Integer, Select, cast, func, select

from bot.store.database import Database
from bot.store.schema import days, players, sheets

_its_profile = (players.c.guild_id == sheets.c.guild_id) & (players.c.player_id == sheets.c.player_id)


class Scored(NamedTuple):
    player_id: int
    name: str | None  # Their latest, or None once they have been forgotten.
    points: int
    finished: bool
    given_away: float | None


class Field(NamedTuple):
    """A day's sheets, by how far they have come."""

    begun: int
    counted: int
    won: int
    best: int | None


class Standing(NamedTuple):
    player_id: int
    name: str | None
    won: int
    played: int
    mean: float
    given_away: float | None  # The mean of their finished sheets.


def _counted(day_id: int) -> Select[tuple[int, str, int, bool, float]]:
    query = select(sheets.c.player_id, players.c.name, *sheets.c["points", "finished", "given_away"])
    return query.outerjoin_from(sheets, players, _its_profile).where(
        sheets.c.day_id == day_id, sheets.c.counts
    )


async def best(database: Database, day_id: int, most: int) -> list[Scored]:
    query = _counted(day_id).order_by(sheets.c.points.desc(), sheets.c.seat).limit(most)
    return list(map(Scored._make, await database.read(query)))


async def sharpest(database: Database, day_id: int) -> Scored | None:
    query = _counted(day_id).where(sheets.c.finished).order_by(sheets.c.given_away, sheets.c.seat).limit(1)
    return next(map(Scored._make, await database.read(query)), None)


async def field(database: Database, day_id: int) -> Field:
    sums = (func.count(), *(func.count().filter(each) for each in sheets.c["counts", "won"]))
    [row] = await database.read(
        select(*sums, func.max(sheets.c.points).filter(sheets.c.counts)).filter_by(day_id=day_id)
    )
    return Field._make(row)


async def place_of(database: Database, day_id: int, points: int) -> int:
    ahead = select(func.count()).where(sheets.c.day_id == day_id, sheets.c.counts, sheets.c.points > points)
    [(count,)] = await database.read(ahead)
    return 1 + int(count)


async def standings(database: Database, guild_id: int, since: datetime.date) -> list[Standing]:
    """Best first: by days won, then days played, then mean score."""
    won, played, mean = (
        func.sum(cast(sheets.c.won, Integer)),
        func.count(),
        cast(func.avg(sheets.c.points), Float),
    )
    query = (
        select(sheets.c.player_id, func.max(players.c.name), won, played, mean, func.avg(sheets.c.given_away))
        .select_from(days.join(sheets).outerjoin(players, _its_profile))
        .where(days.c.guild_id == guild_id, days.c.date >= since, ~days.c.is_abandoned, sheets.c.counts)
        .group_by(sheets.c.player_id)
        .order_by(won.desc(), played.desc(), mean.desc(), sheets.c.player_id)
    )
    return list(map(Standing._make, await database.read(query)))


async def dates_played(database: Database, guild_id: int, player_id: int) -> set[datetime.date]:
    theirs = select(days.c.date).join_from(sheets, days).where(sheets.c.counts)
    rows = await database.read(theirs.where(sheets.c.guild_id == guild_id, sheets.c.player_id == player_id))
    return {row.date for row in rows}


async def best_sheet(database: Database, guild_id: int, player_id: int) -> int | None:
    best = select(func.max(sheets.c.points)).filter_by(guild_id=guild_id, player_id=player_id, finished=True)
    [(points,)] = await database.read(best)
    return None if points is None else int(points)
