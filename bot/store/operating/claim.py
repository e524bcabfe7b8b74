"""A process's claim on its shards of a SQLite file. The system drops it when the process dies."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import SetupError
from bot.store.files import beside, hand_over
from bot.store.shards import Shards

# Before these, a checkpoint beside another process's commit can lose the commit.
_SAFE_TO_SHARE_FROM, _BACKPORTS = (3, 51, 3), ((3, 50, 7), (3, 44, 6))


class AlreadyRunning(SetupError):
    """Another process has some of these shards."""


def _is_safe_to_share() -> bool:
    version = sqlite3.sqlite_version_info
    return version >= _SAFE_TO_SHARE_FROM or any(
        version[:2] == each[:2] and version >= each for each in _BACKPORTS
    )


@contextmanager
def claim(database: Path, shards: Shards) -> Iterator[None]:
    database = database.resolve()
    folder = beside(database, ".locks")
    folder.mkdir(parents=True, exist_ok=True)
    mine = folder / f"{os.getpid()}-{secrets.token_hex(8)}.shards"  # In containers every process is PID 1.
    lock = _lock(mine)
    with FileLock(folder / "claiming.lock"):
        for other in folder.glob("*.shards"):
            if _is_held(other):
                _require_room_beside(other, shards, database)
            else:
                for ending in (".shards", ".shares", ".lock"):
                    other.with_suffix(ending).unlink(missing_ok=True)
        lock.acquire()
        mine.write_text(" ".join(map(str, (shards.count, *shards.ids))))
        if _is_safe_to_share():  # The next process may have another SQLite.
            mine.with_suffix(".shares").touch()
        hand_over(database, folder, *folder.iterdir())
    try:
        yield
    finally:
        lock.release()


def is_claimed(database: Path) -> bool:
    """It makes no file."""
    folder = beside(database.resolve(), ".locks")
    claiming = folder / "claiming.lock"
    with FileLock(claiming) if claiming.exists() else nullcontext():
        return any(map(_is_held, folder.glob("*.shards")))


def _require_room_beside(other: Path, shards: Shards, database: Path) -> None:
    count, *ids = map(int, other.read_text().split() or "1")
    running = f"Another Dice Night (process {other.stem.partition('-')[0]}) is already running on {database}"
    if shards.overlaps(Shards(count, tuple(ids))):
        raise AlreadyRunning(
            f"{running} with the same shards. Stop it first, or give this one another DATABASE_URL. "
            "Processes that share a database each need their own SHARD_IDS."
        )
    if not (_is_safe_to_share() and other.with_suffix(".shares").exists()):
        old = "that one's SQLite" if _is_safe_to_share() else f"SQLite {sqlite3.sqlite_version}"
        raise SetupError(
            f"{running}, and {old} can lose moves when processes share a file. Run all shards in one "
            "process by leaving SHARD_IDS unset, move to PostgreSQL with `dicenight copy`, or give every "
            "process a Python with SQLite 3.51.3 or later."
        )


def _lock(claimed: Path) -> FileLock:
    return FileLock(claimed.with_suffix(".lock"), blocking=False)


def _is_held(claimed: Path) -> bool:
    if not claimed.with_suffix(".lock").exists():
        return False
    try:
        with _lock(claimed):
            return False
    except Timeout:
        return True
