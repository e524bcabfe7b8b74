"""SQLite's daily backups, and putting a backup back."""

import os
import shutil
import time
from contextlib import aclosing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from msgspec.structs import replace
from sqlalchemy import URL

from bot.errors import SetupError
from bot.store.database import Database, StoreError
from bot.store.operating import aftermath
from bot.store.operating.claim import claim
from bot.store.operating.migrate import back_up, require_sound, revision_of
from bot.store.shards import Shards

KEPT = 7
LEAST_FREE_BYTES = 50 * 2**20


def _beside(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)


def backups_folder(file: Path) -> Path:
    return _beside(file, ".backups")


def daily_backups(file: Path) -> dict[date, Path]:
    """Any other file in their folder is the operator's own."""
    found = {}
    for path in backups_folder(file).glob("????-??-??.db"):
        with suppress(ValueError):
            found[date.fromisoformat(path.stem)] = path
    return found


async def back_up_for(day: date, file: Path) -> Path | None:
    """Make the day's backup unless it exists or another process is making it, and drop the oldest."""
    folder = backups_folder(file)
    folder.mkdir(mode=0o700, exist_ok=True)
    copy, unfinished = folder / f"{day}.db", folder / "unfinished"
    with suppress(Timeout), FileLock(_beside(file, ".backing-up"), blocking=False):
        if copy.exists():
            return None
        unfinished.unlink(missing_ok=True)
        if shutil.disk_usage(folder).free < file.stat().st_size + LEAST_FREE_BYTES:
            raise StoreError("it would leave the disk too full to play")
        await back_up(file, unfinished)
        unfinished.replace(copy)
        # By distance, so that copies dated by a clock that ran ahead do not crowd out the real ones.
        nearest_first = sorted(daily_backups(file).items(), key=lambda each: abs(day - each[0]))
        for _, old in nearest_first[KEPT:]:
            old.unlink()
        return copy
    return None


class Restored(NamedTuple):
    kept: Path | None  # The database that was replaced.
    knowing: Path | None  # Where the erasures and match numbers since the backup were read from.
    remembers_erasures: bool  # Whether the backup's release did.


async def put_back(backup: Path, file: Path) -> Restored:
    """Replace the database with a checked copy of the backup."""
    file = file.resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    owner = (file if file.exists() else file.parent).stat()
    staged = _beside(file, ".restoring")
    try:
        with claim(file, Shards()):
            staged.unlink(missing_ok=True)
            await back_up(backup, staged)
            await _require_ours(staged, backup)
            _hand_to(owner, staged)
            kept = _keep(file, owner) if file.exists() else None
            restored = Restored(
                kept, _note_aftermath(file, staged, owner), aftermath.remembers_erasures(staged)
            )
            for ending in ("-wal", "-shm", "-journal"):  # SQLite would apply these to the restored file.
                _beside(file, ending).unlink(missing_ok=True)
            staged.replace(file)
            return restored
    finally:
        with suppress(OSError):
            staged.unlink(missing_ok=True)
            locks = _beside(file, ".locks")
            _hand_to(owner, locks, *locks.iterdir())


def _note_aftermath(file: Path, staged: Path, owner: os.stat_result) -> Path | None:
    """From the database or, if that cannot be read, the newest daily backup that can. Gives which it was."""
    sources = (file, *(path for _, path in sorted(daily_backups(file).items(), reverse=True)))
    readable = ((path, found) for path in sources if (found := aftermath.read_from(path)) is not None)
    source, found = next(readable, (None, aftermath.Aftermath()))
    unfinished = _beside(file, ".restored.unfinished")
    aftermath.write(replace(found, size=aftermath.size_of(staged)), unfinished)
    _hand_to(owner, unfinished)
    unfinished.replace(aftermath.note_beside(file))
    return source


async def _require_ours(staged: Path, backup: Path) -> None:
    url = URL.create("sqlite+aiosqlite", database=str(staged))
    try:
        revision = await revision_of(url)
    except SetupError:
        raise SetupError(f"{backup} is from a newer release of Dice Night. Upgrade first.") from None
    if revision is None:
        raise SetupError(f"{backup} is not a Dice Night database, so nothing was restored.")
    async with aclosing(Database(url, patient=True)) as database:
        await require_sound(database)


def _keep(file: Path, owner: os.stat_result) -> Path:
    """Copied as plain files, since it may be too damaged for SQLite to read."""
    kept = _beside(file, f".before-restore-{time.time_ns()}")
    for ending in ("", "-wal"):
        if (part := _beside(file, ending)).exists():
            (copy := _beside(kept, ending)).touch(mode=0o600)
            shutil.copyfile(part, copy)
            with copy.open("r+b") as written:
                os.fsync(written.fileno())
            _hand_to(owner, copy)
    return kept


def _hand_to(owner: os.stat_result, *paths: Path) -> None:
    """What root makes must still belong to the user that the bot runs as."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
