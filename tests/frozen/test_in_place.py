"""The other tests here migrate on SQLite and copy. Migrating on PostgreSQL must give the same rows."""

from contextlib import aclosing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, create_engine, insert, select

from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.operating.migrate import migrate
from tests.frozen.stored import restored
from tests.frozen.test_release_2 import CHANNEL, GUILD
from tests.store import release_1
from tests.store.history import everything

OWED = f"""
    INSERT INTO announcements VALUES (1, {GUILD}, {CHANNEL}, 1767225603000, 'evening'),
                                     (2, {GUILD}, {CHANNEL}, 0, 'season');
"""


async def migrated(url):
    await migrate(url)
    async with aclosing(Database(url)) as database:
        return {
            name: sorted(map(tuple, rows), key=str) for name, rows in (await everything(database)).items()
        }


@pytest.mark.parametrize(("release", "revision", "more"), [(1, "0001", ""), (2, "0007", OWED)], ids="12")
async def test_postgres_migrates_a_release_as_sqlite_does(postgres_url, tmp_path, release, revision, more):
    file = restored(Path(__file__).with_name(f"release-{release}.sql"), tmp_path, more)

    def copy_rows(connection):
        (old := MetaData()).reflect(connection)
        engine = create_engine(f"sqlite:///{file}")
        with engine.connect() as source:
            for table in (each for each in old.sorted_tables if each.name != "alembic_version"):
                if rows := [row._asdict() for row in source.execute(select(*table.c))]:
                    connection.execute(insert(table), rows)
        engine.dispose()

    await release_1.create(url := read_database_url(postgres_url), copy_rows, revision)

    stored = await migrated(url)
    assert stored == await migrated(read_database_url(f"sqlite:///{file}"))
    assert stored["tables"] and stored["tallies"]
    if more:
        [evening] = (id for id, _, _, began_at, *_ in stored["evenings"] if began_at == 1767225603000)
        assert [row[3:5] for row in stored["owed"]] == [(evening, "evening"), (0, "season")]
