"""Which servers are whose, and keeping two processes off the same ones."""

import sqlite3
import subprocess
import sys
from contextlib import contextmanager
from itertools import product

import pytest

from bot.errors import SetupError
from bot.store.operating.claim import claim
from bot.store.shards import Shards

CLAIM_AND_WAIT = """
import sqlite3, sys
from pathlib import Path
from bot.store.operating.claim import claim
from bot.store.shards import Shards
sqlite3.sqlite_version_info = (3, 51, 3)
with claim(Path(sys.argv[1]), Shards(4, (0, 1))):
    print("claimed", flush=True)
    sys.stdin.read()
"""


@contextmanager
def another_process_on_two_of_four_shards(file):
    command = (sys.executable, "-c", CLAIM_AND_WAIT, file)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "claimed\n"
        yield process


def can_claim(file, shards):
    try:
        with claim(file, shards):
            return True
    except SetupError:
        return False


def test_a_servers_shard_comes_from_the_time_in_its_id():
    guild = (7 << 22) + 12345
    assert [id for id in range(4) if guild in Shards(4, (id,))] == [3]


def test_without_shard_ids_a_process_has_every_server():
    assert Shards.chosen(None, None) == Shards.chosen(8, None) == Shards()
    assert Shards.chosen(8, (1, 2)).share == 0.25


def test_shards_overlap_exactly_when_some_server_is_in_both():
    every = [Shards(count, (id,)) for count in range(1, 7) for id in range(count)] + [Shards(6, (1, 4))]
    guilds = [number << 22 for number in range(60)]
    for one, other in product(every, repeat=2):
        assert one.overlaps(other) == any(guild in one and guild in other for guild in guilds)


def test_a_running_process_keeps_its_shards_to_itself_and_a_killed_one_does_not(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 51, 3))
    file, link = tmp_path / "dice.db", tmp_path / "link.db"
    link.symlink_to(file)
    with another_process_on_two_of_four_shards(file) as other:
        with pytest.raises(SetupError, match=f"process {other.pid}.*SHARD_IDS"), claim(file, Shards()):
            pass
        assert not can_claim(file, Shards(2, (1,)))
        assert not can_claim(link, Shards(4, (0,)))
        assert can_claim(file, Shards(4, (2, 3)))
        assert can_claim(tmp_path / "another.db", Shards())

        other.kill()
        other.wait()
        assert can_claim(file, Shards())


def test_a_claim_ends_with_its_block(tmp_path):
    with claim(tmp_path / "dice.db", Shards()):
        assert not can_claim(tmp_path / "dice.db", Shards())
    assert can_claim(tmp_path / "dice.db", Shards())


@pytest.mark.parametrize(
    ("unsafe", "safe"), [((3, 44, 5), (3, 44, 6)), ((3, 45, 9), (3, 50, 7)), ((3, 51, 2), (3, 51, 3))]
)
def test_a_file_is_shared_only_if_neither_sqlite_can_lose_commits(tmp_path, monkeypatch, unsafe, safe):
    def can_share(first, second):
        monkeypatch.setattr(sqlite3, "sqlite_version_info", first)
        with claim(tmp_path / "dice.db", Shards(2, (0,))):
            monkeypatch.setattr(sqlite3, "sqlite_version_info", second)
            return can_claim(tmp_path / "dice.db", Shards(2, (1,)))

    assert can_share(safe, safe) and not can_share(safe, unsafe) and not can_share(unsafe, safe)
