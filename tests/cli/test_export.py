"""`dicenight export`. When it refuses, it leaves every file as it was."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import aclosing, closing

import pytest

from bot.cli.export import export
from bot.cli.main import parser
from bot.errors import SetupError
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.operating import aftermath
from bot.store.schema import REVISIONS
from tests.conftest import run_aside
from tests.store import long_history

SERVER, CHANNEL, MEMBER = 11, 22, 33


@pytest.fixture
def use_filled(tmp_path, monkeypatch):
    async def fill(url):
        async with aclosing(Database(read_database_url(url))) as database:
            await long_history.fill(database, SERVER, CHANNEL, MEMBER, 300, 2)

    def use(url):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("DATABASE_URL", url)
        run_aside(fill(url))

    return use


@pytest.fixture
def file(migrated_file, tmp_path, use_filled):
    file = shutil.copy(migrated_file, tmp_path / "dice.db")
    use_filled(f"sqlite:///{file}")
    return file


def files_in(folder):
    return {path: path.read_bytes() for path in folder.iterdir() if not path.name.endswith(("-wal", "-shm"))}


def refusal(file, name="out", server=SERVER, member=None):
    before = files_in(file.parent)
    with pytest.raises(SetupError) as refused:
        export(file.parent / name, server, member)
    assert files_in(file.parent) == before
    return str(refused.value)


def test_postgres_gives_the_same_file_as_sqlite(file, use_filled, migrated_postgres_url, tmp_path):
    export(tmp_path / "sqlite", SERVER, None)
    use_filled(migrated_postgres_url)
    export(tmp_path / "postgres", SERVER, None)
    assert (tmp_path / "postgres").read_bytes() == (tmp_path / "sqlite").read_bytes()


def test_an_unknown_server_or_member(file):
    assert "nothing about server 33" in refusal(file, server=MEMBER)
    assert "nothing about member 11" in refusal(file, server=None, member=SERVER)


def test_a_file_that_exists_or_cannot_be_made(file):
    assert "already exists" in refusal(file, file.name)
    assert "Cannot write the export" in refusal(file, "missing/out")


def test_a_database_that_is_not_there(file):
    file.unlink()
    assert "no Dice Night database" in refusal(file)


@pytest.mark.parametrize(("revision", "words"), [(REVISIONS[-2], "older release"), ("9999", "newer release")])
def test_another_releases_database(file, revision, words):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = ?", (revision,))
    assert words in refusal(file)


def test_a_restore_whose_erasures_are_still_to_be_repeated(file):
    aftermath.write(aftermath.Aftermath(size=aftermath.size_of(file)), aftermath.note_beside(file))
    assert "Start the bot once" in refusal(file)

    aftermath.write(aftermath.Aftermath(size=(1, 1)), aftermath.note_beside(file))
    export(file.parent / "out", SERVER, None)
    assert len((file.parent / "out").read_bytes().splitlines()) == 601


def test_a_disk_that_fills_up(file):
    before = files_in(file.parent)
    command = f'ulimit -f 128; "{sys.executable}" -m bot export --member {MEMBER} out'
    done = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and done.stderr.startswith("Cannot write the export to out: File too large.")
    assert files_in(file.parent) == before


@pytest.mark.parametrize(
    "whose", ["", "--server Club", "--server 0", f"--member {2**63}", "--server 1 --member 2"]
)
def test_anything_but_one_id(whose):
    with pytest.raises(SystemExit):
        parser().parse_args(["export", *whose.split(), "out"])
