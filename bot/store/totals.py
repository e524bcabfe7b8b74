"""Everyone's totals over a stretch of time, found by reading as few seats as will do."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Select, and_, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import TOTAL_COLUMNS, matches, seats, tallies
from bot.store.tallies import EVERY_GAME, WHOLE_SERVER


class Scope(NamedTuple):
    """The seats to add up: a channel's, or else a server's ranked ones."""

    guild_id: int
    since: int = 0
    game: str | None = None
    channel_id: int | None = None
    leaving_out: range = range(0)  # Player ids.
    until: int | None = None


async def totals_within(connection: AsyncConnection, scope: Scope) -> Sequence[Row[Any]]:
    """Each player's id and TOTAL_COLUMNS: by stars, then wins, round wins and fewest lives lost."""
    counted = _all_time_less_earlier if await _holds_most(connection, scope) else _added_up
    query = counted(scope).where(
        tallies.c.guild_id == scope.guild_id,
        tallies.c.channel_id == (scope.channel_id or WHOLE_SERVER),
        tallies.c.game == (scope.game or EVERY_GAME),
        ~tallies.c.player_id.between(scope.leaving_out.start, scope.leaving_out.stop - 1),
    )
    total = query.selected_columns
    order = (total.stars.desc(), total.wins.desc(), total.round_wins.desc(), total.lives_lost)
    return (await connection.execute(query.order_by(*order, tallies.c.player_id))).all()


async def _holds_most(connection: AsyncConnection, scope: Scope) -> bool:
    """Whether the scope runs to the present, from before the server's middle match."""
    here = matches.c.guild_id == scope.guild_id
    if scope.until is not None:
        place = matches.c.channel_id == scope.channel_id if scope.channel_id else here
        if await connection.scalar(
            select(matches.c.id).where(place, matches.c.ended_at > scope.until).limit(1)
        ):
            return False
    if not scope.since:
        return True
    played = await connection.scalar(select(func.max(matches.c.number)).where(here)) or 0
    middle = await connection.scalar(
        select(matches.c.ended_at).where(here, matches.c.number == played // 2 + 1)
    )
    return middle is not None and scope.since <= middle


def _added_up(scope: Scope) -> Select[Any]:
    during = [seats.c.ended_at >= scope.since]
    during += [] if scope.until is None else [seats.c.ended_at <= scope.until]
    sums = (func.sum(seats.c[name]).label(name) for name in TOTAL_COLUMNS)
    # An outer join, so that SQLite goes from each tally straight to that player's seats of the time.
    joined = select(tallies.c.player_id, *sums).outerjoin(seats, and_(_tallied(scope), *during))
    return joined.group_by(tallies.c.player_id).having(func.count(seats.c.ended_at) > 0)


def _all_time_less_earlier(scope: Scope) -> Select[Any]:
    if not scope.since:
        return select(tallies.c.player_id, *tallies.c[TOTAL_COLUMNS])
    rest = (
        (tallies.c[name] - func.coalesce(func.sum(seats.c[name]), 0)).label(name) for name in TOTAL_COLUMNS
    )
    joined = select(tallies.c.player_id, *rest).outerjoin(
        seats, _tallied(scope) & (seats.c.ended_at < scope.since)
    )
    return joined.group_by(*tallies.primary_key).having(tallies.c.results > func.count(seats.c.ended_at))


def _tallied(scope: Scope) -> ColumnElement[bool]:
    """The seats that a tally is the sum of."""
    return and_(
        seats.c.guild_id == scope.guild_id,
        seats.c.player_id == tallies.c.player_id,
        seats.c.ranked if scope.channel_id is None else seats.c.channel_id == scope.channel_id,
        ~seats.c.voided,
        *([seats.c.game == scope.game] if scope.game else []),
    )
