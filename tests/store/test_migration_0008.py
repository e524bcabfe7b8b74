"""Matches that release 2 left open, under the rules of fair play."""

import json
import runpy
import sqlite3
from contextlib import closing

from msgspec.json import encode

from bot.settings import read_database_url
from bot.store.operating.migrate import MIGRATIONS, migrate
from bot.tables.running.storage import read_snapshot
from tests.frozen.test_release_2 import ACES, HERE
from tests.replay.matches import Scribe
from tests.tables.playing import ANA, BEN, loaded, lobby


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


def test_a_yacht_match_gets_back_the_last_round_that_it_had_dropped():
    scribe = Scribe(lobby("yacht", ANA, BEN))
    with loaded("66666 12346 66666 12346 66666"):
        for box in ("yacht", "chance", "sixes", "ones", "chance"):
            scribe.move("roll", f"score:{box}")
    table, log = scribe.table, [entry for row in scribe.log for entry in json.loads(row)]
    old = json.loads(encode(table)) | {"previous": None}

    migration = runpy.run_path(MIGRATIONS / "versions" / "0008_fair_play.py")
    restored = read_snapshot("yacht", json.dumps(migration["_brought_up_to_date"](old, log))).previous

    assert (restored.sheets, restored.scores) == (table.previous.sheets, table.previous.scores)
    assert [sheet.jokers for sheet in (restored.sheets[0], table.state.sheets[0])] == [1, 2]
