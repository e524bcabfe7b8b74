"""Marking a match as voided or restored, and keeping every sum true to that."""

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import tallies
from bot.store.schema import PLAYER_SUMS, matches, players, seats


async def mark(connection: AsyncConnection, guild_id: int, match_id: int, voided: bool) -> bool:
    """Set the mark, and take the match out of every sum or put it back. False if there was nothing to do."""
    await tallies.lock(connection, guild_id)
    unmarked = update(matches).where(
        matches.c.id == match_id,
        matches.c.guild_id == guild_id,
        matches.c.ended_at.is_not(None),
        matches.c.voided != voided,
    )
    if not (await connection.execute(unmarked.values(voided=voided))).rowcount:
        return False
    its_seats = seats.c.match_id == match_id
    if voided:
        await _add(connection, its_seats, -1)
    for row in await connection.execute(select(seats.c.seat, seats.c.ahead_of).where(its_seats)):
        stars = 0 if voided else row.ahead_of.bit_count()
        await connection.execute(
            update(seats).where(its_seats, seats.c.seat == row.seat).values(voided=voided, stars=stars)
        )
    if not voided:
        await _add(connection, its_seats, 1)
    return True


async def _add(connection: AsyncConnection, which: ColumnElement[bool], sign: int) -> None:
    await connection.execute(
        update(players)
        .where(which, tallies.COUNTS)
        .where(players.c.guild_id == seats.c.guild_id, players.c.player_id == seats.c.player_id)
        .values({name: players.c[name] + sign * seats.c[name] for name in PLAYER_SUMS})
    )
    await (tallies.add if sign > 0 else tallies.take_back)(connection, which)
