"""Creating a database, bringing it up to date, and refusing one from the future."""

import asyncio
import json
import shutil
import sqlite3
import sys
from contextlib import aclosing, closing, nullcontext

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from bot.errors import SetupError
from bot.settings import read_database_url
from bot.store import schema
from bot.store.database import Database, StoreError, sqlite_file
from bot.store.operating.migrate import MIGRATIONS, migrate, revision_of
from tests.conftest import new_postgres_database
from tests.store.history import ANA, BEN, everything, played

LATEST = schema.REVISIONS[-1]
REBUILD_MATCHES = """
    with op.batch_alter_table("matches") as batch:
        batch.alter_column("salt", nullable=True)
"""
MIGRATE_WHEN_TOLD = """
import asyncio, sys, alembic.command
from sqlalchemy import make_url
from bot.store.operating.migrate import migrate
print(flush=True)
asyncio.run(migrate(make_url(input())))
"""
sqlite_only = pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Adds a migration with this body."""

    def release(body):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
        heading = f"from alembic import op\nrevision = 'next'\ndown_revision = {LATEST!r}\ndef upgrade():"
        (folder / "versions" / "next.py").write_text(heading + body)
        monkeypatch.setattr("bot.store.operating.migrate.MIGRATIONS", folder)
        monkeypatch.setattr(schema, "REVISIONS", (*schema.REVISIONS, "next"))

    return release


@pytest.fixture
async def history(database):
    await played(database, {ANA: {"wins": 1}, BEN: {}})
    rows = await everything(database)
    await database.aclose()  # It connects again when it is next used.
    return rows


def test_the_known_revisions_are_those_of_the_scripts():
    newest_first = ScriptDirectory(str(MIGRATIONS)).walk_revisions()
    assert tuple(script.revision for script in newest_first)[::-1] == schema.REVISIONS


async def test_the_migrations_build_the_schema_that_the_code_uses(database):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        return compare_metadata(context, schema.metadata)

    def keys(connection):
        found = inspect(connection).get_multi_pk_constraint()
        return {
            name: key["constrained_columns"] for (_, name), key in found.items() if name != "alembic_version"
        }

    async with database.snapshot() as connection:
        assert await connection.run_sync(differences) == []
        assert await connection.run_sync(keys) == {
            name: table.primary_key.columns.keys() for name, table in schema.metadata.tables.items()
        }


async def test_a_new_database_is_like_a_migrated_one(database, tmp_path):
    def shape(connection):
        seen, found = inspect(connection), {}
        for part in (
            "columns",
            "pk_constraint",
            "foreign_keys",
            "unique_constraints",
            "indexes",
            "table_options",
        ):
            for (_, table), details in getattr(seen, f"get_multi_{part}")().items():
                listed = details if isinstance(details, list) else [details]
                found[table, part] = sorted(json.dumps(each, default=str, sort_keys=True) for each in listed)
        return found

    with new_postgres_database() if not database.is_sqlite else nullcontext() as address:
        await migrate(url := read_database_url(address or f"sqlite:///{tmp_path}/new.db"))
        async with aclosing(Database(url)) as new, new.snapshot() as created, database.snapshot() as migrated:
            assert await created.run_sync(shape) == await migrated.run_sync(shape)
        assert await revision_of(url) == LATEST


async def test_processes_that_start_together_all_come_up(empty_url):
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    command = (sys.executable, "-c", MIGRATE_WHEN_TOLD)
    processes = [await asyncio.create_subprocess_exec(*command, **pipes) for _ in range(2)]
    for process in processes:
        await process.stdout.readline()
    address = empty_url.render_as_string(hide_password=False).encode()
    await asyncio.gather(*(process.communicate(address) for process in processes))

    assert [process.returncode for process in processes] == [0, 0]
    assert await revision_of(empty_url) == LATEST


async def test_a_database_from_a_newer_release_is_refused_and_left_untouched(database, history):
    async def contents():
        await database.aclose()
        file = sqlite_file(database.url)
        return file.read_bytes() if file else await everything(database)

    await database.write(text("UPDATE alembic_version SET version_num = '9999'"))
    before = await contents()
    with pytest.raises(SetupError, match="newer release"):
        await migrate(database.url)
    assert await contents() == before


async def test_child_rows_survive_a_migration_that_rebuilds_their_parent(database, history, next_release):
    next_release(REBUILD_MATCHES)
    await migrate(database.url)
    assert await revision_of(database.url) == "next"
    assert history["seats"] and history["log"] and await everything(database) == history


async def test_a_migration_that_fails_halfway_changes_nothing(database, history, next_release):
    next_release("\n    op.drop_table('log')\n    op.drop_table('missing')")
    with pytest.raises(StoreError, match="missing"):
        await migrate(database.url)
    assert (await revision_of(database.url), await everything(database)) == (LATEST, history)


@sqlite_only
async def test_a_migration_that_would_orphan_rows_is_undone(database, history, next_release):
    next_release("\n    op.execute('DELETE FROM matches')")
    with pytest.raises(SetupError, match="broken links"):
        await migrate(database.url)
    assert (await revision_of(database.url), await everything(database)) == (LATEST, history)


@sqlite_only
async def test_a_file_is_copied_before_it_is_migrated_and_only_then(
    database, history, next_release, tmp_path
):
    await migrate(database.url)
    assert not list(tmp_path.glob("*.before-*"))

    next_release(REBUILD_MATCHES)
    await migrate(database.url)
    [copy] = tmp_path.glob("*.before-next-*")
    async with aclosing(Database(read_database_url(f"sqlite:///{copy}"))) as old:
        assert (await revision_of(old.url), await everything(old)) == (LATEST, history)


async def test_a_new_file_gets_its_folders_a_write_ahead_log_and_no_other_readers(tmp_path):
    file = tmp_path / "not" / "yet" / "dice.db"
    url = read_database_url(f"sqlite:///{file}")
    assert await revision_of(url) is None and not file.parent.exists()
    await migrate(url)
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


@sqlite_only
async def test_a_migration_that_is_tried_again_leaves_one_copy(database, history, next_release, tmp_path):
    (earlier := tmp_path / "dice.db.before-next-1").touch()  # Of a migration that finished.
    next_release("\n    op.drop_table('missing')")
    for _ in range(3):
        with pytest.raises(StoreError):
            await migrate(database.url)
    assert len(set(tmp_path.glob("*.before-*")) - {earlier}) == 1 and earlier.exists()
