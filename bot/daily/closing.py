"""Closing a day. It happens once, and owes the scoreboard its final form."""

from functools import partial

from bot.daily import rules
from bot.store.daily import days, sheets
from bot.store.daily.days import Day
from bot.store.database import Database
from bot.store.owed import owing, redrawing


async def close(database: Database, day: Day, now: int, *, is_abandoned: bool = False) -> None:
    """An unfinished sheet counts with the points that it has."""
    async with database.transaction() as connection:
        if await days.lock_if_open(connection, day.id):
            await sheets.close(connection, day, now, is_abandoned, partial(rules.result_at_close, day))
            await connection.execute(owing(redrawing(day.guild_id, day.id)))
