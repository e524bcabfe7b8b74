"""Marking a match as voided or restored, and keeping every sum and best hand true to that."""

from functools import cache

from sqlalchemy import Executable, bindparam, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.results import tallies
from bot.store.results.tallies import is_theirs
from bot.store.schema import PLAYER_SUMS, matches, players, seats

_its_seats = seats.c.match_id == bindparam("match")
_MARK_SEAT = update(seats).where(_its_seats, seats.c.seat == bindparam("number"))

_other = seats.alias("other")
_best_hand = select(func.max(_other.c.best_hand)).where(
    is_theirs(_other), _other.c.ended_at.is_not(None), ~_other.c.voided
)
# It reads a whole history, so only for those whose best hand is, or was, this match's.
_FIND_BEST_HANDS = (
    update(players)
    .where(_its_seats, is_theirs(seats), seats.c.best_hand >= func.coalesce(players.c.best_hand, -1))
    .values(best_hand=_best_hand.correlate(players).scalar_subquery())
)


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
    # Only seats that count are added up, so they are taken out before their mark and put back after it.
    if voided:
        await _add(connection, match_id, -1)
        await tallies.drop_empty(connection, seats.c.match_id == match_id)
        await _mark_seats(connection, match_id, voided)
    else:
        await _mark_seats(connection, match_id, voided)
        await _add(connection, match_id, 1)
    await connection.execute(_FIND_BEST_HANDS, {"match": match_id})
    return True


async def _mark_seats(connection: AsyncConnection, match_id: int, voided: bool) -> None:
    found = await connection.execute(select(*seats.c["seat", "ahead_of"]).filter_by(match_id=match_id))
    marks = [
        {"match": match_id, "number": seat, "voided": voided, "stars": 0 if voided else ahead_of.bit_count()}
        for seat, ahead_of in found
    ]
    await connection.execute(_MARK_SEAT, marks)


async def _add(connection: AsyncConnection, match_id: int, sign: int) -> None:
    for statement in _adding(connection.dialect.name, sign):
        await connection.execute(statement, {"match": match_id})


@cache  # Building them takes longer than running them.
def _adding(dialect: str, sign: int) -> tuple[Executable, Executable]:
    to_players = (
        update(players)
        .where(_its_seats, is_theirs(seats), tallies.COUNTS)
        .values({name: players.c[name] + sign * seats.c[name] for name in PLAYER_SUMS})
    )
    return to_players, tallies.adding(dialect, _its_seats, sign)
