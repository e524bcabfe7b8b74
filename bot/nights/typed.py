"""A day of the week and a time of day, as people type them."""

import re

from bot.errors import Refusal
from bot.text import ENGLISH, later, say, spoken
from bot.text.typed import quoted, unaccented

WEEKDAYS = (
    *(later("Monday"), later("Tuesday"), later("Wednesday"), later("Thursday")),
    *(later("Friday"), later("Saturday"), later("Sunday")),
)
_TIME = re.compile(r"(?P<hour>\d\d?) ?[:.h]? ?(?P<minute>\d\d)? ?(?:(?P<half>[ap])\.? ?m?\.?|h|hs|hrs?|uhr)?")
_EITHER_HALF = re.compile(r"[1-9](?: ?[:.]? ?\d\d)?|1[0-2]")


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
    """Of the day. A wrong guess at `7:30` would call everyone at dawn, so none is made."""
    if _EITHER_HALF.fullmatch(plain := unaccented(typed)):
        unclear = later(
            "{typed} could be the morning or the evening. Type a time such as `20:00`, `8pm` or `08:00`."
        )
        raise Refusal(say(unclear, typed=quoted(typed)))
    if found := _TIME.fullmatch(plain):
        hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute
    raise Refusal(
        say(
            "I can't read {typed} as a time of day. Type one such as `20:00`, `20.00` or `8pm`.",
            typed=quoted(typed),
        )
    )
