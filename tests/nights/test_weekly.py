"""When a scheduled night is due."""

from datetime import datetime

import pytest

from bot.durations import MINUTE
from bot.nights.weekly import REST, next_night
from bot.store.organising.schedules import Schedule

FRIDAY, SUNDAY = 4, 6


def at(moment):
    return round(datetime.fromisoformat(f"{moment}Z").timestamp() * 1000)


def weekly(weekday, hour, due_after, zone="Europe/Berlin"):
    return Schedule(1, 1, weekday, round(hour * 60), None, True, due_after, zone=zone)


@pytest.mark.parametrize(
    ("weekday", "hour", "nights"),
    [
        (FRIDAY, 20, ["2027-03-26 19:00", "2027-04-02 18:00"]),
        (FRIDAY, 20, ["2027-10-29 18:00", "2027-11-05 19:00"]),
        (SUNDAY, 2.5, ["2027-03-21 01:30", "2027-03-28 01:30", "2027-04-04 00:30"]),  # 02:30 is skipped.
        (SUNDAY, 2.5, ["2027-10-24 00:30", "2027-10-31 00:30", "2027-11-07 01:30"]),  # It comes twice.
    ],
)
def test_a_night_keeps_its_local_time_when_the_clocks_change(weekday, hour, nights):
    night = at(nights[0])
    for following in nights[1:]:
        night = next_night(weekly(weekday, hour, night + REST), night)
        assert night == at(following)


def test_a_night_is_due_for_thirty_minutes():
    night = at("2027-01-08 19:00")
    schedule = weekly(FRIDAY, 20, at("2026-12-01 00:00"))

    assert next_night(schedule, night + 30 * MINUTE) == night
    assert next_night(schedule, night + 30 * MINUTE + 1) == at("2027-01-15 19:00")


def test_no_change_of_zone_brings_a_night_round_again():
    night = next_night(weekly(FRIDAY, 20, 0, "Pacific/Kiritimati"), at("2027-01-06 00:00"))

    assert next_night(weekly(FRIDAY, 20, night + REST, "Pacific/Pago_Pago"), night) == at("2027-01-16 07:00")
