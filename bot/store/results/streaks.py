"""Finding winning streaks again, once a match has been voided or restored."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, FromClause, Text, bindparam, cast, func, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.results.tallies import ALL_TIME, is_theirs
from bot.store.schema import players, seats


class Run(NamedTuple):
    """A member's wins from their last loss before a match to their first loss after it."""

    player_id: int
    won: int  # That match.
    length: int  # With that match if they won it, voided or not.
    streak: int  # Their wins since their very last loss.
    best_streak: int  # As it is stored.


def _is_won_or_lost(seat: FromClause) -> ColumnElement[bool]:
    return seat.c.ended_at.is_not(None) & (seat.c.wins + seat.c.matches > seat.c.survived)


# In `_RUNS`, `seats` is the member's seat in that match, and these are their others.
_win, _loss = seats.alias("win"), seats.alias("loss")
_match_at, _win_at, _loss_at = (tuple_(*each.c["ended_at", "match_id"]) for each in (seats, _win, _loss))


def _one_loss(*which: ColumnElement[bool], latest: bool) -> Any:
    """When the member's latest or earliest such loss came. If there is none, before or after every match."""
    order = _loss.c["ended_at", "match_id"]
    loss = (
        select()
        .where(is_theirs(_loss), _is_won_or_lost(_loss), _loss.c.wins == 0, ~_loss.c.voided, *which)
        .order_by(*(each.desc() if latest else each for each in order))
        .limit(1)
        .correlate(players, seats)
    )
    beyond = -1 if latest else ALL_TIME
    return tuple_(*(func.coalesce(loss.add_columns(each).scalar_subquery(), beyond) for each in order))


def _count_wins(*which: ColumnElement[bool]) -> Any:
    won = select(func.coalesce(func.sum(_win.c.wins), 0)).where(is_theirs(_win), ~_win.c.voided, *which)
    return won.correlate(players, seats).scalar_subquery()


_wins_around = _count_wins(
    _win_at > _one_loss(_loss_at < _match_at, latest=True),
    _win_at < _one_loss(_loss_at > _match_at, latest=False),
    _win.c.match_id != seats.c.match_id,
)
_RUNS = select(
    seats.c.player_id,
    seats.c.wins,
    _wins_around + seats.c.wins,
    _count_wins(_win_at > _one_loss(latest=True)),
    players.c.best_streak,
).where(seats.c.match_id == bindparam("match"), is_theirs(seats), _is_won_or_lost(seats))


async def runs_around(connection: AsyncConnection, match_id: int) -> list[Run]:
    """One for each member who won or lost the match."""
    return list(map(Run._make, await connection.execute(_RUNS, {"match": match_id})))


async def outcomes(
    connection: AsyncConnection, guild_id: int, player_id: int, *which: ColumnElement[bool]
) -> str:
    """A 1 for each win and a 0 for each loss, in the order of ending. As rows they cost ten times as much."""
    theirs = select(seats.c.wins).filter_by(guild_id=guild_id, player_id=player_id)
    decided = theirs.where(_is_won_or_lost(seats), ~seats.c.voided, *which)
    in_order = decided.order_by(seats.c.ended_at, seats.c.match_id).subquery()
    return await connection.scalar(select(func.aggregate_strings(cast(in_order.c.wins, Text), ""))) or ""


async def store(connection: AsyncConnection, guild_id: int, run: Run, best_streak: int) -> None:
    theirs = update(players).filter_by(guild_id=guild_id, player_id=run.player_id)
    await connection.execute(theirs.values(streak=run.streak, best_streak=best_streak))
