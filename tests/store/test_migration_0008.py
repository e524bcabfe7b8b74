"""Matches that release 2 left open, under the rules of fair play."""

import json
import sqlite3
from contextlib import closing

from bot.settings import read_database_url
from bot.store.migrate import migrate
from bot.tables.storage import read_snapshot
from tests.frozen.test_release_2 import ACES, HERE


async def test_a_leaver_keeps_their_moment_and_auto_its_last_press(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript((HERE / "release-2.sql").read_text(encoding="utf-8"))
        [(version, snapshot)] = old.execute("SELECT version, snapshot FROM tables WHERE id = ?", (ACES,))
        table = json.loads(snapshot)
        table["seats"][1] |= {"auto": True, "auto_switched_at": 2**42}
        table["seats"][2] |= {"left": True}
        entries = [{"type": "round"}, {"type": "seat", "seat": 2, "what": "left"}]
        old.execute("UPDATE tables SET snapshot = ? WHERE id = ?", (json.dumps(table), ACES))
        old.execute("DELETE FROM log WHERE match_id = ?", (ACES,))
        old.execute("INSERT INTO log VALUES (?, 1, ?)", (ACES, json.dumps(entries)))

    await migrate(read_database_url(f"sqlite:///{tmp_path}/old.db"))

    with closing(sqlite3.connect(tmp_path / "old.db")) as new:
        [(raised, snapshot)] = new.execute("SELECT version, snapshot FROM tables WHERE id = ?", (ACES,))
    seats = read_snapshot("aces", snapshot).seats
    assert (seats[1].seen_at, seats[2].left_at) == (2**42, (2, 0))
    assert raised == version + 1 and "delayed" in snapshot, "a release 2 that is still running must stop"
