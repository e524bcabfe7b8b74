"""Each channel's weekly night. A change names the schedule as it was seen, so it is made once."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Executable, delete, func, select, update

from bot.store.database import Database
from bot.store.owed import Debt, owing
from bot.store.schema import evenings, matches, schedules, zones
from bot.store.shards import Shards


class Schedule(NamedTuple):
    channel_id: int
    guild_id: int
    weekday: int  # Monday is 0.
    minute: int  # Of the day, by the server's clocks.
    role_id: int | None
    may_split: bool
    due_after: int  # The next night is the first that comes after this.
    last_night: int | None = None  # Until it is known whether it had a match.
    misses: int = 0  # Nights in a row with none.
    zone: str | None = None  # The server's, if it has chosen one.


async def in_channel(database: Database, channel_id: int) -> Schedule | None:
    return next(iter(await _read(database, schedules.c.channel_id == channel_id)), None)


async def of_server(database: Database, guild_id: int) -> list[Schedule]:
    return await _read(database, schedules.c.guild_id == guild_id)


async def of_shards(database: Database, shards: Shards) -> list[Schedule]:
    return await _read(database, shards.filter(schedules.c.guild_id))


async def _read(database: Database, which: ColumnElement[bool]) -> list[Schedule]:
    query = select(schedules, zones.c.name).outerjoin(zones, zones.c.guild_id == schedules.c.guild_id)
    return list(map(Schedule._make, await database.read(query.where(which).order_by(schedules.c.channel_id))))


async def choose(database: Database, schedule: Schedule) -> None:
    row = {column.name: getattr(schedule, column.name) for column in schedules.c}
    await database.write(database.upsert(schedules, *list(row)[1:]).values(row))


def changing(seen: Schedule, **changes: Any) -> Executable:
    return update(schedules).where(_as_seen(seen)).values(changes)


def _as_seen(seen: Schedule) -> ColumnElement[bool]:
    own = schedules.c
    is_same = (own.channel_id == seen.channel_id) & (own.due_after == seen.due_after)
    return is_same & own.last_night.is_not_distinct_from(seen.last_night)


async def stop(database: Database, channel_id: int) -> None:
    await database.write(delete(schedules).filter_by(channel_id=channel_id))


async def give_up(database: Database, seen: Schedule, farewell: Debt) -> bool:
    """Stop it and owe the word that says so, unless it has changed. Gives whether this did."""
    async with database.transaction() as connection:
        if not (await connection.execute(delete(schedules).where(_as_seen(seen)))).rowcount:
            return False
        await connection.execute(owing(farewell))
    return True


async def skip_until(database: Database, now: int) -> None:
    """No night up to now is opened or judged any more."""
    await database.write(update(schedules).where(schedules.c.due_after < now).values(due_after=now))
    await database.write(update(schedules).values(last_night=None))


async def had_a_match(database: Database, channel_id: int, since: int, until: int) -> bool:
    """In the channel or its public threads. Practice is none."""
    played = select(matches.c.id).join_from(evenings, matches).where(evenings.c.channel_id == channel_id)
    during = matches.c.started_at <= until, func.coalesce(matches.c.ended_at, matches.c.started_at) >= since
    return bool(await database.read(played.where(*during).limit(1)))
