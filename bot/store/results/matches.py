"""Reading matches that have ended."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.results.names import names_of
from bot.store.schema import log, matches, queued, seats

_SEATINGS = 12  # Enough to tell apart everyone at the largest table.


class PastMatch(NamedTuple):
    match: Row[Any]
    seats: Sequence[Row[Any]]
    queued: Sequence[Row[Any]]
    log: Sequence[str]


async def by_id(database: Database, guild_id: int, match_id: int) -> PastMatch | None:
    return await _latest(database, matches.c.guild_id == guild_id, matches.c.id == match_id)


async def by_number(database: Database, guild_id: int, number: int) -> PastMatch | None:
    return await _latest(database, matches.c.guild_id == guild_id, matches.c.number == number)


async def last_in_channel(database: Database, channel_id: int) -> PastMatch | None:
    return await _latest(database, matches.c.channel_id == channel_id)


async def last_contest_since(database: Database, past: PastMatch) -> PastMatch:
    """The latest match of its channel but for practice, or else this one."""
    since = (matches.c.channel_id == past.match.channel_id) & (matches.c.ended_at > past.match.ended_at)
    return await _latest(database, since, matches.c.evening_id.is_not(None)) or past


async def read_by_id(connection: AsyncConnection, match_id: int) -> PastMatch | None:
    return await _read(connection, matches.c.id == match_id)


async def seatings_until(database: Database, last: PastMatch) -> list[set[int]]:
    """Who played each of its evening's latest matches in its channel, from that one backwards."""
    together = select(matches.c.id).filter_by(
        evening_id=last.match.evening_id, channel_id=last.match.channel_id
    )
    latest = together.where(matches.c.number <= last.match.number).order_by(matches.c.number.desc())
    ids = [row.id for row in await database.read(latest.limit(_SEATINGS))]
    played = select(seats.c.match_id, seats.c.player_id).where(
        seats.c.match_id.in_(ids), seats.c.ended_at.is_not(None)
    )
    rows = await database.read(played)
    return [{row.player_id for row in rows if row.match_id == id} for id in ids]


async def last_contest_in(connection: AsyncConnection, channel_id: int) -> int | None:
    ended = select(matches.c.id).where(matches.c.evening_id.is_not(None), matches.c.ended_at.is_not(None))
    latest_first = ended.filter_by(channel_id=channel_id).order_by(
        matches.c.ended_at.desc(), matches.c.number.desc()
    )
    return (await connection.scalars(latest_first.limit(1))).first()


async def leave_out_of_rematch(connection: AsyncConnection, match_id: int, players: Collection[int]) -> None:
    theirs = update(seats).where(seats.c.match_id == match_id, seats.c.player_id.in_(players))
    await connection.execute(theirs.values(in_rematch=False))


async def latest_names(database: Database, past: PastMatch) -> dict[int, str]:
    """What the match's members are called now."""
    members = [row.player_id for row in (*past.seats, *past.queued)]
    return await names_of(database, past.match.guild_id, members)


async def _latest(database: Database, *conditions: ColumnElement[bool]) -> PastMatch | None:
    async with database.snapshot() as connection:
        return await _read(connection, *conditions)


async def _read(connection: AsyncConnection, *conditions: ColumnElement[bool]) -> PastMatch | None:
    query = (
        select(matches).where(*conditions, matches.c.number.is_not(None)).order_by(matches.c.number.desc())
    )
    match = (await connection.execute(query.limit(1))).first()
    if match is None:
        return None
    parts = [
        (await connection.execute(select(part).where(part.c.match_id == match.id).order_by(order))).all()
        for part, order in ((seats, seats.c.seat), (queued, queued.c.place), (log, log.c.version))
    ]
    return PastMatch(match, parts[0], parts[1], [row.entries for row in parts[2]])
