"""`doctor` on a disk that is nearly full, or with an old SQLite."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.cli.installation import check_database
from bot.cli.report import Report
from bot.errors import SetupError
from bot.settings import read_database_url
from bot.store.operating.backups import LEAST_FREE_BYTES


@pytest.mark.parametrize(("spare", "purpose"), [(-1, "moves"), (1, "before migrating")])
async def test_too_little_room_is_found(migrated_file, tmp_path, monkeypatch, spare, purpose):
    file = shutil.copy(migrated_file, tmp_path)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '0001'")
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=LEAST_FREE_BYTES + spare))

    with pytest.raises(SetupError, match=f"Make room for .*{purpose}"):
        await check_database(read_database_url(f"sqlite:///{file}"), Report())


async def test_an_old_sqlite_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(SetupError, match=r"older than 3\.33"):
        await check_database(read_database_url(f"sqlite:///{tmp_path}/dice.db"), Report())
