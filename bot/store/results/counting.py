"""Counting an ended match, with its stars, and taking it out of the count while it is voided."""

from collections.abc import Mapping, Sequence

from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.results import tallies
from bot.store.schema import matches, seats

_UPDATE_SEAT = update(seats).where(
    seats.c.match_id == bindparam("match"), seats.c.seat == bindparam("number")
)


async def count(connection: AsyncConnection, match_id: int, beaten: Mapping[int, Sequence[int]]) -> None:
    """`beaten` says which seats each seat takes a star from."""
    awards = [
        {"match": match_id, "number": seat, "stars": len(others), "ahead_of": sum(1 << at for at in others)}
        for seat, others in beaten.items()
        if others
    ]
    if awards:
        await connection.execute(_UPDATE_SEAT, awards)
    await tallies.add(connection, seats.c.match_id == match_id)


async def set_voided(database: Database, guild_id: int, match_id: int, voided: bool) -> bool:
    """Void or restore a match. False if it was so already, or is not an ended match of this server."""
    its_seats = seats.c.match_id == match_id
    unmarked = update(matches).filter_by(id=match_id, guild_id=guild_id, voided=not voided)
    async with database.transaction() as connection:
        await tallies.lock(connection, guild_id)
        marking = unmarked.where(matches.c.ended_at.is_not(None)).values(voided=voided)
        if not (await connection.execute(marking)).rowcount:
            return False
        await tallies.take_back(connection, its_seats)
        marks = [
            {"match": match_id, "number": seat, "voided": voided, "stars": 0 if voided else bits.bit_count()}
            for seat, bits in await connection.execute(select(*seats.c["seat", "ahead_of"]).where(its_seats))
        ]
        await connection.execute(_UPDATE_SEAT, marks)
        await tallies.add(connection, its_seats)
    return True
