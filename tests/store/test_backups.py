"""Daily backups, and putting one back."""

import asyncio
import os
import resource
import shutil
import sqlite3
from contextlib import aclosing, closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.settings import read_database_url
from bot.store.database import Database, StoreError
from bot.store.files import beside, copy_before
from bot.store.members import preferences
from bot.store.members.privacy import erase_server
from bot.store.operating.aftermath import noted
from bot.store.operating.backups import back_up_for, backups_folder, daily_backups, drop_expired
from bot.store.operating.claim import claim
from bot.store.operating.migrate import migrate
from bot.store.owed import Debt
from bot.store.results import evenings, seasons
from bot.store.results.counting import set_voided
from bot.store.results.standings import Scope, standings
from bot.store.shards import Shards
from tests.store.history import ANA, BEN, CHANNEL, GUILD, HOUR, everything, match_saves, writer_for

DAYS = [date(2030, 1, 1) + timedelta(days) for days in range(10)]
_ALEMBIC = "CREATE TABLE notes (text); CREATE TABLE alembic_version (version_num);"
ANOTHER_PROGRAMS = [
    "CREATE TABLE notes (text)",
    _ALEMBIC,
    *(f"{_ALEMBIC} INSERT INTO alembic_version VALUES ('{each}')" for each in ("0001", "ae1027a6acf")),
]


def make_foreign(file, script):
    file.unlink(missing_ok=True)
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def files_in(folder):
    """Without locks, which hold nothing, and the index of a log."""
    found = (path for path in folder.rglob("*") if path.is_file() and ".locks" not in str(path))
    return {path: path.read_bytes() for path in found if path.stat().st_size and path.suffix != ".db-shm"}


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def dump_of(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def games_in(file):
    return [game for (game,) in execute(file, "SELECT game FROM house_rules")]


@pytest.fixture
async def file(tmp_path, monkeypatch):
    file = tmp_path / "50% #1" / "dice.db"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{file}")
    await migrate(url := read_database_url(f"sqlite:///{file}"))
    async with aclosing(Database(url)) as database:
        await preferences.remember(database, 1, "aces", {})
    return file


@pytest.fixture
async def backup(file):
    copy = await back_up_for(DAYS[0], file)
    execute(file, "UPDATE house_rules SET game = 'later'")
    return copy


async def test_there_is_one_backup_a_day_and_the_last_seven_are_kept(file):
    await back_up_for(date(2099, 1, 1), file)
    (mine := backups_folder(file) / "mine.db").touch()
    for day in DAYS:
        assert await back_up_for(day, file)
        assert not await back_up_for(day, file)
    assert sorted(daily_backups(file)) == DAYS[-7:] and mine.exists()
    assert all(games_in(copy) == ["aces"] for copy in daily_backups(file).values())
    assert not any(copy.stat().st_mode & 0o077 for copy in daily_backups(file).values())


@pytest.mark.parametrize("trouble", ["damage", "emptied", "no room"])
async def test_a_failed_backup_costs_none_of_the_old_ones(file, trouble, monkeypatch):
    for day in DAYS[:7]:
        await back_up_for(day, file)
    if trouble == "damage":
        file.write_text("Damaged. " * 1000)
    elif trouble == "emptied":
        file.write_bytes(b"")
    else:
        monkeypatch.setattr("bot.store.operating.backups.LEAST_FREE_BYTES", 2**62)
    with pytest.raises(StoreError):
        await back_up_for(DAYS[7], file)
    assert sorted(path.name for path in backups_folder(file).iterdir()) == [f"{day}.db" for day in DAYS[:7]]


def test_a_restore_ignores_the_old_log_and_keeps_what_it_replaces(file, backup):
    log = file.with_name("dice.db-wal")
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("UPDATE house_rules SET game = 'only in the log'")
        at_the_crash = {path: path.read_bytes() for path in (file, log)}
    for path, content in at_the_crash.items():
        path.write_bytes(content)

    assert main(["restore", str(backup)]) == 0

    assert execute(file, "PRAGMA integrity_check") == [("ok",)]
    assert dump_of(file) == dump_of(backup) and games_in(file) == ["aces"]
    assert games_in(min(file.parent.glob("*.before-restore-*"))) == ["only in the log"]


def test_a_restore_needs_no_database_to_replace(file, backup, tmp_path):
    backup = backup.rename(tmp_path / "saved.db")
    shutil.rmtree(file.parent)
    assert main(["restore", "saved.db"]) == 0
    assert games_in(file) == ["aces"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_what_root_restores_belongs_to_the_service(file, backup):
    os.chown(file, 4321, 4321)
    before = set(file.parent.rglob("*"))
    assert main(["restore", str(backup)]) == 0
    assert {path.stat().st_uid for path in {file, *set(file.parent.rglob("*")) - before}} == {4321}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "There is no file"),
        (lambda path: path.write_bytes(b""), "not a Dice Night database"),
        (lambda path: path.write_text("Notes. " * 100), "not a sound database"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "not a sound database"),
        (lambda path: execute(path, "DROP TABLE alembic_version"), "not a Dice Night database"),
        (lambda path: execute(path, "DROP TABLE owed"), "no table named owed"),
        *(
            (lambda path, each=each: make_foreign(path, each), "not a Dice Night")
            for each in ANOTHER_PROGRAMS
        ),
        (lambda path: execute(path, "UPDATE alembic_version SET version_num = '9999'"), "newer release"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_is_lost(file, backup, spoil, cause, capsys):
    spoil(backup)
    assert main(["restore", str(backup)]) == 1
    assert cause in capsys.readouterr().err
    assert games_in(file) == ["later"] and not list(file.parent.glob("*restor*"))


def test_a_database_is_not_restored_onto_itself_or_under_a_running_shard(file, backup, capsys):
    assert main(["restore", str(file)]) == 1
    with claim(file, Shards(4, (3,))):
        assert main(["restore", str(backup)]) == 1
    itself, running = capsys.readouterr().err.splitlines()
    assert "itself" in itself and "Stop it" in running and games_in(file) == ["later"]


def test_processes_with_one_id_claim_different_shards(file, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 51, 3))
    with claim(file, Shards(2, (0,))), claim(file, Shards(2, (1,))):
        assert len(list(file.parent.glob("*.locks/*.shards"))) == 2


async def test_a_backup_and_a_restore_keep_stars_voids_evenings_and_seasons(file):
    url = read_database_url(f"sqlite:///{file}")
    async with aclosing(Database(url)) as database:
        writer = writer_for(database)
        for each in (
            *match_saves({ANA: {"points": 1}, BEN: {}}),
            *match_saves({BEN: {"points": 1}, ANA: {}}, at=2 * HOUR),
        ):
            await writer.save(each)
        assert await set_voided(database, GUILD, voided := each.table_id, True)
        latest = await evenings.latest(database, CHANNEL)
        podium = Debt(id=1, guild_id=GUILD, channel_id=CHANNEL, kind="evening", subject=latest.id)
        assert await evenings.close(database, latest, podium, ANA, "Ana")
        podium = Debt(id=2, guild_id=GUILD, channel_id=CHANNEL, kind="season", subject=0)
        assert await seasons.begin_next(database, seasons.Season("Spring", 3 * HOUR, 1), podium)
        before = await everything(database)
        assert await asyncio.to_thread(main, ["backup", "saved.db"]) == 0
        await erase_server(database, GUILD, before=2**62)

    assert await asyncio.to_thread(main, ["restore", "saved.db"]) == 0

    async with aclosing(Database(url)) as database:
        assert await everything(database) == before
        assert [row.id for row in before["matches"] if row.voided] == [voided]
        rows = await standings(database, Scope(GUILD), range(1, 9), 0)
        assert [(row.player_id, row.stars) for row in rows] == [(ANA, 1), (BEN, 0)]
        assert (await evenings.latest(database, CHANNEL)).is_closed
        assert (await seasons.running(database, GUILD)).name == "Spring"


async def test_backups_of_a_new_and_empty_database_do_not_push_out_those_of_the_lost_one(file):
    await back_up_for(DAYS[0], file)
    execute(file, "DELETE FROM house_rules")
    for day in DAYS[1:]:
        await back_up_for(day, file)
    assert sorted(daily_backups(file)) == [DAYS[0], *DAYS[-7:]]


async def test_no_copy_expires_beside_a_database_that_is_empty(file, backup):
    execute(file, "DELETE FROM house_rules")

    assert await drop_expired(datetime(2099, 1, 1, tzinfo=UTC), file) == [] and backup.exists()


async def test_the_bots_own_copies_go_after_thirty_days_unless_the_database_is_unsound(file):
    now, sound = datetime.now(UTC), file.read_bytes()

    def copies_aged(days):
        then = now - timedelta(days)
        stamp = f"{int(then.timestamp())}000000000"
        endings = (f"0004-{stamp}", f"restore-{stamp}", f"restore-{stamp}-wal", f"loss-{stamp}")
        return {
            backups_folder(file) / f"{then.date()}.db",
            *(beside(file, f".before-{each}") for each in endings),
        }

    backups_folder(file).mkdir()
    old, young = copies_aged(31), copies_aged(29)
    operators = {backups_folder(file) / "mine.db", beside(file, ".before-upgrade-2")}
    for path in old | young | operators:
        path.touch()
    for path in operators:
        os.utime(path, (0, 0))
    for unsound in (b"", sound[:-4096] + bytes(4096)):
        file.write_bytes(unsound)
        with pytest.raises(StoreError):
            await drop_expired(now, file)
    assert all(map(Path.exists, old))

    file.write_bytes(sound)
    await drop_expired(now, file)
    assert set(filter(Path.exists, old | young | operators)) == young | operators


@pytest.mark.parametrize("too_large", ["the backup", "the database"])
def test_a_restore_with_no_room_changes_nothing(file, backup, capsys, too_large):
    assert main(["restore", str(backup)]) == 0  # Its note must stay.
    execute(file, "UPDATE house_rules SET options = zeroblob(500000)")
    before, limits = files_in(file.parent), resource.getrlimit(resource.RLIMIT_FSIZE)
    room = backup.stat().st_size + (-4096 if too_large == "the backup" else 4096)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        status = main(["restore", str(backup)])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert status == 1 and "the disk is full" in capsys.readouterr().err
    assert files_in(file.parent) == before


def test_a_restore_that_fails_at_its_last_step_is_undone(file, backup, monkeypatch):
    def replace_unless_open(source, target):
        if target == file:
            raise PermissionError("as on Windows, while another program has it open")
        source.rename(target)

    assert main(["restore", str(backup)]) == 0
    execute(file, "INSERT INTO log VALUES (1, 1, '[]')")
    before = files_in(file.parent)
    monkeypatch.setattr(Path, "replace", replace_unless_open)
    assert main(["restore", str(next(file.parent.glob("*.before-restore-*[0-9]")))]) == 1
    assert files_in(file.parent) == before


def test_another_programs_database_is_not_replaced(file, backup, capsys):
    make_foreign(file, ANOTHER_PROGRAMS[-1])
    before = files_in(file.parent)
    assert main(["restore", str(backup)]) == 1
    assert "another program's" in capsys.readouterr().err and files_in(file.parent) == before


@pytest.mark.parametrize("name", ["dice.db.restoring", "dice.db.restoring-killed/restored", "../a?b %41 é/c"])
@pytest.mark.parametrize("log", ["with its log", "without"])
def test_any_sound_copy_is_restored_and_left_as_it_was(file, name, log):
    copy = file.parent / name
    copy.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("UPDATE house_rules SET game = 'in the log'")
        parts = {
            beside(copy, end): beside(file, end).read_bytes()
            for end in ("", "-wal")[: 1 + (log != "without")]
        }
    for path, content in parts.items():
        path.write_bytes(content)
        path.chmod(0o400)

    assert main(["restore", os.path.relpath(copy)]) == 0

    assert games_in(file) == ["aces" if log == "without" else "in the log"]
    assert {path: path.read_bytes() for path in copy.parent.glob(f"{copy.name}*")} == parts
    assert file.stat().st_mode & 0o777 == 0o600


async def test_a_restore_over_a_deleted_file_learns_from_what_was_rescued(file, capsys):
    backup = await back_up_for(date(2020, 1, 1), file)
    execute(file, "INSERT INTO spent_numbers VALUES (1, 7)")
    rescued = file.rename(copy_before("loss", file))
    assert await asyncio.to_thread(main, ["restore", str(backup)]) == 0
    assert noted(file).numbers == {1: 7} and f"since {rescued} was made" in capsys.readouterr().out
