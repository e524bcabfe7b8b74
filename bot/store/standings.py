"""Totals over ended matches: pages of standings, and one player's statistics."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Text, cast, func, select

from bot.store.database import Database
from bot.store.schema import FACE_COLUMNS, matches, players, seats
from bot.store.writer import EVENING_GAP_MS

TOTALS = ("matches", "wins", "round_wins", "lives_lost")


class Evening(NamedTuple):
    began_at: int
    ended_at: int


class Scope(NamedTuple):
    """The seats to add up: a channel's, or else a server's ranked ones."""

    guild_id: int
    since: int = 0
    game: str | None = None
    channel_id: int | None = None
    leaving_out: range = range(0)  # Player ids.


class Stats(NamedTuple):
    matches: int
    wins: int
    round_wins: int
    lives_lost: int
    best_hand: int | None
    faces: tuple[int, ...]
    streak: int
    best_streak: int


async def latest_evening(database: Database, channel_id: int, open_match_id: int | None) -> Evening | None:
    """The run of ended matches that the open match, or else the latest one, belongs to."""
    ended = select(matches.c.evening_began_at, matches.c.ended_at).where(
        matches.c.channel_id == channel_id, matches.c.ended_at.is_not(None)
    )
    if open_match_id is not None:
        open_match = matches.alias("open_match")
        started_at = select(open_match.c.started_at).where(open_match.c.id == open_match_id)
        ended = ended.where(matches.c.ended_at > started_at.scalar_subquery() - EVENING_GAP_MS)
    rows = await database.read(ended.order_by(matches.c.ended_at.desc()).limit(1))
    return Evening(rows[0].evening_began_at, rows[0].ended_at) if rows else None


async def standings(database: Database, scope: Scope, positions: range, asker: int) -> Sequence[Row[Any]]:
    """The rows at these positions, counted from 1, and the asker's; each says how many there are in all."""
    sums = [func.sum(seats.c[name]).label(name) for name in TOTALS]
    totals = select(seats.c.player_id, *sums).where(*_within(scope)).group_by(seats.c.player_id).subquery()
    merit = (totals.c.wins.desc(), totals.c.round_wins.desc(), totals.c.lives_lost)
    ranking = (
        select(
            totals,
            func.rank().over(order_by=merit).label("place"),
            func.row_number().over(order_by=(*merit, totals.c.player_id)).label("position"),
            func.count().over().label("players"),
        )
        .where(~totals.c.player_id.between(scope.leaving_out.start, scope.leaving_out.stop - 1))
        .subquery()
    )
    name = select(players.c.name).where(
        players.c.guild_id == scope.guild_id, players.c.player_id == ranking.c.player_id
    )
    wanted = ranking.c.position.between(positions.start, positions.stop - 1) | (ranking.c.player_id == asker)
    query = select(ranking, name.scalar_subquery().label("name")).where(wanted)
    return await database.read(query.order_by(ranking.c.position))


def _within(scope: Scope) -> list[ColumnElement[bool]]:
    conditions = [seats.c.ended_at >= scope.since]
    if scope.channel_id is None:
        conditions += [seats.c.guild_id == scope.guild_id, seats.c.ranked]
    else:
        conditions.append(seats.c.channel_id == scope.channel_id)
    return [*conditions, seats.c.game == scope.game] if scope.game else conditions


async def stats(database: Database, guild_id: int, player_id: int) -> Stats:
    theirs = (seats.c.guild_id == guild_id, seats.c.player_id == player_id, seats.c.ended_at.is_not(None))
    sums = [func.coalesce(func.sum(seats.c[name]), 0) for name in (*TOTALS, *FACE_COLUMNS)]
    in_order = (
        select(seats.c.wins).where(*theirs, seats.c.matches == 1).order_by(seats.c.ended_at, seats.c.match_id)
    ).subquery()
    # One string of wins and losses, such as "0110", is far cheaper to fetch than a row for each match.
    outcomes = select(func.aggregate_strings(cast(in_order.c.wins, Text), "")).scalar_subquery()
    [row] = await database.read(select(*sums, func.max(seats.c.best_hand), outcomes).where(*theirs))
    played, wins, round_wins, lives_lost, *faces, best_hand, run = list(row)
    streaks = (run or "").split("0")
    return Stats(
        played, wins, round_wins, lives_lost, best_hand, tuple(faces), len(streaks[-1]), len(max(streaks))
    )
