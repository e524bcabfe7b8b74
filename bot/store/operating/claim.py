"""A process's claim on its shards of a SQLite file. The system drops it when the process dies."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import SetupError
from bot.store.shards import Shards


class AlreadyRunning(SetupError):
    """Another process has some of these shards."""


@contextmanager
def claim(database: Path, shards: Shards) -> Iterator[None]:
    database = database.resolve()
    folder = database.with_name(f"{database.name}.locks")
    folder.mkdir(parents=True, exist_ok=True)
    mine = folder / f"{os.getpid()}-{secrets.token_hex(8)}.shards"  # In containers every process is PID 1.
    lock = _lock(mine)
    with FileLock(folder / "claiming.lock"):
        for other in folder.glob("*.shards"):
            count, *ids = map(int, other.read_text().split() or "1")
            if not _is_held(other):
                other.unlink()
                other.with_suffix(".lock").unlink(missing_ok=True)
            elif shards.overlaps(Shards(count, tuple(ids))):
                process = other.stem.partition("-")[0]
                raise AlreadyRunning(
                    f"Another Dice Night (process {process}) is already running on {database} with the "
                    "same shards. Stop it first, or give this one other SHARD_IDS or another DATABASE_URL."
                )
        lock.acquire()
        mine.write_text(" ".join(map(str, (shards.count, *shards.ids))))
    try:
        yield
    finally:
        lock.release()


def _lock(claimed: Path) -> FileLock:
    return FileLock(claimed.with_suffix(".lock"), blocking=False)


def _is_held(claimed: Path) -> bool:
    try:
        with _lock(claimed):
            return False
    except Timeout:
        return True
