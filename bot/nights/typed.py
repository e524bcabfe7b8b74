"""A day of the week and a time of day, as people type them."""

import re

from bot.errors import Refusal
from bot.text import ENGLISH, later, say, spoken
from bot.text.typed import quoted, unaccented

WEEKDAYS = (
    *(later("Monday"), later("Tuesday"), later("Wednesday"), later("Thursday")),
    *(later("Friday"), later("Saturday"), later("Sunday")),
)
_TIME = re.compile(r"(\d\d?)(?: ?[:.h]? ?(\d\d))? ?(?:([ap])\.? ?m?\.?|(h|hs|hrs?|uhr))?")


def weekday_in(typed: str) -> int:
    """Whole, shortened or as a plural, in the member's language, the server's or English."""
    word, language = unaccented(typed).removesuffix(".").replace(" ", "-"), spoken()
    for catalogue in filter(None, (language.catalogue, language.boards, ENGLISH.catalogue)):
        names = [unaccented(catalogue.gettext(day)) for day in WEEKDAYS]
        for stem in (word, re.sub(r"s\b", "", word)):
            fitting = [number for number, name in enumerate(names) if name.startswith(stem)]
            if len(fitting) == 1 and len(stem) > 1:
                return fitting[0]
    raise Refusal(
        say(
            "I can't read {typed} as a day of the week. Type one such as `{example}`.",
            typed=quoted(typed),
            example=say(WEEKDAYS[4]),
        )
    )


def minute_in(typed: str) -> int:
    """Of the day. An hour alone, such as 8, is refused if it could be the morning or the evening."""
    if found := _TIME.fullmatch(unaccented(typed)):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12 and minute < 60:
            return (hour % 12 + 12 * (half == "p")) * 60 + minute
        if not half and hour < 24 and minute < 60 and (found[2] or found[4] or hour > 12):
            return hour * 60 + minute
    raise Refusal(
        say(
            "I can't read {typed} as a time of day. Type one such as `20:00`, `20.00` or `8pm`.",
            typed=quoted(typed),
        )
    )
