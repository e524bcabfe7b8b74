"""When an evening is over, and who may end it."""

from bot.durations import HOUR
from bot.errors import Refusal
from bot.store.database import Database
from bot.store.results import evenings
from bot.store.results.evenings import Evening
from bot.text import later, say

GAP = 6 * HOUR
STILL_PLAYING = later("A match is still running here. Finish it, or stop it with `/table end`, first.")


def is_over(evening: Evening, now: int) -> bool:
    """Until then, a match that starts in its channel joins it."""
    return evening.is_closed or (not evening.is_playing and now - evening.ended_at >= GAP)


async def closable(database: Database, channel: int, now: int, member: int, moderator: bool) -> Evening:
    """The channel's evening, or a Refusal that says why the member cannot end it."""
    evening = await evenings.latest(database, channel)
    if evening is None:
        raise Refusal(say("No match has been played in this channel, so there is no evening to end."))
    if evening.is_playing:
        raise Refusal(say(STILL_PLAYING))
    if evening.is_closed:
        raise Refusal(say("This evening is closed already. The next match begins a new one."))
    if is_over(evening, now):
        raise Refusal(say("The last evening here closed by itself. `/evening history` has its champion."))
    if not (moderator or await evenings.has_a_result_in(database, evening, member)):
        raise Refusal(say("Only someone who played this evening, or a moderator, can end it."))
    return evening
