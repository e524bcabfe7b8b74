"""Taking an ended match out of everything that is counted, and putting it back."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.history.streaks import longest_streak
from bot.store import bests, corrections
from bot.store.database import Database


async def set_voided(database: Database, guild_id: int, match_id: int, voided: bool) -> bool:
    """Void or restore a match. False if it was so already, or is not an ended match of this server."""
    async with database.transaction() as connection:
        if not await corrections.mark(connection, guild_id, match_id, voided):
            return False
        # Sums can be taken back, but a streak or a best has to be found again.
        await bests.correct_hands(connection, match_id)
        for run in await bests.runs_around(connection, match_id):
            await bests.set_streaks(connection, guild_id, run, await _best(connection, guild_id, run, voided))
    return True


async def _best(connection: AsyncConnection, guild_id: int, run: bests.Run, voided: bool) -> int:
    """A whole history is read only if the best streak may have been cut."""
    has_grown = bool(run.won) != voided  # A win is back, or a loss is gone.
    if has_grown or run.length < run.best_streak:
        return max(run.length, run.best_streak)
    return longest_streak(await bests.outcomes(connection, guild_id, run.player_id))
