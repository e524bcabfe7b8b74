"""What release 1 left to mend: the streaks that surviving broke, and a process of its own that still runs."""

import json
import sqlite3
from contextlib import aclosing, closing

from sqlalchemy import text

from bot.history.careers import career_of
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.members import preferences
from bot.store.operating.migrate import migrate
from tests.frozen.test_release_1 import ANA, BEN, DUMP, GUILD
from tests.store import release_1


async def test_survivors_get_their_streaks_back(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript(DUMP.read_text(encoding="utf-8"))
        ids = [id for (id,) in old.execute("SELECT id FROM matches WHERE finished ORDER BY ended_at")]
        # Ana wins the first and the last, and Ben loses the one between.
        old.execute(
            "UPDATE seats SET game = 'aces', wins = matches * (player_id = ?), lives_lost = 0", (ANA,)
        )
        old.execute(
            "UPDATE seats SET wins = 0, lives_lost = (player_id = ?) WHERE match_id = ?", (BEN, ids[1])
        )
        old.execute("UPDATE players SET streak = 1, best_streak = 1 WHERE player_id = ?", (ANA,))

    await migrate(url := read_database_url(f"sqlite:///{tmp_path}/old.db"))

    async with aclosing(Database(url)) as database:
        ana, ben = [await career_of(database, GUILD, each) for each in (ANA, BEN)]
        assert (ana.streaks, ana.ranked.survived, ben.ranked.survived) == ((2, 2), 1, 0)
        assert await preferences.last_setup(database, GUILD, 0)


async def test_release_1_can_neither_save_nor_read_a_table_once_it_is_migrated(empty_url):
    add = text(
        "INSERT INTO tables (id, guild_id, game, version, snapshot, set_aside) "
        "VALUES (:id, 1, 'aces', 7, :snapshot, :aside)"
    )
    stored = [(1, '{"id":1}', False), (2, '{"id":2}', True), (3, "rubbish", False)]
    rows = [{"id": id, "snapshot": snapshot, "aside": aside} for id, snapshot, aside in stored]
    await release_1.create(empty_url, lambda connection: connection.execute(add, rows))

    await migrate(empty_url)

    async with aclosing(Database(empty_url)) as database:
        table, *unreadable = await database.read(text("SELECT version, snapshot FROM tables ORDER BY id"))
    assert (table.version, json.loads(table.snapshot)) == (8, {"id": 1, "rounds_called_off": 0})
    assert unreadable == [(7, '{"id":2}'), (7, "rubbish")]
