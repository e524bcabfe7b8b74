"""Copies of the tallies as they stood, so that no period is far from a sum that is known."""

from sqlalchemy import BigInteger, bindparam, delete, func, insert, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.schema import checkpoints, matches, tallies
from bot.store.tallies import ALL_TIME, WHOLE_SERVER, lock

MATCHES_APART = 1000

_ENDED = select(*matches.c["guild_id", "channel_id", "number"]).where(matches.c.id == bindparam("match"))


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
