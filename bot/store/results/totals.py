"""Everyone's totals over a period, best first: those at its end, less those at its start.

Each of the two is a stored tally, put right by the seats between that tally and the period's edge.
"""

from bisect import bisect_left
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

from bot.store.results.checkpoints import Edge, edges_of
from bot.store.results.tallies import COUNTS, EVERY_GAME, WHOLE_SERVER
from bot.store.schema import matches, seats, tallies

# Sums travel two to an integer, as each column of thousands of rows costs SQLite a millisecond or two.
_HALF = 2**32
_GUILD, _CHANNEL = bindparam("guild", type_=BigInteger), bindparam("channel", type_=BigInteger)


class Scope(NamedTuple):
    """The seats to add up: a channel's, or else a server's ranked ones."""

    guild_id: int
    since: int = 0
    game: str | None = None
    channel_id: int | None = None
    leaving_out: range = range(0)  # Player ids.
    until: int | None = None


class Ranking:
    """Players by stars, then wins, round wins and fewest lives lost. Positions count from 1."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self._rows = rows
        self.players = [row[0] for row in rows]

    def totals(self, position: int) -> tuple[int, int, int, int, int, int]:
        """The player's id, stars, matches, wins, round wins and lives lost."""
        player, stars_and_wins, rounds_less_lives, matches_and_results = self._rows[position - 1]
        stars, wins = divmod(stars_and_wins, _HALF)
        lives_lost = -rounds_less_lives % _HALF
        round_wins = (rounds_less_lives + lives_lost) // _HALF
        return player, stars, matches_and_results // _HALF, wins, round_wins, lives_lost

    def place(self, position: int) -> int:
        """By stars alone, so equals share one, as they share a medal and a title."""

        def fewer_stars(row: Sequence[int]) -> int:
            return -(row[1] // _HALF)

        return 1 + bisect_left(self._rows, fewer_stars(self._rows[position - 1]), key=fewer_stars)


async def ranking_within(connection: AsyncConnection, scope: Scope) -> Ranking:
    channel_id = scope.channel_id or WHOLE_SERVER
    start, end = await edges_of(connection, scope.guild_id, channel_id, scope.since, scope.until)
    values = {
        "guild": scope.guild_id,
        "channel": channel_id,
        "game": scope.game or EVERY_GAME,
        "left_from": scope.leaving_out.start,
        "left_to": scope.leaving_out.stop - 1,
        **_values_of("end", end, 1),
        **_values_of("start", start, -1),
    }
    if connection.dialect.name == "postgresql":
        # It overrates this query, and would start workers that take longer than the work.
        await connection.exec_driver_sql("SET LOCAL max_parallel_workers_per_gather = 0")
    query = _query(in_channel=bool(scope.channel_id), of_game=bool(scope.game))
    return Ranking((await connection.execute(query, values)).all())


def _values_of(side: str, edge: Edge, sign: int) -> dict[str, int]:
    """A tally from before the edge lacks the seats in between, and one from after it has them too."""
    return {
        f"{side}_tally": edge.tally,
        f"{side}_after": min(edge),
        f"{side}_until": max(edge),
        f"{side}_sign": sign if edge.tally < edge.time else -sign,
    }


@cache  # Building it takes as long as running it, in most servers.
def _query(*, in_channel: bool, of_game: bool) -> Select[Any, int, int, int]:
    between = (_seats_between(side, in_channel, of_game) for side in ("end", "start"))
    player, *pairs = union_all(_tally("end", 1), _tally("start", -1), *between).subquery().c
    stars_and_wins, rounds_less_lives, played = (
        cast(func.sum(each), BigInteger).label(each.name) for each in pairs
    )
    return (
        select(player, stars_and_wins, rounds_less_lives, played)
        .group_by(player)
        .having(played > 0, ~player.between(bindparam("left_from"), bindparam("left_to")))
        .order_by(stars_and_wins.desc(), rounds_less_lives.desc(), player)
    )


def _tally(side: str, sign: int) -> Select[Any]:
    return _paired(tallies, tallies.c.results, literal_column(str(sign))).filter_by(
        guild_id=_GUILD, channel_id=_CHANNEL, until=bindparam(f"{side}_tally"), game=bindparam("game")
    )


def _seats_between(side: str, in_channel: bool, of_game: bool) -> Select[Any]:
    query = (
        _paired(seats, literal_column("1"), bindparam(f"{side}_sign", type_=Integer))
        .join_from(matches, seats)
        .where(COUNTS, matches.c.ended_at > bindparam(f"{side}_after"))
        .where(matches.c.ended_at <= bindparam(f"{side}_until"))
    )
    if of_game:
        query = query.where(seats.c.game == bindparam("game"))
    if in_channel:
        # Adding 0 keeps SQLite to the channel's index.
        return query.where(matches.c.channel_id == _CHANNEL, seats.c.guild_id + 0 == _GUILD)
    return query.where(matches.c.guild_id == _GUILD, seats.c.ranked)


def _paired(table: Table, results: Any, sign: Any) -> Select[Any]:
    own, half = table.c, literal_column(str(_HALF), BigInteger)
    pairs = {
        "stars_and_wins": own.stars * half + own.wins,
        "rounds_less_lives": own.round_wins * half - own.lives_lost,
        "matches_and_results": own.matches * half + results,
    }
    return select(own.player_id, *((sign * each).label(name) for name, each in pairs.items()))
