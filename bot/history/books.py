"""What the start and the end of a match mean for the history. It is written along with the step itself."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.history import stars
from bot.history.evenings import is_over
from bot.store.live.writer import Save, Walkout
from bot.store.results import counting, evenings, matches


async def keep_books(connection: AsyncConnection, save: Save) -> None:
    if save.walkout:
        await _leave_behind(connection, save.walkout)
    if save.started and save.venue:
        await _join_evening(connection, save.table_id, save.venue, save.started["started_at"])
    # Stars come from the match as it is stored, as only its log knows who met whom.
    if save.ended and (past := await matches.read_by_id(connection, save.table_id)):
        await counting.count(connection, save.table_id, stars.beaten(past))


async def _leave_behind(connection: AsyncConnection, walkout: Walkout) -> None:
    """Whoever has left a lobby is not carried over to another from the channel's last match."""
    if last := await matches.last_contest_in(connection, walkout.channel_id):
        await matches.leave_out_of_rematch(connection, last, walkout.players)


async def _join_evening(connection: AsyncConnection, match_id: int, channel_id: int, now: int) -> None:
    evening = await evenings.read_latest(connection, channel_id)
    if evening and not is_over(evening, now):
        await evenings.add_match(connection, evening.id, match_id)
    else:
        await evenings.begin_with(connection, match_id, channel_id)
