"""The periods that standings are kept over. Computers have a place in none of them."""

from bot.durations import DAY
from bot.errors import Refusal
from bot.store.results.evenings import Evening
from bot.store.results.seasons import Season
from bot.store.results.standings import Scope
from bot.tables.model import names
from bot.tables.model.players import COMPUTER_IDS
from bot.text import say

MONTH = 30 * DAY


def all_time(guild: int, league: int | None = None) -> Scope:
    return Scope(guild, leaving_out=COMPUTER_IDS, league=league)


def last_month(guild: int, now: int) -> Scope:
    return all_time(guild)._replace(since=now - MONTH)


def running_season(guild: int, own: Season, league: int | None) -> Scope:
    return all_time(guild, league)._replace(since=own.began_at)


def closed_season(guild: int, own: Season, following: Season) -> Scope:
    return running_season(guild, own, following.league_before)._replace(until=following.began_at - 1)


def evening(own: Evening) -> Scope:
    return all_time(own.guild_id)._replace(evening_id=own.id)


def season_after(running: Season, typed: str, now: int) -> Season:
    """The next season under the name that was typed. It begins after all that has ended by now."""
    if len(typed) > names.MAX_LENGTH:
        raise Refusal(say("A season's name has at most {most} characters.", most=names.MAX_LENGTH))
    if not names.is_visible(typed):
        raise Refusal(say("A season's name needs at least one character that can be seen."))
    if (name := names.clean(typed)) == running.name:
        raise Refusal(say("The running season has that name already. Give the next one another."))
    return Season(name, max(now, running.began_at) + 1, running.number + 1)
