"""Fresh databases: SQLite always, and PostgreSQL where TEST_POSTGRES_URL names a server."""

import asyncio
import gc
import os
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, contextmanager

import asyncpg
import pytest
from sqlalchemy import make_url

from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.operating.migrate import migrate
from tests.pooler import pgbouncer
from tests.store import release_1
from tests.thrift import statements_compiled_once

REAL_TIME = ("process", "demo")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in REAL_TIME:
            item.add_marker(pytest.mark.real_time)


def pytest_xdist_auto_num_workers():
    return os.cpu_count() + 1  # A worker often waits for a database.


def pytest_collection_finish():
    gc.freeze()  # The imports and the tests live to the end, so no collection need look at them again.
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def shared_statements():
    with statements_compiled_once():
        yield


def run_aside(work):
    with ThreadPoolExecutor(1) as thread:  # Keeps asyncio.run away from the tests' own loop.
        return thread.submit(asyncio.run, work).result()


@contextmanager
def new_postgres_database(template="template1"):
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("set TEST_POSTGRES_URL to a PostgreSQL server on which databases may be created")

    async def administer(statement):
        admin = await asyncpg.connect(server)
        await admin.execute(statement)
        await admin.close()

    name = f"dicenight_{uuid.uuid4().hex}"
    run_aside(administer(f"CREATE DATABASE {name} TEMPLATE {template}"))
    yield make_url(server).set(database=name).render_as_string(hide_password=False)
    run_aside(administer(f"DROP DATABASE {name} WITH (FORCE)"))


async def upgraded_from_release_1(url):
    """A new database is made another way, which the tests of real processes take."""
    await release_1.create(url, lambda connection: None)
    await migrate(url)


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "dice.db"
    run_aside(upgraded_from_release_1(read_database_url(f"sqlite:///{file}")))
    return file


@pytest.fixture(scope="session")
def migrated_template():
    with new_postgres_database() as url:
        run_aside(upgraded_from_release_1(read_database_url(url)))
        yield make_url(url).database


@pytest.fixture
def postgres_url():
    """An empty PostgreSQL database, as a URL that DATABASE_URL takes."""
    with new_postgres_database() as url:
        yield url


@pytest.fixture
def migrated_postgres_url(migrated_template):
    with new_postgres_database(migrated_template) as url:
        yield url


@pytest.fixture
async def pooled_url(postgres_url, tmp_path_factory):
    """The same database, through PgBouncer in transaction mode."""
    async with pgbouncer(postgres_url, tmp_path_factory.mktemp("pooler")) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def empty_url(request, tmp_path):
    """Runs a test once on each kind of database. What `database` would migrate is copied instead."""
    copied = "database" in request.fixturenames and "postgres_url" not in request.fixturenames
    if request.param == "postgres":
        return read_database_url(
            request.getfixturevalue("migrated_postgres_url" if copied else "postgres_url")
        )
    if copied:
        shutil.copy(request.getfixturevalue("migrated_file"), tmp_path)
    return read_database_url(f"sqlite:///{tmp_path}/dice.db")


@pytest.fixture
async def database(empty_url):
    await migrate(empty_url)
    async with aclosing(Database(empty_url)) as opened:
        yield opened
