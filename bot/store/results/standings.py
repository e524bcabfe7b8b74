"""Totals over ended matches: pages of standings, and one player's statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from bot.store.database import Database
from bot.store.live.writer import is_in_an_evening
from bot.store.results.names import naming
from bot.store.results.totals import Ranking, ranking_within
from bot.store.results.totals import Scope as Scope
from bot.store.schema import FACE_COLUMNS, NO_EVENING, TOTAL_COLUMNS, matches, players, seats

MOST_LEADERS = 100


class Evening(NamedTuple):
    began_at: int
    ended_at: int


class Standing(NamedTuple):
    player_id: int
    matches: int
    wins: int
    round_wins: int
    lives_lost: int
    position: int
    place: int
    name: str | None
    players: int  # How many rows there are in all.
    stars: int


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
    stars: int = 0
    best_sheet: int | None = None


async def latest_evening(database: Database, channel_id: int, open_match_id: int | None) -> Evening | None:
    """The run of ended matches that the open match, or else the latest one, belongs to."""
    ended = select(matches.c.evening_began_at, matches.c.ended_at).where(
        matches.c.channel_id == channel_id, matches.c.ended_at.is_not(None), is_in_an_evening(matches)
    )
    if open_match_id is not None:
        open_match = matches.alias("open_match")
        began_at = select(open_match.c.evening_began_at).where(open_match.c.id == open_match_id)
        ended = ended.where(matches.c.ended_at >= began_at.scalar_subquery())
    rows = await database.read(ended.order_by(matches.c.ended_at.desc()).limit(1))
    return Evening(rows[0].evening_began_at, rows[0].ended_at) if rows else None


async def evening_of(database: Database, channel_id: int, match_id: int) -> Evening | None:
    one = matches.alias("one")
    began_at = select(one.c.evening_began_at).where(one.c.id == match_id).scalar_subquery()
    together = (matches.c.channel_id == channel_id) & (matches.c.evening_began_at == began_at)
    [row] = await database.read(
        select(began_at.label("began"), func.max(matches.c.ended_at).label("ended")).where(together)
    )
    return Evening(row.began, row.ended) if row.ended and row.began != NO_EVENING else None


async def has_results(database: Database, scope: Scope) -> bool:
    """Whether any match has ended in the scope's time and place, even one that does not count."""
    place = (
        matches.c.channel_id == scope.channel_id if scope.channel_id else matches.c.guild_id == scope.guild_id
    )
    ended = select(matches.c.id).where(place, matches.c.ended_at >= scope.since, is_in_an_evening(matches))
    return bool(await database.read(ended.limit(1)))


async def has_practice(database: Database, guild_id: int, channel_id: int | None) -> bool:
    """Whether anyone has played alone in the channel, or else the server."""
    practice = select(matches.c.id).filter_by(guild_id=guild_id, evening_began_at=NO_EVENING)
    here = practice.filter_by(channel_id=channel_id) if channel_id else practice
    return bool(await database.read(here.limit(1)))


async def standings(database: Database, scope: Scope, positions: range, asker: int) -> Sequence[Standing]:
    """The rows at these positions, counted from 1, and the asker's. Voided matches count for nothing."""
    async with database.snapshot() as connection:
        ranking = await ranking_within(connection, scope)
        ids = ranking.players
        own = [ids.index(asker) + 1] if asker in ids else []
        wanted = {*range(max(positions.start, 1), min(positions.stop, len(ids) + 1)), *own}
        chosen = {at: ids[at - 1] for at in sorted(wanted)}
        named = await connection.execute(naming(scope.guild_id, list(chosen.values())))
        names = {row.player_id: row.name for row in named}
    return [_standing(ranking, at, names.get(player)) for at, player in chosen.items()]


async def leaders(database: Database, scope: Scope) -> Sequence[Standing]:
    """Those in first place, if they have any stars."""
    first = await standings(database, scope, range(1, MOST_LEADERS + 1), 0)
    return [row for row in first if row.stars and row.place == 1]


def _standing(ranking: Ranking, at: int, name: str | None) -> Standing:
    totals = dict(zip(("player_id", *TOTAL_COLUMNS), ranking.totals(at), strict=True))
    return Standing(
        **totals,
        position=at,
        place=ranking.place(at),
        name=name,
        players=len(ranking.players),
    )


async def head_to_head(database: Database, guild_id: int, player_id: int, rival_id: int) -> tuple[int, int]:
    """How often the player finished ahead of the rival, and how often behind."""
    own, rival = seats.alias("own"), seats.alias("rival")
    took = [
        func.coalesce(func.sum(one.c.ahead_of.bitwise_rshift(other.c.seat).bitwise_and(1)), 0)
        for one, other in ((own, rival), (rival, own))
    ]
    # With the time too, one index answers for both.
    together = (own.c[name] == rival.c[name] for name in ("guild_id", "ended_at", "match_id"))
    whose = (own.c.guild_id == guild_id, own.c.player_id == player_id, rival.c.player_id == rival_id)
    [row] = await database.read(select(*took).where(*together, *whose, ~own.c.voided))
    ahead, behind = map(int, row)
    return ahead, behind


async def honours(database: Database, guild_id: int, player_id: int) -> Honours:
    theirs = (players.c.guild_id == guild_id) & (players.c.player_id == player_id)
    best_sheet = select(func.max(seats.c.full_sheet)).where(
        seats.c.guild_id == guild_id,
        seats.c.player_id == player_id,
        seats.c.full_sheet.is_not(None),
        ~seats.c.voided,
    )
    rows = await database.read(
        select(*players.c["survived", "stars"], best_sheet.scalar_subquery()).where(theirs)
    )
    return Honours(*rows[0]) if rows else Honours()


async def stats(database: Database, guild_id: int, player_id: int) -> Stats:
    theirs = select(players).where(players.c.guild_id == guild_id, players.c.player_id == player_id)
    if not (rows := await database.read(theirs)):
        return Stats()
    totals = {name: getattr(rows[0], name) for name in Stats._fields if name != "faces"}
    return Stats(**totals, faces=tuple(getattr(rows[0], name) for name in FACE_COLUMNS))
