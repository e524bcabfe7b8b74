"""Totals over ended matches: pages of standings, and one player's statistics."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, func, select

from bot.store.database import Database
from bot.store.schema import FACE_COLUMNS, TOTAL_COLUMNS, matches, players, seats
from bot.store.writer import EVENING_GAP_MS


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
    until: int | None = None


class Stats(NamedTuple):
    matches: int = 0
    wins: int = 0
    round_wins: int = 0
    lives_lost: int = 0
    best_hand: int | None = None
    faces: tuple[int, ...] = (0,) * len(FACE_COLUMNS)
    streak: int = 0
    best_streak: int = 0


class Honours(NamedTuple):
    """What a player has earned, beside their totals."""

    survived: int = 0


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


async def evening_of(database: Database, channel_id: int, match_id: int) -> Evening | None:
    one = matches.alias("one")
    began_at = select(one.c.evening_began_at).where(one.c.id == match_id).scalar_subquery()
    together = (matches.c.channel_id == channel_id) & (matches.c.evening_began_at == began_at)
    [row] = await database.read(
        select(began_at.label("began"), func.max(matches.c.ended_at).label("ended")).where(together)
    )
    return Evening(row.began, row.ended) if row.ended else None


async def has_results(database: Database, scope: Scope) -> bool:
    """Whether any match has ended in the scope's time and place, even one that does not count."""
    place = (
        matches.c.channel_id == scope.channel_id if scope.channel_id else matches.c.guild_id == scope.guild_id
    )
    return bool(
        await database.read(select(matches.c.id).where(place, matches.c.ended_at >= scope.since).limit(1))
    )


async def standings(database: Database, scope: Scope, positions: range, asker: int) -> Sequence[Row[Any]]:
    """The rows at these positions, counted from 1, and the asker's; each says how many there are in all."""
    sums = [func.sum(seats.c[name]).label(name) for name in TOTAL_COLUMNS]
    totals = select(seats.c.player_id, *sums).where(*_within(scope)).group_by(seats.c.player_id).subquery()
    order = (totals.c.wins.desc(), totals.c.round_wins.desc(), totals.c.lives_lost, totals.c.player_id)
    ranking = (
        select(totals, func.row_number().over(order_by=order).label("position"))
        .where(~totals.c.player_id.between(scope.leaving_out.start, scope.leaving_out.stop - 1))
        .cte("ranking")
    )
    # Looking up a dozen places costs SQLite less than a second window over every player.
    others = ranking.alias("others")
    equal = [others.c[name] == ranking.c[name] for name in ("wins", "round_wins", "lives_lost")]
    place = select(func.min(others.c.position)).where(*equal)
    name = select(players.c.name).where(
        players.c.guild_id == scope.guild_id, players.c.player_id == ranking.c.player_id
    )
    count = select(func.count()).select_from(others)
    wanted = ranking.c.position.between(positions.start, positions.stop - 1) | (ranking.c.player_id == asker)
    query = select(ranking, place.label("place"), name.label("name"), count.label("players")).where(wanted)
    return await database.read(query.order_by(ranking.c.position))


def _within(scope: Scope) -> list[ColumnElement[bool]]:
    where = seats.c.ranked if scope.channel_id is None else seats.c.channel_id == scope.channel_id
    conditions = [seats.c.guild_id == scope.guild_id, seats.c.ended_at >= scope.since, where]
    conditions += [] if scope.until is None else [seats.c.ended_at <= scope.until]
    return [*conditions, seats.c.game == scope.game] if scope.game else conditions


async def honours(database: Database, guild_id: int, player_id: int) -> Honours:
    theirs = (players.c.guild_id == guild_id) & (players.c.player_id == player_id)
    rows = await database.read(select(*(players.c[name] for name in Honours._fields)).where(theirs))
    return Honours(*rows[0]) if rows else Honours()


async def stats(database: Database, guild_id: int, player_id: int) -> Stats:
    theirs = select(players).where(players.c.guild_id == guild_id, players.c.player_id == player_id)
    if not (rows := await database.read(theirs)):
        return Stats()
    totals = {name: getattr(rows[0], name) for name in Stats._fields if name != "faces"}
    return Stats(**totals, faces=tuple(getattr(rows[0], name) for name in FACE_COLUMNS))
