"""One member's results in one server."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, func, select

from bot.store.database import Database
from bot.store.results.tallies import COUNTS
from bot.store.schema import FACE_COLUMNS, matches, seats


class Results(NamedTuple):
    stars: int = 0
    matches: int = 0
    wins: int = 0
    round_wins: int = 0
    lives_lost: int = 0
    survived: int = 0


class Totals(NamedTuple):
    ranked: Results  # As in the all-time standings.
    unranked: Results  # With no other member.
    faces: tuple[int, ...]
    best_hand: int | None  # An index into hands.WEAKEST_FIRST.


async def totals(database: Database, guild_id: int, player_id: int) -> Totals:
    sums = (func.sum(each).label(each.name) for each in seats.c[*Results._fields, *FACE_COLUMNS])
    query = select(*sums, seats.c.ranked, func.max(seats.c.best_hand).label("best_hand"))
    rows = await database.read(query.where(_theirs(guild_id, player_id), COUNTS).group_by(seats.c.ranked))
    results = {row.ranked: Results._make(row[: len(Results._fields)]) for row in rows}
    return Totals(
        results.get(True, Results()),
        results.get(False, Results()),
        tuple(sum(getattr(row, face) for row in rows) for face in FACE_COLUMNS),
        max((row.best_hand for row in rows if row.best_hand is not None), default=None),
    )


async def ranked_outcomes(database: Database, guild_id: int, player_id: int) -> Sequence[Row[Any]]:
    """The `matches`, `wins` and `survived` of each ranked seat that counts, in the order of ending."""
    outcomes = select(seats.c.matches, seats.c.wins, seats.c.survived)
    theirs = outcomes.where(_theirs(guild_id, player_id), COUNTS, seats.c.ranked)
    return await database.read(theirs.order_by(seats.c.ended_at, seats.c.match_id))


async def best_sheet(database: Database, guild_id: int, player_id: int) -> int | None:
    """Practice counts for this."""
    best = select(func.max(seats.c.full_sheet)).where(seats.c.full_sheet.is_not(None), ~seats.c.voided)
    [(points,)] = await database.read(best.where(_theirs(guild_id, player_id)))
    return None if points is None else int(points)


async def best_hands_among(
    database: Database, guild_id: int, player_id: int, wanted: Collection[int]
) -> Sequence[Row[Any]]:
    """Which of these have been the player's best hand of a match, each with that match's game and options."""
    hands = select(seats.c.best_hand, *matches.c["game", "options"]).join_from(seats, matches)
    return await database.read(
        hands.where(_theirs(guild_id, player_id), COUNTS, seats.c.best_hand.in_(wanted)).distinct()
    )


async def has_practised(database: Database, guild_id: int, player_id: int) -> bool:
    uncounted = select(seats.c.seat).where(_theirs(guild_id, player_id), seats.c.ended_at.is_(None))
    its_evening = select(matches.c.evening_id).where(matches.c.id == seats.c.match_id).scalar_subquery()
    return bool(await database.read(uncounted.where(~seats.c.voided, its_evening.is_(None)).limit(1)))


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


def _theirs(guild_id: int, player_id: int) -> ColumnElement[bool]:
    return (seats.c.guild_id == guild_id) & (seats.c.player_id == player_id)
