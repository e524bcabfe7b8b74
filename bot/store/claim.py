"""A process's claim on its shards of a SQLite file. The system drops it when the process dies."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import SetupError
from bot.store.shards import Shards


@contextmanager
def claim(database: Path, shards: Shards) -> Iterator[None]:
    database = database.resolve()
    folder = database.with_name(f"{database.name}.locks")
    folder.mkdir(parents=True, exist_ok=True)
    mine = folder / f"{os.getpid()}.shards"
    lock = _lock(mine)
    with FileLock(folder / "claiming.lock"):
        for other in folder.glob("*.shards"):
            count, *ids = map(int, other.read_text().split() or "1")
            if not _is_held(other):
                other.unlink()
                other.with_suffix(".lock").unlink(missing_ok=True)
            elif shards.overlaps(Shards(count, tuple(ids))):
                raise SetupError(
                    f"Another Dice Night (process {other.stem}) is already running on {database} with the "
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
