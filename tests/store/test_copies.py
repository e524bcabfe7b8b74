"""Backups, and moving between SQLite and PostgreSQL."""

from contextlib import aclosing, asynccontextmanager
from datetime import date

import pytest

from bot.errors import SetupError
from bot.settings import read_database_url
from bot.store.daily.days import Day
from bot.store.database import Database, StoreError, sqlite_file
from bot.store.members import preferences, privacy
from bot.store.operating.backups import back_up
from bot.store.operating.migrate import migrate
from bot.store.operating.transfer import copy_rows
from bot.store.organising import schedules
from bot.store.owed import Debt
from bot.store.results import evenings, seasons
from bot.store.schema import (
    days,
    erasures,
    leagues,
    matches,
    queued,
    runs,
    served,
    sheets,
    spent_numbers,
    threads,
    zones,
)
from tests.store.history import ANA, BEN, CHANNEL, CY, GUILD, column, everything, played, save, writer_for

SETUP = {"channel_id": 1, "guild_id": GUILD, "table_id": 1, "game": "aces", "options": "{}", "manners": "{}"}
sqlite_only = pytest.mark.parametrize("empty_url", ["sqlite"], indirect=True)


@asynccontextmanager
async def opened(address):
    await migrate(url := read_database_url(address))
    async with aclosing(Database(url)) as database:
        yield database


@pytest.fixture
async def rows(database):
    """Something in every table."""
    await played(database, {ANA: {"wins": 1, "name": "Zoë 🎲"}, 2**63 - 1: {}, -1: {}})
    [match] = await column(database, matches.c.id)
    await database.write(queued.insert().values(match_id=match, place=0, player_id=CY, name="Cy"))
    await writer_for(database).save(save(1, setup=SETUP))
    await preferences.remember(database, GUILD, "aces", {"dice": 3})
    await preferences.choose_language(database, GUILD, "de")
    await privacy.note_departures(database, [11], 1_800_000_000_000)
    latest = await evenings.latest(database, CHANNEL)
    assert await evenings.close(database, latest, Debt(1, GUILD, CHANNEL, latest.id, "evening"), CY, "Cy")
    assert await seasons.begin_next(
        database, seasons.Season("Été 🎲", 2**41, 1), Debt(2, GUILD, CHANNEL, 0, "season")
    )
    await database.write(
        erasures.insert().values(id=1, salt="salt", mark="mark"),
        runs.insert().values(owner_id=1, seat=49, version=3, snapshot="{}"),
        days.insert().values(Day(5, GUILD, date(2026, 12, 31), "yacht", "{}", "00", 3)._asdict()),
        sheets.insert().values(
            day_id=5, seat=999, guild_id=GUILD, player_id=ANA, name="Ana", given_away=1.25
        ),
        zones.insert().values(guild_id=GUILD, name="Europe/Berlin"),
        leagues.insert().values(guild_id=GUILD, channel_id=CHANNEL),
        threads.insert().values(id=2**62, guild_id=GUILD, channel_id=CHANNEL),
        served.insert().values(id=1),
        spent_numbers.insert().values(guild_id=11, highest=7),
    )
    await schedules.choose(
        database, schedules.Schedule(CHANNEL, GUILD, 4, 1200, 2**62, True, 2**41, 2**41, 2)
    )
    stored = await everything(database)
    assert all(stored.values())
    return stored


@pytest.fixture
async def spare(tmp_path):
    async with opened(f"sqlite:///{tmp_path}/spare.db") as database:
        yield database


@sqlite_only
async def test_a_backup_of_a_live_database_has_all_that_is_committed_and_nothing_else(
    database, rows, tmp_path
):
    async with database.transaction() as connection:
        await connection.execute(matches.delete())
        await back_up(sqlite_file(database.url), tmp_path / "copy.db")
    async with opened(f"sqlite:///{tmp_path}/copy.db") as restored:
        assert await everything(restored) == rows


async def test_a_backup_overwrites_nothing_and_leaves_nothing_if_it_fails(tmp_path):
    broken, precious = tmp_path / "broken.db", tmp_path / "precious"
    broken.write_text("This is no database. " * 50)
    precious.write_text("Keep me")
    with pytest.raises(FileExistsError):
        await back_up(broken, precious)
    with pytest.raises(StoreError):
        await back_up(broken, tmp_path / "copy.db")
    assert (precious.read_text(), set(tmp_path.iterdir())) == ("Keep me", {broken, precious})


@sqlite_only
async def test_everything_goes_to_postgresql_and_back_and_play_goes_on(database, rows, postgres_url, spare):
    async with opened(postgres_url) as postgres:
        await copy_rows(database, postgres, lambda *_: None)
        assert await everything(postgres) == rows
        await played(postgres, {BEN: {}}, at=2**41)
        await copy_rows(postgres, spare, lambda *_: None)
        assert await everything(spare) == await everything(postgres)
    assert await column(spare, matches.c.number) == [1, 2]


async def test_a_copy_goes_in_parts_and_reports_each(database, rows, spare, monkeypatch):
    monkeypatch.setattr("bot.store.operating.transfer._ROWS_A_PART", 2)
    reports = []
    await copy_rows(database, spare, lambda *report: reports.append(report))
    assert [report for report in reports if report[0] == "seats"] == [("seats", 2, 3), ("seats", 3, 3)]
    assert await everything(spare) == rows


async def test_a_copy_needs_an_empty_target_and_leaves_it_empty_if_cut_short(database, spare):
    def cut_short(table, *_):
        if table == "seats":
            raise InterruptedError

    await played(spare, {ANA: {}})
    with pytest.raises(StoreError):
        await copy_rows(spare, database, cut_short)
    assert not any((await everything(database)).values())

    await preferences.remember(database, GUILD, "aces", {})
    with pytest.raises(SetupError, match="not empty"):
        await copy_rows(spare, database, cut_short)
    assert await column(database, matches.c.id) == []
