"""Evenings and their matches. When one is over, and who may end it, is in `history/evenings.py`."""

from typing import NamedTuple

from sqlalchemy import BigInteger, ColumnElement, exists, func, insert, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.owed import Debt, owing
from bot.store.schema import evenings, matches, players, seats, tables


class Evening(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    began_at: int
    is_closed: bool
    closed_by: int | None
    ended_at: int  # That of its latest match to end, or else its beginning.
    is_playing: bool


class Played(NamedTuple):
    id: int
    number: int
    game: str
    finished: bool
    voided: bool


_its_matches = matches.c.evening_id == evenings.c.id
_has_ended = matches.c.ended_at.is_not(None)
# A match whose table was set aside never ends, and must not hold its evening open.
_is_open = matches.c.ended_at.is_(None) & (tables.c.id == matches.c.id) & ~tables.c.set_aside
_NEWEST_FIRST = select(
    evenings,
    func.coalesce(
        select(func.max(matches.c.ended_at)).where(_its_matches).scalar_subquery(), evenings.c.began_at
    ),
    exists().where(_its_matches, _is_open),
).order_by(evenings.c.began_at.desc(), evenings.c.channel_id.desc())


async def of_server(database: Database, guild_id: int) -> list[Evening]:
    """Those in which some match has ended, newest first."""
    held = _NEWEST_FIRST.where(evenings.c.guild_id == guild_id, exists().where(_its_matches, _has_ended))
    return list(map(Evening._make, await database.read(held)))


async def of_channel(database: Database, channel_id: int, most: int) -> list[Evening]:
    """Newest first."""
    held = _NEWEST_FIRST.where(evenings.c.channel_id == channel_id).limit(most)
    return list(map(Evening._make, await database.read(held)))


async def by_id(database: Database, id: int) -> Evening | None:
    return await _find(database, evenings.c.id == id)


async def that_began(database: Database, guild_id: int, channel_id: int, at: int) -> Evening | None:
    here = (evenings.c.guild_id == guild_id) & (evenings.c.channel_id == channel_id)
    return await _find(database, here & (evenings.c.began_at == at))


async def of_match(database: Database, guild_id: int, match_id: int) -> Evening | None:
    one = matches.alias("one")
    its_evening = select(one.c.evening_id).filter_by(id=match_id, guild_id=guild_id).scalar_subquery()
    return await _find(database, evenings.c.id == its_evening)


async def latest(database: Database, *channel_ids: int) -> Evening | None:
    """Of several channels' latest, the one that is still going or went on longest."""
    found = [await _find(database, evenings.c.channel_id == each) for each in set(channel_ids)]
    return max(filter(None, found), key=lambda each: (each.is_playing, each.ended_at), default=None)


async def tables_in_play(database: Database, evening: Evening) -> list[int]:
    """Their channels."""
    playing = select(matches.c.channel_id).where(matches.c.evening_id == evening.id, _is_open)
    return [row.channel_id for row in await database.read(playing.order_by(matches.c.id))]


async def read_latest(connection: AsyncConnection, channel_id: int) -> Evening | None:
    return await _read(connection, evenings.c.channel_id == channel_id)


async def _find(database: Database, which: ColumnElement[bool]) -> Evening | None:
    async with database.reading() as connection:
        return await _read(connection, which)


async def _read(connection: AsyncConnection, which: ColumnElement[bool]) -> Evening | None:
    return next(map(Evening._make, await connection.execute(_NEWEST_FIRST.where(which).limit(1))), None)


async def matches_of(database: Database, evening: Evening, seating: int | None = None) -> list[Played]:
    """Those that have ended, in that order. With `seating`, only those in which that player had a seat."""
    played = select(*matches.c[Played._fields]).where(matches.c.evening_id == evening.id, _has_ended)
    if seating:
        played = played.where(exists().where(seats.c.match_id == matches.c.id, seats.c.player_id == seating))
    return list(map(Played._make, await database.read(played.order_by(matches.c.number))))


async def seating(database: Database, guild_id: int, player_id: int) -> set[int]:
    """The ids of the evenings in which the player had a seat."""
    theirs = select(matches.c.evening_id).join_from(seats, matches)
    theirs = theirs.where(seats.c.guild_id == guild_id, seats.c.player_id == player_id)
    return {row.evening_id for row in await database.read(theirs.distinct())}


async def has_a_result_in(database: Database, evening: Evening, player_id: int) -> bool:
    theirs = select(seats.c.seat).join_from(matches, seats).where(matches.c.evening_id == evening.id)
    counted = theirs.where(seats.c.player_id == player_id, seats.c.ended_at.is_not(None))
    return bool(await database.read(counted.limit(1)))


async def begin_with(connection: AsyncConnection, match_id: int, channel_id: int) -> None:
    first = select(
        *matches.c["id", "guild_id"], literal(channel_id, BigInteger), matches.c.started_at
    ).filter_by(id=match_id)
    await connection.execute(
        insert(evenings).from_select(("id", "guild_id", "channel_id", "began_at"), first)
    )
    await add_match(connection, match_id, match_id)


async def add_match(connection: AsyncConnection, evening_id: int, match_id: int) -> None:
    await connection.execute(update(matches).filter_by(id=match_id).values(evening_id=evening_id))


async def close(database: Database, seen: Evening, podium: Debt, member: int, name: str) -> bool:
    """Close the evening and owe its podium, if it still stands as it was seen. Gives whether this did."""
    closing = update(evenings).filter_by(id=seen.id, is_closed=False).values(is_closed=True, closed_by=member)
    # A moderator may have no profile yet, and that is how exports and erasure find a member.
    profile = database.upsert(players, "name").values(guild_id=seen.guild_id, player_id=member, name=name)
    async with database.transaction() as connection:
        is_unchanged = await read_latest(connection, seen.channel_id) == seen
        if not (is_unchanged and (await connection.execute(closing)).rowcount):
            return False
        await connection.execute(profile)
        await connection.execute(owing(podium))
    return True
