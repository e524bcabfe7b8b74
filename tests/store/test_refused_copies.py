"""`copy` refuses before it changes either database."""

import asyncio
import shutil
from contextlib import aclosing

import pytest
from sqlalchemy import text

from bot.cli.main import main
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.operating.activity import is_running
from bot.store.operating.claim import claim
from bot.store.operating.migrate import revision_of
from bot.store.shards import Shards
from tests.store import release_1

from .test_backups import ANOTHER_PROGRAMS, execute, make_foreign


@pytest.fixture
def source(migrated_file, tmp_path, monkeypatch):
    source = shutil.copy(migrated_file, tmp_path / "source.db")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{source}")
    return source


@pytest.fixture
def refusal(capsys, tmp_path):
    async def refusal(target="sqlite:///target.db"):
        before = {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()}
        assert await asyncio.to_thread(main, ["copy", target]) == 1
        assert {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()} == before
        return capsys.readouterr().err

    return refusal


@pytest.mark.parametrize("script", ANOTHER_PROGRAMS)
async def test_another_programs_database_is_neither_target_nor_source(source, refusal, monkeypatch, script):
    make_foreign(source.with_name("other.db"), script)
    assert "another program's" in await refusal("sqlite:///other.db")
    monkeypatch.setenv("DATABASE_URL", "sqlite:///other.db")
    assert "another program's" in (said := await refusal()) or "no Dice Night database" in said


async def test_an_older_database_that_is_in_use_is_not_migrated(source, empty_url, refusal):
    await release_1.create(empty_url, lambda each: each.execute(text("INSERT INTO departures VALUES (1, 1)")))
    assert "not empty" in await refusal(empty_url.render_as_string(hide_password=False))
    assert await revision_of(empty_url) == "0001"


async def test_a_file_is_not_copied_under_a_running_shard(source, refusal):
    with claim(source, Shards(4, (3,))):
        assert "Stop it, then copy" in await refusal()


async def test_postgresql_is_not_copied_while_a_bot_is_connected(
    source, migrated_postgres_url, refusal, monkeypatch
):
    monkeypatch.setenv("DATABASE_URL", migrated_postgres_url)
    async with aclosing(Database(url := read_database_url(migrated_postgres_url))) as database:
        assert await is_running(url) is False
        database.show_as_running()
        await database.read(text("SELECT 1"))
        assert "Stop it, then copy" in await refusal()


async def test_a_bot_leaves_no_lock_in_a_poolers_session(pooled_url):
    async with aclosing(Database(url := read_database_url(pooled_url))) as database:
        database.show_as_running()
        await database.read(text("SELECT 1"))
    assert await is_running(url) is None


async def test_a_restored_file_is_copied_only_once_its_note_is_dealt_with(source, migrated_file, refusal):
    assert await asyncio.to_thread(main, ["restore", str(migrated_file)]) == 0
    execute(source, "SELECT * FROM log")
    assert "Start the bot once" in await refusal()

    execute(source, "INSERT INTO log VALUES (1, 1, '[]')")  # As when an older release plays.
    await asyncio.to_thread(main, ["copy", "sqlite:///target.db"])
    assert source.with_name("target.db").exists()
