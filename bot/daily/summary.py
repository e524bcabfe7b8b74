"""All that a day's scoreboard shows."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.daily.calendar import ONE_DAY
from bot.store.daily import days, scores
from bot.store.daily.days import Day
from bot.store.daily.scores import Field, Scored
from bot.store.database import Database

MOST_LISTED = 8


class Summary(NamedTuple):
    day: Day
    field: Field
    best: Sequence[Scored]
    sharpest: Scored | None
    yesterday: Sequence[Scored]  # Its first winners, while this day is open.


async def summary_of(database: Database, day: Day) -> Summary:
    before = None if day.closed_at else await days.on_date(database, day.guild_id, day.date - ONE_DAY)
    first = await scores.best(database, before.id, MOST_LISTED) if before and not before.is_abandoned else []
    return Summary(
        day,
        await scores.field(database, day.id),
        await scores.best(database, day.id, MOST_LISTED),
        await scores.sharpest(database, day.id),
        [each for each in first if each.points == first[0].points],
    )
