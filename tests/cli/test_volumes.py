"""Telling a volume from a container's own disk, by mount tables as systems write them."""

from pathlib import Path

import pytest

from bot.cli.volumes import require_lasting_place, volume_warning
from bot.errors import SetupError

DISK = "30 1 8:1 / / rw,relatime shared:1 - ext4 /dev/sda1 rw\n"
IMAGE = "30 1 0:52 / / rw,relatime - overlay overlay rw,lowerdir=/l\n"


def volume(source, point="/my\\040data", kind="ext4"):
    return f"31 30 8:1 {source} {point} rw master:1 - {kind} /dev/sda1 rw\n"


@pytest.mark.parametrize(
    ("mounts", "marked", "warned"),
    [
        (DISK, False, False),
        (DISK, True, True),
        (IMAGE, False, True),
        (IMAGE + volume("/var/lib/docker/volumes/dice/_data"), True, False),
        (IMAGE + volume("/home/ana/dice"), True, False),
        (IMAGE + volume("/home/ana/dice", point="/my"), True, True),
        (IMAGE + volume(f"/var/lib/docker/volumes/{'0f' * 32}/_data"), True, True),
        (IMAGE + volume("/", kind="tmpfs"), True, True),
    ],
)
def test_only_a_file_that_would_go_with_its_container_is_warned_of(
    tmp_path, monkeypatch, mounts, marked, warned
):
    monkeypatch.setattr("os.environ", {})
    (tmp_path / "proc/self").mkdir(parents=True)
    (tmp_path / "proc/self/mountinfo").write_text(mounts)
    if marked:
        (tmp_path / ".dockerenv").touch()
    assert (
        "Mount a volume at /my data" in (volume_warning(Path("/my data/dice.db"), tmp_path) or "")
    ) is warned


def test_a_system_without_a_mount_table_gets_no_warning(tmp_path):
    assert volume_warning(Path("/data/dice.db"), tmp_path) is None


@pytest.fixture
def check(tmp_path, monkeypatch):
    def check(mounts, throwaway=False):
        (tmp_path / "proc/self/mountinfo").write_text(mounts)
        require_lasting_place(tmp_path / "dice.db", throwaway=throwaway, root=tmp_path)

    monkeypatch.setattr("os.environ", {})
    (tmp_path / "proc/self").mkdir(parents=True)
    return check


def test_no_database_is_created_where_it_would_be_lost_but_one_that_exists_runs(check, tmp_path):
    check(DISK)
    fleeting = (IMAGE, DISK + volume("/", tmp_path, "tmpfs"))
    for mounts in fleeting:
        with pytest.raises(SetupError, match="THROWAWAY_DATABASE=on"):
            check(mounts)
        check(mounts, throwaway=True)
    (tmp_path / "dice.db").write_text("SQLite")
    for mounts in fleeting:
        check(mounts)


def test_a_file_that_is_mounted_without_its_folder_is_refused(check, tmp_path):
    (file := tmp_path / "dice.db").write_text("SQLite")
    with pytest.raises(SetupError, match=r"dice\.db-wal.*Mount the folder"):
        check(IMAGE + volume("/home/ana/dice.db", file), throwaway=True)
