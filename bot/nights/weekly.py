"""When a scheduled night is due. Weeks are counted in dates, so it keeps its time when the clocks change."""

from datetime import datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from bot.daily.calendar import USUAL_ZONE, date_at
from bot.durations import DAY, HOUR, MINUTE
from bot.store.organising.schedules import Schedule

MOST_LATE = 30 * MINUTE
NIGHT_LASTS = 6 * HOUR  # A match within this time keeps the schedule going.
MOST_MISSES = 3
REST = 2 * DAY  # After a night, so that no change of time zone brings it round again.


def next_night(schedule: Schedule, now: int) -> int:
    """It is in the past while it can still be opened. A time that the clocks skip comes an hour later."""
    after, zone = max(schedule.due_after, now - MOST_LATE - 1), schedule.zone or USUAL_ZONE
    today, start = date_at(after, zone), time(*divmod(schedule.minute, 60))
    dates = (today + timedelta(days) for days in count((schedule.weekday - today.weekday()) % 7, 7))
    nights = (round(datetime.combine(date, start, ZoneInfo(zone)).timestamp() * 1000) for date in dates)
    return next(night for night in nights if night > after)


def next_due(schedule: Schedule, now: int) -> int:
    """When the last night is to be judged, or else the next to be opened."""
    return schedule.last_night + NIGHT_LASTS if schedule.last_night else next_night(schedule, now)
