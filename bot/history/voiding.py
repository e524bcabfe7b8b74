"""Taking an ended match out of everything that is counted, and putting it back."""

from bot.history.streaks import streaks
from bot.store import corrections
from bot.store.database import Database


async def set_voided(database: Database, guild_id: int, match_id: int, voided: bool) -> bool:
    """Void or restore a match. False if it was so already, or is not an ended match of this server."""
    async with database.transaction() as connection:
        if not await corrections.mark(connection, guild_id, match_id, voided):
            return False
        # Sums can be taken back, but a streak or a best has to be found again.
        for player in await corrections.members_of(connection, match_id):
            running, best = streaks(await corrections.wins_and_losses(connection, guild_id, player))
            await corrections.set_bests(connection, guild_id, player, running, best)
    return True
