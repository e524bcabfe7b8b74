"""What each connection promises: durability, erasure, and surviving a pooler or a silent link."""

import asyncio
from contextlib import aclosing, suppress

import pytest
from sqlalchemy import text, update

from bot.settings import read_database_url
from bot.store.database import Database, StoreError
from bot.store.members import preferences
from bot.store.operating.migrate import migrate
from bot.store.schema import house_rules
from tests.relay import Relay

FULL = 2


@pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("pragma", "value"), [("synchronous", FULL), ("fullfsync", 1), ("secure_delete", 1)])
async def test_sqlite_syncs_each_commit_and_overwrites_what_is_deleted(database, pragma, value):
    async with database.transaction() as connection:
        assert await connection.scalar(text(f"PRAGMA {pragma}")) == value


async def test_statements_are_repeated_through_a_pooler_and_leave_no_setting_behind(pooled_url):
    await migrate(url := read_database_url(pooled_url))

    async def remember_and_read(guild):
        async with aclosing(Database(url)) as database:
            for dice in range(10):
                await preferences.remember(database, guild, "aces", {"dice": dice})
                assert await preferences.house_rules_of(database, guild) == {"aces": {"dice": dice}}

    await asyncio.gather(*map(remember_and_read, range(4)))
    async with aclosing(Database(url)) as database, database.transaction() as connection:
        stranger = (await connection.get_raw_connection()).driver_connection
        await stranger.execute("COMMIT")
        assert await stranger.execute("SELECT WHERE current_setting('statement_timeout') = '0'") == "SELECT 1"


@pytest.fixture(params=["postgres_url", "pooled_url"])
def server_url(request):
    return read_database_url(request.getfixturevalue(request.param))


async def test_a_link_that_goes_silent_at_a_commit_frees_its_row(server_url, monkeypatch):
    monkeypatch.setattr("bot.store.database.TIMEOUT_SECONDS", 1)
    monkeypatch.setattr("bot.store.database.ORPHAN_SECONDS", 2)
    await migrate(server_url)
    async with (
        Relay((server_url.host, server_url.port or 5432)) as link,
        aclosing(Database(server_url.set(host="127.0.0.1", port=link.port))) as database,
        asyncio.timeout(30),
    ):
        await preferences.remember(database, 1, "aces", {"dice": 3})
        await preferences.house_rules_of(database, 1)
        link.silent_at = b"COMMIT"
        with pytest.raises(StoreError):
            await preferences.remember(database, 1, "aces", {"dice": 4})

        found = None
        while found is None:
            with suppress(StoreError):
                await database.write(update(house_rules).values(game="pokerdice"))
                found = await preferences.house_rules_of(database, 1)
        assert found == {"pokerdice": {"dice": 3}}
