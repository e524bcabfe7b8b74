"""Everyone's totals over a stretch of time, found by reading as few seats as will do."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Row, Select, Table, func, literal_column, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import TOTAL_COLUMNS, checkpoints, matches, seats, tallies
from bot.store.tallies import ALL_TIME, COUNTS, EVERY_GAME, WHOLE_SERVER


class Scope(NamedTuple):
    """The seats to add up: a channel's, or else a server's ranked ones."""

    guild_id: int
    since: int = 0
    game: str | None = None
    channel_id: int | None = None
    leaving_out: range = range(0)  # Player ids.
    until: int | None = None


class _Moment(NamedTuple):
    time: int
    number: int  # Of the server's latest match by then. It only guides the choice of what to read.


_BEGINNING = _Moment(-1, 0)


async def totals_within(connection: AsyncConnection, scope: Scope) -> Sequence[Row[Any]]:
    """Each player's id and TOTAL_COLUMNS: by stars, then wins, round wins and fewest lives lost."""
    parts = union_all(*await _parts(connection, scope)).subquery()
    total = {name: func.sum(parts.c[name]).label(name) for name in TOTAL_COLUMNS}
    query = select(parts.c.player_id, *total.values()).group_by(parts.c.player_id)
    query = query.having(
        func.sum(parts.c.results) > 0,
        ~parts.c.player_id.between(scope.leaving_out.start, scope.leaving_out.stop - 1),
    )
    order = (*(total[name].desc() for name in ("stars", "wins", "round_wins")), total["lives_lost"])
    return (await connection.execute(query.order_by(*order, parts.c.player_id))).all()


async def _parts(connection: AsyncConnection, scope: Scope) -> list[Select[Any]]:
    """Rows that add up to the scope: its own seats, or the tallies nearest each end, put right by seats."""
    times = (scope.since - 1, ALL_TIME if scope.until is None else scope.until, ALL_TIME)
    numbers = (await connection.execute(select(*(_number_at(scope, each) for each in times)))).one()
    start, end, present = (_Moment(time, number or 0) for time, number in zip(times, numbers, strict=True))
    taken = select(checkpoints.c.until, checkpoints.c.number).filter_by(**_place(scope))
    known = [_BEGINNING, present, *map(_Moment._make, await connection.execute(taken))]
    first, last = (_nearest(known, each) for each in (start, end))
    if end.number - start.number <= abs(first.number - start.number) + abs(last.number - end.number):
        return [_seats(scope, start.time, end.time, 1)]
    return [*_up_to(scope, end.time, last.time, 1), *_up_to(scope, start.time, first.time, -1)]


def _number_at(scope: Scope, time: int) -> Any:
    ended = select(matches.c.number).where(matches.c.guild_id == scope.guild_id, matches.c.ended_at <= time)
    return ended.order_by(matches.c.ended_at.desc()).limit(1).scalar_subquery()


def _nearest(known: Sequence[_Moment], wanted: _Moment) -> _Moment:
    return min(known, key=lambda each: abs(each.number - wanted.number))


def _up_to(scope: Scope, time: int, known: int, sign: int) -> list[Select[Any]]:
    tally = _signed(tallies, tallies.c.results, sign).filter_by(
        **_place(scope), until=known, game=scope.game or EVERY_GAME
    )
    if time == known:
        return [tally]
    return [tally, _seats(scope, known, time, sign) if known < time else _seats(scope, time, known, -sign)]


def _seats(scope: Scope, after: int, until: int, sign: int) -> Select[Any]:
    query = _signed(seats, literal_column("1"), sign).join_from(matches, seats)
    query = query.where(COUNTS, matches.c.ended_at > after, matches.c.ended_at <= until)
    if scope.game:
        query = query.where(seats.c.game == scope.game)
    if scope.channel_id:
        # Adding 0 keeps SQLite to the channel's index.
        return query.where(matches.c.channel_id == scope.channel_id, seats.c.guild_id + 0 == scope.guild_id)
    return query.where(matches.c.guild_id == scope.guild_id, seats.c.ranked)


def _signed(table: Table, results: Any, sign: int) -> Select[Any]:
    sums = {"results": results} | {name: table.c[name] for name in TOTAL_COLUMNS}
    return select(table.c.player_id, *((each if sign > 0 else -each).label(n) for n, each in sums.items()))


def _place(scope: Scope) -> dict[str, int]:
    return {"guild_id": scope.guild_id, "channel_id": scope.channel_id or WHOLE_SERVER}
