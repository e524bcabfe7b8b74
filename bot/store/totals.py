"""Everyone's totals over a stretch of time, found by reading as few seats as will do."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Integer,
    Select,
    Table,
    bindparam,
    cast,
    func,
    literal_column,
    select,
    union_all,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import checkpoints, matches, seats, tallies
from bot.store.tallies import ALL_TIME, COUNTS, EVERY_GAME, WHOLE_SERVER


class Scope(NamedTuple):
    """The seats to add up: a channel's, or else a server's ranked ones."""

    guild_id: int
    since: int = 0
    game: str | None = None
    channel_id: int | None = None
    leaving_out: range = range(0)  # Player ids.
    until: int | None = None


class Totals(NamedTuple):
    player_id: int
    stars: int
    matches: int
    wins: int
    round_wins: int
    lives_lost: int


class _Moment(NamedTuple):
    time: int
    number: int  # Of the server's latest match by then. It only guides the choice of what to read.

    def distance(self, other: "_Moment") -> int:
        return abs(self.number - other.number)


# Sums travel two to an integer, as each column of thousands of rows costs milliseconds to sort and fetch.
_HALF = 2**32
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


async def totals_within(connection: AsyncConnection, scope: Scope) -> Sequence[Sequence[int]]:
    """A row for each player, with their id first: by stars, then wins, round wins and fewest lives lost.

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


def unpacked(row: Sequence[int]) -> Totals:
    player_id, stars_and_wins, rounds_less_lives, matches_and_results = row
    stars, wins = divmod(stars_and_wins, _HALF)
    rounds_short, lives_lost = divmod(-rounds_less_lives, _HALF)
    return Totals(player_id, stars, matches_and_results // _HALF, wins, -rounds_short, lives_lost)


def _side(side: str, time: int, known: int, sign: int) -> dict[str, int]:
    return {
        f"{side}_tally": known,
        f"{side}_after": min(time, known),
        f"{side}_until": max(time, known),
        f"{side}_sign": sign if known < time else -sign,
    }


@cache  # Building it takes as long as running it, in most servers.
def _totals(*, in_channel: bool, of_game: bool) -> Select[Any, int, int, int]:
    runs = (_seats(side, in_channel, of_game) for side in ("end", "start"))
    parts = union_all(_tally("end", 1), _tally("start", -1), *runs).subquery()
    player, *pairs = parts.c
    first, second, played = (cast(func.sum(each), BigInteger).label(each.name) for each in pairs)
    left_out = player.between(bindparam("left_from"), bindparam("left_to"))
    query = select(player, first, second, played).group_by(player).having(played > 0, ~left_out)
    return query.order_by(first.desc(), second.desc(), player)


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
    own, half = table.c, literal_column(str(_HALF), BigInteger)
    pairs = {
        "stars_and_wins": own.stars * half + own.wins,
        "rounds_less_lives": own.round_wins * half - own.lives_lost,
        "matches_and_results": own.matches * half + results,
    }
    return select(own.player_id, *((sign * each).label(name) for name, each in pairs.items()))
