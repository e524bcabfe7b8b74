"""Time zones and dates. A day is never counted in hours, as some have 23 or 25."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.errors import Refusal
from bot.text import listed, say
from bot.text.typed import quoted, unaccented

USUAL_ZONE = "UTC"
ONE_DAY = timedelta(days=1)
MOST_SUGGESTED = 3


def date_at(now: int, zone: str) -> date:
    return datetime.fromtimestamp(now / 1000, ZoneInfo(zone)).date()


def end_of(day: date, zone: str) -> int:
    """Where the clocks skip midnight, this is the moment at which they do."""
    return round(datetime.combine(day + ONE_DAY, time(), ZoneInfo(zone)).timestamp() * 1000)


def days_running(played: Collection[date], today: date) -> int:
    """A streak lasts through today, as there is still time to play."""
    day, count = today if today in played else today - ONE_DAY, 0
    while day in played:
        day, count = day - ONE_DAY, count + 1
    return count


def zone_named(typed: str) -> str:
    if zone := _zones().get(_plain(typed)):
        return zone
    nearest = [f"`{each}`" for each in nearest_zones(typed, MOST_SUGGESTED)]
    advice = (
        say("The nearest names that I know are {names}.", names=listed(nearest))
        if nearest
        else say("Type a large city near you and pick from the list, such as `Europe/Berlin`.")
    )
    raise Refusal(f"{say('I know no time zone called {typed}.', typed=quoted(typed))} {advice}")


def nearest_zones(typed: str, most: int) -> list[str]:
    """Those with a part that begins so, then those that hold it, then those that are spelt much like it."""
    wanted = _plain(typed)
    # The signs of the Etc/GMT zones are the reverse of those that people write, so none is suggested.
    names = [name for name in _zones() if not name.startswith(("etc/gmt", "gmt+", "gmt-"))]
    holding = sorted(
        (name for name in names if wanted in name), key=lambda name: f"/{wanted}" not in f"/{name}"
    )
    spellings = {spelling: name for name in names for spelling in (name, name.rpartition("/")[2])}
    alike = get_close_matches(wanted, spellings, most, cutoff=0.7) if not holding else []
    return [_zones()[name] for name in dict.fromkeys([*holding, *map(spellings.__getitem__, alike)])][:most]


@cache
def _zones() -> dict[str, str]:
    """By their plain spelling. They are tzdata's, so that every machine knows the same."""
    names = files("tzdata").joinpath("zones").read_text().split()
    return {_plain(name): name for name in sorted(names) if name != "Factory"}


def _plain(name: str) -> str:
    """As typed on any keyboard, and with no accents: São Paulo is `sao_paulo`."""
    return unaccented(name).replace(" / ", "/").replace(" ", "_")
