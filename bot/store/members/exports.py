"""Reading all that is stored about a member, or all of a server's results."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, bindparam, func, select, tuple_

from bot.store.database import Database
from bot.store.results.leagues import league_of
from bot.store.schema import FACE_COLUMNS, days, evenings, matches, players, queued, seasons, seats, sheets

# No press is served while a part's rows are unpacked, so parts are small.
_MATCHES_A_PART, _OWN_MATCHES_A_PART = 25, 80
_SHEETS_A_PART = 200
# No index has a server's matches by id. Each listing sorts all of them, so listings are large.
_MATCHES_A_LISTING = 10_000

_SEASON = (
    select(seasons.c.name)
    .where(seasons.c.guild_id == seats.c.guild_id, seasons.c.began_at <= matches.c.ended_at)
    .order_by(seasons.c.number.desc())
    .limit(1)
)
_CLOSED_WITH = (
    select(func.coalesce(seasons.c.league_before, 0))
    .where(seasons.c.guild_id == seats.c.guild_id, seasons.c.began_at > matches.c.ended_at)
    .order_by(seasons.c.number)
    .limit(1)
)
_RESULTS = (
    select(
        *matches.c["number", "started_at", "finished"],
        *seats.c["game", "channel_id", "ended_at", "seat", "player_id", "name", "wins", "dropped"],
        *seats.c[("lives", "points", "round_wins", "lives_lost", "best_hand", *FACE_COLUMNS)],
        *seats.c["matches", "survived", "ranked", "stars", "voided"],
        evenings.c.began_at.label("evening_began_at"),
        evenings.c.channel_id.label("evening_channel"),
        _SEASON.label("season"),
        func.coalesce(_CLOSED_WITH.scalar_subquery(), league_of(seats.c.guild_id)).label("league"),
    )
    .select_from(seats.join(matches).outerjoin(evenings))
    .where(seats.c.match_id.in_(bindparam("ids", expanding=True)))
    .order_by(seats.c.match_id, seats.c.seat)
)
_FIELDS = tuple(_RESULTS.selected_columns.keys())

Result = dict[str, Any]  # A Row is several times slower to read by name.


async def queue_places(database: Database, player_id: int) -> Sequence[Row[Any]]:
    return await database.read(select(queued).where(queued.c.player_id == player_id))


async def evenings_closed(database: Database, guild_id: int, player_id: int) -> Sequence[Row[Any]]:
    return await database.read(
        select(evenings).where(evenings.c.guild_id == guild_id, evenings.c.closed_by == player_id)
    )


async def count_of_server(database: Database, guild_id: int) -> int:
    return await _count(database, seats.c.guild_id == guild_id)


async def count_of_member(database: Database, player_id: int) -> int:
    servers = select(players.c.guild_id).where(players.c.player_id == player_id)
    return await _count(database, seats.c.guild_id.in_(servers) & (seats.c.player_id == player_id))


async def _count(database: Database, which: ColumnElement[bool]) -> int:
    [(results,)] = await database.read(select(func.count()).where(which, seats.c.ended_at.is_not(None)))
    return int(results)


def server_results(database: Database, guild_id: int) -> AsyncIterator[list[Result]]:
    """A server's seats with their matches, a few at a time, in the order that those were opened."""
    listing = select(matches.c.id).where(matches.c.guild_id == guild_id)
    return _in_parts(database, _RESULTS, listing, _MATCHES_A_PART)


def member_results(database: Database, guild_id: int, player_id: int) -> AsyncIterator[list[Result]]:
    """One member's share of `server_results`."""
    theirs = seats.c.player_id == player_id
    listing = select(seats.c.match_id).where(seats.c.guild_id == guild_id, theirs)
    return _in_parts(database, _RESULTS.where(theirs), listing, _OWN_MATCHES_A_PART)


async def daily_results(
    database: Database, guild_id: int, player_id: int | None = None
) -> AsyncIterator[list[Result]]:
    """A server's sheets with their days, or one member's, a few at a time and oldest first."""
    key = tuple_(sheets.c.day_id, sheets.c.seat)
    query = select(
        *days.c["date", "channel_id", "closed_at", "is_abandoned"],
        *sheets.c["day_id", "seat", "player_id", "name", "points", "counts", "won", "given_away"],
    ).join_from(days, sheets)
    if player_id:
        query = query.where(sheets.c.guild_id == guild_id, sheets.c.player_id == player_id)
    rest = query = query.where(days.c.guild_id == guild_id).order_by(*key.clauses).limit(_SHEETS_A_PART)
    while rows := await database.read(rest):
        yield [row._asdict() for row in rows]
        rest = query.where(days.c.id >= rows[-1].day_id, key > (rows[-1].day_id, rows[-1].seat))


async def _in_parts(
    database: Database, query: Select[*tuple[Any, ...]], listing: Select[int], size: int
) -> AsyncIterator[list[Result]]:
    """Each read stands alone: one long snapshot would keep erased data in SQLite's log."""
    [match_id] = listing.selected_columns
    rest = listing = listing.order_by(match_id).limit(_MATCHES_A_LISTING)
    while ids := list(dict.fromkeys(row[0] for row in await database.read(rest))):
        for start in range(0, len(ids), size):
            async with database.reading() as connection:
                rows = await connection.execute(query, {"ids": ids[start : start + size]})
            yield [dict(zip(_FIELDS, row, strict=True)) for row in rows]
        rest = listing.where(match_id > ids[-1])
