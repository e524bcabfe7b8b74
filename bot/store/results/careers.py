"""What `/stats` reads beyond a player's own row."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, select

from bot.store.database import Database
from bot.store.results import streaks
from bot.store.results.tallies import ALL_TIME, COUNTS, EVERY_GAME, WHOLE_SERVER
from bot.store.schema import NO_EVENING, TOTAL_COLUMNS, matches, players, seats, tallies


class Results(NamedTuple):
    stars: int = 0
    matches: int = 0
    wins: int = 0
    round_wins: int = 0
    lives_lost: int = 0
    survived: int = 0
    streak: int = 0
    best_streak: int = 0


async def results(database: Database, guild_id: int, player_id: int) -> tuple[Results, Results]:
    """Those that the server's standings count, and the rest, which make no streak."""
    whose = {"guild_id": guild_id, "player_id": player_id}
    profile = select(*players.c[Results._fields]).filter_by(**whose)
    tally = select(*tallies.c[TOTAL_COLUMNS]).filter_by(
        **whose, channel_id=WHOLE_SERVER, until=ALL_TIME, game=EVERY_GAME
    )
    async with database.snapshot() as connection:
        every = Results(*(await connection.execute(profile)).first() or ())
        ranked = Results(*(await connection.execute(tally)).first() or ())
        if ranked.matches == every.matches:  # Then the running figures are right, and no seat need be read.
            survived, streak, best_streak = every.survived, every.streak, every.best_streak
        else:
            outcomes = await streaks.outcomes(connection, guild_id, player_id, seats.c.ranked)
            runs = [len(wins) for wins in outcomes.split("0")]
            survived, streak, best_streak = ranked.matches - len(outcomes), runs[-1], max(runs)
    ranked = ranked._replace(survived=survived, streak=streak, best_streak=best_streak)
    rest = {name: getattr(every, name) - getattr(ranked, name) for name in (*TOTAL_COLUMNS, "survived")}
    return ranked, Results(**rest)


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
    its_evening = select(matches.c.evening_began_at).where(matches.c.id == seats.c.match_id).scalar_subquery()
    return bool(await database.read(uncounted.where(~seats.c.voided, its_evening == NO_EVENING).limit(1)))


def _theirs(guild_id: int, player_id: int) -> ColumnElement[bool]:
    return (seats.c.guild_id == guild_id) & (seats.c.player_id == player_id)
