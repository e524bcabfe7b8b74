"""Everyone's totals over a stretch of time, found by reading as few seats as will do."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Integer,
    Row,
    Select,
    Table,
    bindparam,
    func,
    literal_column,
    select,
    union_all,
)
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

    def distance(self, other: "_Moment") -> int:
        return abs(self.number - other.number)


_BEGINNING = _Moment(-1, 0)
_GUILD, _CHANNEL = bindparam("guild", type_=BigInteger), bindparam("channel", type_=BigInteger)
_CHECKPOINTS = select(*checkpoints.c["until", "number"]).filter_by(guild_id=_GUILD, channel_id=_CHANNEL)
_NUMBERS = select(
    *(
        select(matches.c.number)
        .where(matches.c.guild_id == _GUILD, matches.c.ended_at <= bindparam(time))
        .order_by(matches.c.ended_at.desc())
        .limit(1)
        .scalar_subquery()
        for time in ("start", "end", "present")
    )
)


async def totals_within(connection: AsyncConnection, scope: Scope) -> Sequence[Row[Any]]:
    """Each player's id and TOTAL_COLUMNS: by stars, then wins, round wins and fewest lives lost.

    They are the totals at the period's end less those at its start. Each of the two is the nearest tally,
    put right by the seats in between.
    """
    place = {"guild": scope.guild_id, "channel": scope.channel_id or WHOLE_SERVER}
    until = ALL_TIME if scope.until is None else scope.until
    times = {"start": scope.since - 1, "end": until, "present": ALL_TIME}
    numbers = (await connection.execute(_NUMBERS, place | times)).one()
    start, end, present = (_Moment(time, n or 0) for time, n in zip(times.values(), numbers, strict=True))
    known = [_BEGINNING, present, *map(_Moment._make, await connection.execute(_CHECKPOINTS, place))]
    first, last = (min(known, key=each.distance) for each in (start, end))
    if start.distance(end) <= start.distance(first) + end.distance(last):
        first = last = start  # Tallies of one time cancel out, which leaves the period's own seats.
    values = place | _side("end", end.time, last.time, 1) | _side("start", start.time, first.time, -1)
    values |= {"left_from": scope.leaving_out.start, "left_to": scope.leaving_out.stop - 1}
    query = _totals(in_channel=bool(scope.channel_id), of_game=bool(scope.game))
    return (await connection.execute(query, values | {"game": scope.game or EVERY_GAME})).all()


def _side(side: str, time: int, known: int, sign: int) -> dict[str, int]:
    return {
        f"{side}_tally": known,
        f"{side}_after": min(time, known),
        f"{side}_until": max(time, known),
        f"{side}_sign": sign if known < time else -sign,
    }


@cache  # Building it takes as long as running it, in most servers.
def _totals(*, in_channel: bool, of_game: bool) -> Select[Any]:
    runs = (_seats(side, in_channel, of_game) for side in ("end", "start"))
    parts = union_all(_tally("end", 1), _tally("start", -1), *runs).subquery()
    total = {name: func.sum(parts.c[name]).label(name) for name in TOTAL_COLUMNS}
    query = select(parts.c.player_id, *total.values()).group_by(parts.c.player_id)
    left_out = parts.c.player_id.between(bindparam("left_from"), bindparam("left_to"))
    order = (*(total[name].desc() for name in ("stars", "wins", "round_wins")), total["lives_lost"])
    return query.having(func.sum(parts.c.results) > 0, ~left_out).order_by(*order, parts.c.player_id)


def _tally(side: str, sign: int) -> Select[Any]:
    return _signed(tallies, tallies.c.results, literal_column(str(sign))).filter_by(
        guild_id=_GUILD, channel_id=_CHANNEL, until=bindparam(f"{side}_tally"), game=bindparam("game")
    )


def _seats(side: str, in_channel: bool, of_game: bool) -> Select[Any]:
    query = _signed(seats, literal_column("1"), bindparam(f"{side}_sign", type_=Integer))
    during = (
        matches.c.ended_at > bindparam(f"{side}_after"),
        matches.c.ended_at <= bindparam(f"{side}_until"),
    )
    query = query.join_from(matches, seats).where(COUNTS, *during)
    if of_game:
        query = query.where(seats.c.game == bindparam("game"))
    if in_channel:
        # Adding 0 keeps SQLite to the channel's index.
        return query.where(matches.c.channel_id == _CHANNEL, seats.c.guild_id + 0 == _GUILD)
    return query.where(matches.c.guild_id == _GUILD, seats.c.ranked)


def _signed(table: Table, results: Any, sign: Any) -> Select[Any]:
    sums = {"results": results} | {name: table.c[name] for name in TOTAL_COLUMNS}
    return select(table.c.player_id, *((sign * each).label(name) for name, each in sums.items()))
