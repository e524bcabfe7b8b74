"""Evenings: a channel's runs of matches, each ended by someone or by the gap."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Executable, Row, exists, func, insert, select, true, tuple_

from bot.store.announcements import Announcement, owing
from bot.store.database import Database, Rejected
from bot.store.live.writer import EVENING_GAP_MS, is_closed, is_in_an_evening
from bot.store.schema import closings, matches, players, seats, tables


class Key(NamedTuple):
    """Which evening of a server."""

    channel_id: int
    began_at: int


class Latest(NamedTuple):
    """A channel's latest match to end, and how its evening stands."""

    match_id: int
    began_at: int
    ended_at: int
    is_closed: bool
    is_playing: bool


KEY = (matches.c.channel_id, matches.c.evening_began_at)
_ALL = true()


def _running(match: Any) -> ColumnElement[bool]:
    # A match whose table was set aside never ends, and must not hold its evening open.
    is_open = exists().where(tables.c.id == match.c.id, tables.c.open_channel_id == match.c.channel_id)
    return is_in_an_evening(match) & is_open


def _latest(channel_id: int) -> Executable:
    other = matches.alias("other")
    playing = exists().where(other.c.channel_id == channel_id, other.c.ended_at.is_(None), _running(other))
    query = select(matches.c.id, matches.c.evening_began_at, matches.c.ended_at, is_closed(matches), playing)
    query = query.where(matches.c.channel_id == channel_id, matches.c.ended_at.is_not(None))
    return query.where(is_in_an_evening(matches)).order_by(matches.c.ended_at.desc()).limit(1)


def within(guild_id: int, evening: Key) -> ColumnElement[bool]:
    """The evening's matches that have ended."""
    here = (matches.c.guild_id == guild_id) & (matches.c.channel_id == evening.channel_id)
    return here & (matches.c.evening_began_at == evening.began_at) & matches.c.ended_at.is_not(None)


def is_past(guild_id: int, now: int) -> ColumnElement[bool]:
    """Whether a match's evening is over."""
    other = matches.alias("other")
    is_fresh = (other.c.ended_at > now - EVENING_GAP_MS) | (other.c.ended_at.is_(None) & _running(other))
    going_on = select(other.c.channel_id, other.c.evening_began_at).where(
        other.c.guild_id == guild_id, is_fresh, ~is_closed(other)
    )
    return tuple_(*KEY).not_in(going_on)


def seating(player_id: int) -> ColumnElement[bool]:
    """The matches in which they had a seat."""
    return exists().where(seats.c.match_id == matches.c.id, seats.c.player_id == player_id)


def held_in_or_played_by(channel_ids: Collection[int], guild_id: int, player_id: int) -> ColumnElement[bool]:
    """Whether a match's evening was in one of these channels, or they had a seat in it."""
    own = matches.alias("own")
    theirs = select(own.c.channel_id, own.c.evening_began_at).join_from(seats, own)
    theirs = theirs.where(seats.c.guild_id == guild_id, seats.c.player_id == player_id)
    return matches.c.channel_id.in_(channel_ids) | tuple_(*KEY).in_(theirs)


async def channels(database: Database, guild_id: int) -> list[int]:
    """Those that have had an evening, the latest first."""
    held = select(matches.c.channel_id).where(matches.c.guild_id == guild_id, is_in_an_evening(matches))
    latest_first = held.group_by(matches.c.channel_id).order_by(func.max(matches.c.evening_began_at).desc())
    return [row.channel_id for row in await database.read(latest_first)]


async def latest(database: Database, channel_id: int) -> Latest | None:
    return next(map(Latest._make, await database.read(_latest(channel_id))), None)


async def played_in(database: Database, guild_id: int, evening: Key, player_id: int) -> bool:
    theirs = select(seats.c.seat).join(matches).where(within(guild_id, evening))
    counted = theirs.where(seats.c.player_id == player_id, seats.c.ended_at.is_not(None))
    return bool(await database.read(counted.limit(1)))


async def close(database: Database, seen: Latest, podium: Announcement, member: int, name: str) -> bool:
    """Close the evening and owe its podium, if it still stands as it was seen. Gives whether this did."""
    guild_id, channel_id = podium.guild_id, podium.channel_id
    closing = insert(closings).values(
        guild_id=guild_id, channel_id=channel_id, evening_began_at=seen.began_at, closed_by=member
    )
    # A moderator may have no profile yet, and that is how exports and erasure find a member.
    profile = database.upsert(players, "name").values(guild_id=guild_id, player_id=member, name=name)
    try:
        async with database.transaction() as connection:
            if (await connection.execute(_latest(channel_id))).first() != seen:
                return False
            for statement in (closing, profile, owing(podium)):
                await connection.execute(statement)
    except Rejected:
        return False
    return True


async def closer(database: Database, guild_id: int, evening: Key) -> int | None:
    which = tuple_(*closings.primary_key) == (guild_id, *evening)
    return next((row[0] for row in await database.read(select(closings.c.closed_by).where(which))), None)


async def past(
    database: Database, guild_id: int, now: int, skip: int, most: int, among: ColumnElement[bool] = _ALL
) -> tuple[list[Key], int]:
    """Some of the server's past evenings, newest first, and how many there are."""
    order = (matches.c.evening_began_at, matches.c.channel_id)
    every = select(*KEY).where(matches.c.guild_id == guild_id, matches.c.ended_at.is_not(None))
    every = every.where(is_in_an_evening(matches)).group_by(*order).having(is_past(guild_id, now), among)
    [(count,)] = await database.read(select(func.count()).select_from(every.subquery()))
    page = every.order_by(*(column.desc() for column in order)).offset(skip).limit(most)
    return list(map(Key._make, await database.read(page))), count


async def matches_of(
    database: Database, guild_id: int, evening: Key, among: ColumnElement[bool] = _ALL
) -> Sequence[Row[Any]]:
    columns = matches.c["id", "number", "game", "finished", "voided", "ended_at"]
    played = select(*columns).where(within(guild_id, evening), among)
    return await database.read(played.order_by(matches.c.number))
