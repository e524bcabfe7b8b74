"""`doctor` on a disk that is nearly full, or with an old SQLite, and what it says of the bot."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import pytest

from bot.cli.installation import check_database
from bot.cli.report import Report
from bot.errors import SetupError
from bot.settings import Settings, read_database_url
from bot.store.operating.backups import LEAST_FREE_BYTES, back_up_for
from bot.store.operating.claim import claim
from bot.store.shards import Shards
from tests.store.history import ANA, BEN, played


async def examine(file):
    settings = Settings(None, read_database_url(f"sqlite:///{file}"), throwaway_database=True)
    await check_database(settings, Report())


@pytest.mark.parametrize(("spare", "purpose"), [(-1, "moves"), (1, "before migrating")])
async def test_too_little_room_is_found(migrated_file, tmp_path, monkeypatch, spare, purpose):
    file = shutil.copy(migrated_file, tmp_path)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '0001'")
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=LEAST_FREE_BYTES + spare))

    with pytest.raises(SetupError, match=f"Make room for .*{purpose}"):
        await examine(file)


async def test_an_old_sqlite_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(SetupError, match=r"older than 3\.33"):
        await examine(tmp_path / "dice.db")


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
async def test_it_says_whether_the_bot_runs_and_gives_the_last_match_and_backup(database, tmp_path, capsys):
    await examine(file := tmp_path / "dice.db")
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "note  Bot: not running",
        "ok    Last match: none yet",
        "note  Last backup: none yet",
    ]

    await played(database, {ANA: {}, BEN: {}}, at=1_800_000_000_000)
    backup = await back_up_for(date(2027, 1, 16), file)
    with claim(file, Shards(2, (1,))):
        await examine(file)
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "ok    Bot: running",
        "ok    Last match: 2027-01-15 08:00 UTC",
        f"ok    Last backup: 2027-01-16, at {backup}",
    ]
