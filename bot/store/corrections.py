"""The steps of voiding or restoring a match, which share a transaction."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import tallies
from bot.store.schema import PLAYER_SUMS, matches, players, seats


async def mark(connection: AsyncConnection, guild_id: int, match_id: int, voided: bool) -> bool:
    """Set the mark, and take the match out of every sum or put it back. False if there was nothing to do."""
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


async def members_of(connection: AsyncConnection, match_id: int) -> Sequence[int]:
    query = select(seats.c.player_id).where(seats.c.match_id == match_id, seats.c.player_id > 0)
    return (await connection.scalars(query.distinct())).all()


async def wins_and_losses(connection: AsyncConnection, guild_id: int, player_id: int) -> Sequence[bool]:
    """Whether they won, for each match that they won or lost, in the order of ending."""
    query = select(seats.c.wins > 0).where(
        _results_of(guild_id, player_id), seats.c.wins + seats.c.matches > seats.c.survived
    )
    return (await connection.scalars(query.order_by(seats.c.ended_at, seats.c.match_id))).all()


async def set_bests(
    connection: AsyncConnection, guild_id: int, player_id: int, streak: int, best_streak: int
) -> None:
    best_hand = select(func.max(seats.c.best_hand)).where(_results_of(guild_id, player_id))
    await connection.execute(
        update(players)
        .where(players.c.guild_id == guild_id, players.c.player_id == player_id)
        .values(streak=streak, best_streak=best_streak, best_hand=best_hand.scalar_subquery())
    )


def _results_of(guild_id: int, player_id: int) -> ColumnElement[bool]:
    return (seats.c.guild_id == guild_id) & (seats.c.player_id == player_id) & tallies.COUNTS
