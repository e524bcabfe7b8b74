"""Finding streaks and best hands again, once a match has been voided or restored."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, FromClause, Text, bindparam, cast, func, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import players, seats
from bot.store.tallies import ALL_TIME


class Run(NamedTuple):
    """A member's wins from their last loss before a match to their first loss after it."""

    player_id: int
    won: int  # That match.
    length: int  # With that match if they won it, voided or not.
    streak: int  # Their running streak, as it is now.
    best_streak: int  # As it is stored.


def _is_decided(seat: FromClause) -> ColumnElement[bool]:
    return seat.c.ended_at.is_not(None) & (seat.c.wins + seat.c.matches > seat.c.survived)


def _is_theirs(seat: FromClause) -> ColumnElement[bool]:
    return (seat.c.guild_id == players.c.guild_id) & (seat.c.player_id == players.c.player_id)


def _order(seat: FromClause) -> Any:
    return tuple_(seat.c.ended_at, seat.c.match_id)


_other, _loss = seats.alias("other"), seats.alias("loss")
_its_seats = (seats.c.match_id == bindparam("match")) & _is_theirs(seats)


def _nearest_loss(which: Any, *, latest: bool) -> Any:
    """Its time and match or, if there is none, a place beyond every match."""
    order = _loss.c["ended_at", "match_id"]
    losses = select().where(_is_theirs(_loss), _is_decided(_loss), ~_loss.c.voided, _loss.c.wins == 0, *which)
    first = losses.order_by(*(each.desc() if latest else each for each in order)).limit(1)
    found = (first.add_columns(each).correlate(players, seats).scalar_subquery() for each in order)
    return tuple_(*(func.coalesce(each, -1 if latest else ALL_TIME) for each in found))


def _wins(*which: ColumnElement[bool]) -> Any:
    won = select(func.coalesce(func.sum(_other.c.wins), 0)).where(_is_theirs(_other), ~_other.c.voided)
    return won.where(*which).correlate(players, seats).scalar_subquery()


_around = _wins(
    _order(_other) > _nearest_loss([_order(_loss) < _order(seats)], latest=True),
    _order(_other) < _nearest_loss([_order(_loss) > _order(seats)], latest=False),
    _other.c.match_id != seats.c.match_id,
)
_running = _wins(_order(_other) > _nearest_loss([], latest=True))
_RUNS = select(
    seats.c.player_id, seats.c.wins, _around + seats.c.wins, _running, players.c.best_streak
).where(_its_seats, _is_decided(seats))

_best_hand = select(func.max(_other.c.best_hand)).where(
    _is_theirs(_other), _other.c.ended_at.is_not(None), ~_other.c.voided
)
_CORRECT_HANDS = (
    update(players)
    .where(_its_seats, seats.c.best_hand >= func.coalesce(players.c.best_hand, -1))
    .values(best_hand=_best_hand.correlate(players).scalar_subquery())
)


async def correct_hands(connection: AsyncConnection, match_id: int) -> None:
    """Only for those whose best hand is, or was, that match's."""
    await connection.execute(_CORRECT_HANDS, {"match": match_id})


async def runs_around(connection: AsyncConnection, match_id: int) -> list[Run]:
    """One for each member who won or lost the match."""
    return list(map(Run._make, await connection.execute(_RUNS, {"match": match_id})))


async def outcomes(connection: AsyncConnection, guild_id: int, player_id: int) -> str:
    """A 1 for each win and a 0 for each loss, in the order of ending. As rows they cost ten times as much."""
    theirs = select(seats.c.wins).filter_by(guild_id=guild_id, player_id=player_id)
    decided = theirs.where(_is_decided(seats), ~seats.c.voided)
    in_order = decided.order_by(seats.c.ended_at, seats.c.match_id).subquery()
    return await connection.scalar(select(func.aggregate_strings(cast(in_order.c.wins, Text), ""))) or ""


async def set_streaks(connection: AsyncConnection, guild_id: int, run: Run, best_streak: int) -> None:
    theirs = update(players).filter_by(guild_id=guild_id, player_id=run.player_id)
    await connection.execute(theirs.values(streak=run.streak, best_streak=best_streak))
