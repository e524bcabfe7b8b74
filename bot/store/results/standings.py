"""Everyone's totals over a period, best first."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, select

from bot.store.database import Database
from bot.store.results import leagues
from bot.store.results.names import names_of
from bot.store.results.tallies import COUNTS
from bot.store.schema import TOTAL_COLUMNS, matches, seats, tallies


class Scope(NamedTuple):
    """The seats to add up: an evening's, or else a server's ranked ones. Times are those of endings."""

    guild_id: int
    since: int = 0
    until: int | None = None
    evening_id: int | None = None
    game: str | None = None
    leaving_out: range = range(0)  # Player ids.
    league: int | None = None  # The one channel whose evenings count.


class Standing(NamedTuple):
    player_id: int
    stars: int
    matches: int
    wins: int
    round_wins: int
    lives_lost: int
    position: int  # From 1.
    place: int  # By stars alone, so equals share one, as they share a medal and a title.
    name: str | None
    players: int  # How many rows there are in all.


async def standings(database: Database, scope: Scope, positions: range, asker: int = 0) -> list[Standing]:
    """The rows at these positions, and the asker's. Voided matches count for nothing."""
    rows = await database.read(_best_first(scope, database.is_sqlite))
    chosen = {at: row for at, row in enumerate(rows, 1) if at in positions or row[0] == asker}
    names = await names_of(database, scope.guild_id, [row.player_id for row in chosen.values()])

    def place(stars: int) -> int:
        return 1 + bisect_left(rows, -stars, key=lambda other: -other.stars)

    return [
        Standing._make((*row, at, place(row.stars), names.get(row.player_id), len(rows)))
        for at, row in chosen.items()
    ]


def _best_first(scope: Scope, is_sqlite: bool) -> Select[Any]:
    is_all_time = not (scope.since or scope.evening_id or scope.league) and scope.until is None
    own = tallies.c if is_all_time else seats.c
    stars, _, wins, round_wins, lives_lost = sums = [
        func.sum(own[name]).label(name) for name in TOTAL_COLUMNS
    ]
    query: Select[Any] = select(own.player_id, *sums)
    # For seats, this keeps PostgreSQL off other servers' rows, but would have SQLite read all of this one's.
    if is_all_time or not is_sqlite:
        query = query.where(own.guild_id == scope.guild_id)
    if not is_all_time:
        query = query.join_from(matches, seats).where(*_ended_within(scope), COUNTS)
        query = query if scope.evening_id else query.where(own.ranked)
    if scope.game:
        query = query.where(own.game == scope.game)
    return (
        query.where(~own.player_id.between(scope.leaving_out.start, scope.leaving_out.stop - 1))
        .group_by(own.player_id)
        .order_by(stars.desc(), wins.desc(), round_wins.desc(), lives_lost, own.player_id)
    )


def _ended_within(scope: Scope) -> Sequence[ColumnElement[bool]]:
    ended_at = matches.c.ended_at
    return (
        matches.c.evening_id == scope.evening_id
        if scope.evening_id
        else matches.c.guild_id == scope.guild_id,
        ended_at >= scope.since if scope.until is None else ended_at.between(scope.since, scope.until),
        *([leagues.is_in(scope.league)] if scope.league else []),
    )


async def has_results(database: Database, scope: Scope) -> bool:
    """Whether any match but practice has ended in the scope, even one that does not count."""
    ended = select(matches.c.id).where(*_ended_within(scope), matches.c.evening_id.is_not(None))
    return bool(await database.read(ended.limit(1)))


async def has_practice(database: Database, guild_id: int, channel_id: int | None) -> bool:
    """Whether anyone has played alone in the channel, or else the server."""
    practice = select(matches.c.id).filter_by(guild_id=guild_id, evening_id=None)
    here = practice.filter_by(channel_id=channel_id) if channel_id else practice
    return bool(await database.read(here.limit(1)))


async def matches_counted(database: Database, scope: Scope) -> int:
    """How many of the scope's matches of two or more members were finished, and stand."""
    ranked = select(seats.c.seat).where(seats.c.match_id == matches.c.id, seats.c.ranked).exists()
    counted = select(func.count()).where(*_ended_within(scope), matches.c.finished, ~matches.c.voided, ranked)
    [(count,)] = await database.read(counted)
    return int(count)
