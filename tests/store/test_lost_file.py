"""A SQLite file that is deleted, replaced or overwritten while it is open."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from bot.store.database import Database, FileLost, StoreError, sqlite_file
from bot.store.files import beside
from bot.store.members import preferences
from bot.store.operating.backups import back_up, back_up_for, daily_backups

from .test_backups import execute

pytestmark = pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)


@pytest.fixture
def file(database):
    return sqlite_file(database.url)


@pytest.fixture
async def backup(database, file):
    """It has the first server, and the database then has a second in its log."""
    await remember(database, 1)
    await back_up(file, copy := file.with_name("saved.db"))
    await remember(database, 2)
    return copy


async def remember(database, guild, padding=0):
    await preferences.remember(database, guild, "aces", {"padding": "x" * padding})


def servers_in(file):
    assert execute(file, "PRAGMA integrity_check") == [("ok",)]
    return [guild for (guild,) in execute(file, "SELECT guild_id FROM house_rules ORDER BY 1")]


async def assert_refuses_everything(database, file):
    for work in (
        lambda: remember(database, 3),
        lambda: preferences.house_rules_of(database, 1),
        lambda: back_up_for(date(2030, 1, 1), file, database.require_same_file),
        database.shed_deleted_data,
    ):
        with pytest.raises(FileLost):
            await work()
    assert not daily_backups(file)
    await database.aclose()


async def test_a_deleted_file_is_not_made_anew_and_what_it_held_is_rescued(database, file, backup, caplog):
    file.unlink()
    with pytest.raises(FileLost):
        database.require_same_file()
    await assert_refuses_everything(database, file)
    for reader in (Database(database.url), Database(database.url, patient=True)):
        with pytest.raises(StoreError):
            await preferences.house_rules_of(reader, 1)

    [rescued], [logged] = file.parent.glob("*.before-loss-*"), caplog.messages
    assert not file.exists() and servers_in(rescued) == [1, 2]
    assert "was deleted" in logged and f"dicenight restore {rescued}" in logged


async def test_the_moves_in_a_deleted_log_are_kept(database, file, backup):
    beside(file, "-wal").unlink()
    with pytest.raises(FileLost):
        database.require_same_file()
    as_after_a_kill = shutil.copy(file, file.with_name("killed.db"))
    await assert_refuses_everything(database, file)
    assert servers_in(as_after_a_kill) == [1, 2]


@pytest.mark.parametrize("put", [os.replace, shutil.copyfile, shutil.copy2])
async def test_a_backup_that_is_put_over_the_file_is_not_mixed_with_its_log(database, file, backup, put):
    put(backup, file)
    await assert_refuses_everything(database, file)
    assert servers_in(file) == [1]


async def test_an_earlier_plain_copy_of_the_same_size_is_noticed(database, file, backup):
    await database.shed_deleted_data()
    earlier = file.read_bytes()
    await remember(database, 4)
    await database.shed_deleted_data()
    database.require_same_file()
    assert file.stat().st_size == len(earlier)

    file.write_bytes(earlier)
    os.utime(file, (0, 0))  # The system's clock may not have ticked since the checkpoint.
    await assert_refuses_everything(database, file)


async def test_checkpoints_by_anyone_and_a_touch_are_no_loss(database, file, backup):
    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        for guild, statement in enumerate(
            ("PRAGMA wal_checkpoint", "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)")
        ):
            other.execute(statement).fetchall()
            await remember(database, 10 + guild)
    await remember(database, 20, padding=5_000_000)  # Enough for SQLite to make a checkpoint by itself.
    os.utime(file, (0, 0))
    await remember(database, 21)
    assert servers_in(file)[-1] == 21
