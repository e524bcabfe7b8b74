"""Fresh databases: SQLite always, and PostgreSQL where TEST_POSTGRES_URL names a server."""

import os
import uuid
from contextlib import aclosing

import asyncpg
import pytest
from sqlalchemy import make_url

from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.migrate import migrate
from tests.pooler import pgbouncer


@pytest.fixture
async def postgres_url():
    """An empty PostgreSQL database, as a URL that DATABASE_URL takes."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("set TEST_POSTGRES_URL to a PostgreSQL server on which databases may be created")
    name = f"dicenight_{uuid.uuid4().hex}"
    admin = await asyncpg.connect(server)
    await admin.execute(f"CREATE DATABASE {name}")
    yield make_url(server).set(database=name).render_as_string(hide_password=False)
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture
async def pooled_url(postgres_url, tmp_path_factory):
    """The same database, through PgBouncer in transaction mode."""
    async with pgbouncer(postgres_url, tmp_path_factory.mktemp("pooler")) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def empty_url(request, tmp_path):
    """Runs a test once on each kind of database."""
    if request.param == "postgres":
        return read_database_url(request.getfixturevalue("postgres_url"))
    return read_database_url(f"sqlite:///{tmp_path}/dice.db")


@pytest.fixture
async def database(empty_url):
    await migrate(empty_url)
    async with aclosing(Database(empty_url)) as opened:
        yield opened
