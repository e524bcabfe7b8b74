"""Release 1 broke the streak of whoever survived a match that nobody could win."""

import sqlite3
from contextlib import aclosing, closing

from bot.settings import read_database_url
from bot.store import preferences, standings
from bot.store.database import Database
from bot.store.migrate import migrate
from tests.frozen.test_release_1 import ANA, BEN, DUMP, GUILD


async def test_survivors_get_their_streaks_back(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript(DUMP.read_text(encoding="utf-8"))
        ids = [id for (id,) in old.execute("SELECT id FROM matches WHERE finished ORDER BY ended_at")]
        # Ana wins the first and the last, and Ben loses the one between.
        old.execute("UPDATE seats SET game = 'aces', wins = (player_id = ?), lives_lost = 0", (ANA,))
        old.execute(
            "UPDATE seats SET wins = 0, lives_lost = (player_id = ?) WHERE match_id = ?", (BEN, ids[1])
        )
        old.execute("UPDATE players SET streak = 1, best_streak = 1 WHERE player_id = ?", (ANA,))

    await migrate(url := read_database_url(f"sqlite:///{tmp_path}/old.db"))

    async with aclosing(Database(url)) as database:
        stats = await standings.stats(database, GUILD, ANA)
        assert (stats.streak, stats.best_streak) == (2, 2)
        assert [(await standings.honours(database, GUILD, each)).survived for each in (ANA, BEN)] == [1, 0]
        assert await preferences.last_setup(database, GUILD, 0)
