"""A server's days: opening one, finding it again, and where its scoreboard is."""

import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.owed import Debt
from bot.store.schema import days, owed
from bot.store.shards import Shards


class Day(NamedTuple):
    id: int  # Of the interaction that opened it. It is also its dice's salt.
    guild_id: int
    date: datetime.date  # In the server's time zone.
    game: str
    options: str
    secret: str
    streak: int  # How many days running the server has played, with this one.
    closed_at: int | None = None
    is_abandoned: bool = False
    channel_id: int | None = None  # That of its scoreboard, once there is one in which it can be posted.
    message_id: int | None = None
    copy: int = 0  # How often the scoreboard has been given up to be posted again.
    placed_at: int = 0  # When that copy was asked for.
    litter: int | None = None  # The copy before, until it is deleted.

    def __repr__(self) -> str:
        return f"<Day {self.date} of {self.guild_id}>"  # Without the secret.


async def by_id(database: Database, id: int) -> Day | None:
    return await _latest(database, days.c.id == id)


async def latest(database: Database, guild_id: int) -> Day | None:
    return await _latest(database, days.c.guild_id == guild_id)


async def latest_closed(database: Database, guild_id: int) -> Day | None:
    return await _latest(database, (days.c.guild_id == guild_id) & days.c.closed_at.is_not(None))


async def on_date(database: Database, guild_id: int, date: datetime.date) -> Day | None:
    return await _latest(database, (days.c.guild_id == guild_id) & (days.c.date == date))


async def _latest(database: Database, which: ColumnElement[bool]) -> Day | None:
    rows = await database.read(select(days).where(which).order_by(days.c.date.desc()).limit(1))
    return next(map(Day._make, rows), None)


async def open_dates(database: Database, shards: Shards) -> dict[int, datetime.date]:
    """By server."""
    query = select(days.c.guild_id, days.c.date).where(
        days.c.closed_at.is_(None), shards.filter(days.c.guild_id)
    )
    return {row.guild_id: row.date for row in await database.read(query)}


async def begin(database: Database, day: Day) -> None:
    """Nothing happens if the server has a day of that date already."""
    await database.write(database.upsert(days).values(day._asdict()))


async def owe_once(database: Database, redraw: Debt) -> None:
    """Nothing happens if it is owed already."""
    await database.write(database.upsert(owed).values(redraw._asdict()))


async def lock_if_open(connection: AsyncConnection, id: int) -> Day | None:
    """Whatever changes a day's sheets does this first, and so takes turns with its closing."""
    locking = select(days).where(days.c.id == id, days.c.closed_at.is_(None)).with_for_update()
    return next(map(Day._make, await connection.execute(locking)), None)


def changing(seen: Day, **changes: Any) -> Any:
    """It names the copy of the scoreboard that was seen, so a late or repeated change is harmless."""
    return update(days).filter_by(id=seen.id, copy=seen.copy).values(changes)


def moving(seen: Day, channel_id: int | None, now: int) -> Any:
    """Give up the scoreboard's message, to post it again at the foot of that channel."""
    litter = seen.message_id if channel_id == seen.channel_id else None
    return changing(
        seen, channel_id=channel_id, message_id=None, copy=seen.copy + 1, placed_at=now, litter=litter
    )


def staying(seen: Day) -> Any:
    """A scoreboard that was about to move keeps its old message after all."""
    return changing(seen, message_id=seen.litter, litter=None)
