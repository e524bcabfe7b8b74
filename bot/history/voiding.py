"""Taking an ended match out of everything that is counted, and putting it back."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.results import corrections, streaks


async def set_voided(database: Database, guild_id: int, match_id: int, voided: bool) -> bool:
    """Void or restore a match. False if it was so already, or is not an ended match of this server."""
    async with database.transaction() as connection:
        if not await corrections.mark(connection, guild_id, match_id, voided):
            return False
        # Sums can be taken back, but a streak has to be found again.
        for run in await streaks.runs_around(connection, match_id):
            best = await _best_streak(connection, guild_id, run, voided)
            await streaks.store(connection, guild_id, run, best)
    return True


async def _best_streak(connection: AsyncConnection, guild_id: int, run: streaks.Run, voided: bool) -> int:
    """A whole history is read only if the best streak may have been cut."""
    has_grown = bool(run.won) != voided  # A win is back, or a loss is gone.
    if has_grown or run.length < run.best_streak:
        return max(run.length, run.best_streak)
    outcomes = await streaks.outcomes(connection, guild_id, run.player_id)
    return max(map(len, outcomes.split("0")))
