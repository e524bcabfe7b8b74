"""Days and times, as people type them."""

import pytest

from bot.errors import Refusal
from bot.nights.typed import WEEKDAYS, minute_in, weekday_in
from bot.text import codes, language_for, say, speaking

EIGHT = (
    "20:00",
    "20.00",
    "8pm",
    "8 PM",
    "8 p.m.",
    "8:00pm",
    "20",
    "20h",
    "20h00",
    "2000",
    " 20:00 Uhr ",
    "２０：００",
)
OTHERS = {
    "12am": 0,
    "12pm": 720,
    "0:05": 5,
    "08:30": 510,
    "8h30": 510,
    "7.45 pm": 1185,
    "9h": 540,
    "23:59": 1439,
}


@pytest.mark.parametrize(("typed", "minute"), [*((each, 1200) for each in EIGHT), *OTHERS.items()])
def test_times(typed, minute):
    assert minute_in(typed) == minute


@pytest.mark.parametrize(
    "typed",
    ["8", "12", "7:30", "830", "24:00", "20:60", "13pm", "0am", "20:0", "eight", "-20", "8pm CET", " "],
)
def test_a_time_that_is_unclear_gets_an_example(typed):
    with pytest.raises(Refusal, match="`20:00`"):
        minute_in(typed)


@pytest.mark.parametrize(
    ("locale", "typed", "weekday"),
    [
        *(("en", each, 4) for each in ("Friday", "fri", "FRIDAYS", " Fri. ", '"friday"')),
        *(("en", "tues", 1), ("en", "weds", 2), ("de", "freitags", 4), ("de", "Do", 3), ("de", "friday", 4)),
        *(
            ("es", "miercoles", 2),
            ("es", "do", 6),
            ("pt-BR", "sextas-feiras", 4),
            ("pt-BR", "terca feira", 1),
        ),
    ],
)
def test_days(locale, typed, weekday):
    with speaking(language_for(locale)):
        assert weekday_in(typed) == weekday


@pytest.mark.parametrize("code", codes())
def test_the_servers_language_is_read_too(code):
    with speaking(server := language_for(code)):
        names = [say(day) for day in WEEKDAYS]
    with speaking(language_for("en").beside(server)):
        assert list(map(weekday_in, names)) == list(range(7))


@pytest.mark.parametrize("typed", ["", "s", "t", "5", "tomorrow", "fridax", "friday saturday"])
def test_a_day_that_is_unclear_gets_an_example(typed):
    with pytest.raises(Refusal, match="`Friday`"):
        weekday_in(typed)
