from datetime import date, timedelta

import pytest

from bot.daily.calendar import date_at, days_running, end_of, nearest_zones
from bot.durations import HOUR

TODAY = date(2026, 12, 31)


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Berlin", date(2026, 3, 29), 23),
        ("Europe/Berlin", date(2026, 10, 25), 25),
        ("America/Santiago", date(2025, 9, 7), 23),  # It has no midnight at its start.
        ("America/Santiago", date(2025, 4, 5), 25),
        ("America/Havana", date(2025, 11, 2), 25),  # It has two.
        ("Australia/Lord_Howe", date(2026, 4, 5), 24.5),
    ],
)
def test_a_day_lasts_for_as_long_as_its_date(zone, day, hours):
    began, ends = end_of(day - timedelta(1), zone), end_of(day, zone)

    assert ends - began == hours * HOUR
    assert (
        date_at(began - 1, zone)
        < date_at(began, zone)
        == day
        == date_at(ends - 1, zone)
        < date_at(ends, zone)
    )


@pytest.mark.parametrize(("days_ago", "streak"), [((), 0), ((0, 1, 3), 2), ((1, 2), 2), ((2, 3), 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert days_running({TODAY - timedelta(ago) for ago in days_ago}, TODAY) == streak


def test_no_zone_with_a_reversed_sign_is_suggested():
    assert not [zone for zone in nearest_zones("GMT+2", 25) if "+" in zone or "-" in zone]
