"""When an evening is over, and who may end it."""

from bot.durations import HOUR
from bot.errors import Refusal
from bot.store.database import Database
from bot.store.results import evenings
from bot.store.results.evenings import Evening
from bot.text import listed, say

GAP = 6 * HOUR
MOST_LINKED = 10


def is_over(evening: Evening, now: int) -> bool:
    """Until then, a match that starts in its channel, or a public thread of that, joins it."""
    return evening.is_closed or (not evening.is_playing and now - evening.ended_at >= GAP)


async def closable(
    database: Database, evening: Evening | None, now: int, member: int, moderator: bool
) -> Evening:
    """The evening, or a Refusal that says why the member cannot end it."""
    if evening and evening.is_playing:
        channels = await evenings.tables_in_play(database, evening)
        links = [
            f"https://discord.com/channels/{evening.guild_id}/{channel}" for channel in channels[:MOST_LINKED]
        ]
        raise Refusal(
            say(
                "A match is still running in {links}. Finish it, or stop it with `/table end` there, first.",
                links=listed(links),
            )
        )
    if evening is None or not await evenings.matches_of(database, evening):
        raise Refusal(say("No match has been played in this channel, so there is no evening to end."))
    if evening.is_closed:
        raise Refusal(say("This evening is closed already. The next match begins a new one."))
    if is_over(evening, now):
        raise Refusal(say("The last evening here closed by itself. `/evening history` has its champion."))
    if not (moderator or await evenings.has_a_result_in(database, evening, member)):
        raise Refusal(say("Only someone who played this evening, or a moderator, can end it."))
    return evening
