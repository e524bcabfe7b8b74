"""Marking a match as voided or restored, and keeping every sum true to that."""

from functools import cache

from sqlalchemy import Executable, bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import tallies
from bot.store.schema import PLAYER_SUMS, matches, players, seats

_its_seats = seats.c.match_id == bindparam("match")
_MARK_SEAT = update(seats).where(_its_seats, seats.c.seat == bindparam("number"))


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
    match = {"match": match_id}
    if voided:
        await _add(connection, match, -1)
        await tallies.drop_empty(connection, seats.c.match_id == match_id)
    marks = [
        match | {"number": seat, "voided": voided, "stars": 0 if voided else ahead_of.bit_count()}
        for seat, ahead_of in await connection.execute(
            select(seats.c.seat, seats.c.ahead_of).where(_its_seats), match
        )
    ]
    await connection.execute(_MARK_SEAT, marks)
    if not voided:
        await _add(connection, match, 1)
    return True


async def _add(connection: AsyncConnection, match: dict[str, int], sign: int) -> None:
    for statement in _adding(connection.dialect.name, sign):
        await connection.execute(statement, match)


@cache  # Building them takes longer than running them.
def _adding(dialect: str, sign: int) -> tuple[Executable, Executable]:
    to_players = (
        update(players)
        .where(_its_seats, tallies.COUNTS)
        .where(players.c.guild_id == seats.c.guild_id, players.c.player_id == seats.c.player_id)
        .values({name: players.c[name] + sign * seats.c[name] for name in PLAYER_SUMS})
    )
    return to_players, tallies.adding(dialect, _its_seats, sign)
