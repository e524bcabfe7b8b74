"""Copies of the tallies as they stood, so that no period is far from a sum that is known."""

from typing import NamedTuple

from sqlalchemy import BigInteger, bindparam, delete, func, insert, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.results.tallies import ALL_TIME, WHOLE_SERVER, lock
from bot.store.schema import checkpoints, matches, tallies

MATCHES_APART = 1000

_ENDED = select(*matches.c["guild_id", "channel_id", "number"]).where(matches.c.id == bindparam("match"))
_CHECKPOINTS = select(*checkpoints.c["until", "number"]).filter_by(
    guild_id=bindparam("guild"), channel_id=bindparam("channel")
)
_NUMBERS_BY_THEN = select(
    *(
        select(matches.c.number)
        .where(matches.c.guild_id == bindparam("guild"), matches.c.ended_at <= bindparam(time))
        .order_by(matches.c.ended_at.desc())
        .limit(1)
        .scalar_subquery()
        for time in ("start", "end", "present")
    )
)


class Edge(NamedTuple):
    """Where a period starts or ends, and the time of the tallies from which to reckon the totals there."""

    time: int
    tally: int


class _Moment(NamedTuple):
    time: int
    number: int  # Of the server's latest match by then. It only guides the choice of what to read.

    def distance(self, other: "_Moment") -> int:
        return abs(self.number - other.number)


async def edges_of(
    connection: AsyncConnection, guild_id: int, channel_id: int, since: int, until: int | None
) -> tuple[Edge, Edge]:
    """A period's start and end, with the tallies that leave the fewest matches to read."""
    place = {"guild": guild_id, "channel": channel_id}
    times = {"start": since - 1, "end": ALL_TIME if until is None else until, "present": ALL_TIME}
    numbers = (await connection.execute(_NUMBERS_BY_THEN, place | times)).one()
    start, end, present = (_Moment(time, n or 0) for time, n in zip(times.values(), numbers, strict=True))
    beginning = _Moment(-1, 0)  # It has no tallies, as every total was 0.
    known = [beginning, present, *map(_Moment._make, await connection.execute(_CHECKPOINTS, place))]
    first, last = min(known, key=start.distance), min(known, key=end.distance)
    if start.distance(end) <= start.distance(first) + end.distance(last):
        first = last = start  # Tallies of one time cancel out, which leaves the period's own seats.
    return Edge(start.time, first.time), Edge(end.time, last.time)


async def take_if_due(connection: AsyncConnection, match_id: int) -> None:
    """Of the server and this match's channel, so that a channel gets as many as it is busy."""
    guild_id, channel_id, number = (await connection.execute(_ENDED, {"match": match_id})).one()
    if number % MATCHES_APART:
        return
    await lock(connection, guild_id)
    # Not this match's own time: matches may be stored in another order than they ended.
    until = await connection.scalar(
        select(func.max(matches.c.ended_at)).where(matches.c.guild_id == guild_id)
    )
    taken = select(checkpoints).where(checkpoints.c.guild_id == guild_id, checkpoints.c.until == until)
    if (await connection.execute(taken)).first():
        return
    places = (WHOLE_SERVER, channel_id)
    rows = [{"guild_id": guild_id, "channel_id": each, "until": until, "number": number} for each in places]
    await connection.execute(insert(checkpoints), rows)
    copy = select(*(literal(until, BigInteger) if each is tallies.c.until else each for each in tallies.c))
    copy = copy.where(
        tallies.c.guild_id == guild_id, tallies.c.channel_id.in_(places), tallies.c.until == ALL_TIME
    )
    await connection.execute(insert(tallies).from_select(tallies.c.keys(), copy))


async def drop_all(database: Database, guild_id: int) -> None:
    """One at a time, so that moves get through between them. Standings stay right without any."""
    for row in await database.read(select(*checkpoints.primary_key).filter_by(guild_id=guild_id)):
        async with database.transaction() as connection:
            await lock(connection, guild_id)
            for table in (tallies, checkpoints):
                await connection.execute(delete(table).filter_by(**row._asdict()))
