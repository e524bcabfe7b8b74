"""Copying a live SQLite database: the daily backups, and when copies go."""

import asyncio
import re
import secrets
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.database import Damaged, StoreError, store_errors
from bot.store.files import beside, connect, damage_in, table_names, write_copy
from bot.store.schema import is_ours

KEPT = 7
LIFETIME = timedelta(days=30)
LEAST_FREE_BYTES = 50 * 2**20
_BEFORE = r"\.before-(?:[0-9]{4}|restore|loss)-([0-9]{19})(?:-wal|-shm|-journal)?"

Confirm = Callable[[], object]
"""Raises if the file is no longer the database that the bot has open."""


async def back_up(file: Path, copy: Path, unfinished: Path | None = None, confirm: Confirm = bool) -> None:
    """A copy gets its name once it is whole and checked, so a kill leaves none that only looks like one."""
    if copy.exists():
        raise FileExistsError(copy)
    unfinished = unfinished or beside(copy, f".unfinished-{secrets.token_hex(4)}")
    _discard(unfinished)
    unfinished.touch(mode=0o600)
    try:
        confirm()
        async with store_errors():
            await asyncio.to_thread(_write_checked_copy, file, unfinished)
        confirm()
        unfinished.rename(copy)
    finally:
        with suppress(OSError):  # Windows keeps a file that an interrupted copy still has open.
            _discard(unfinished)


def _discard(unfinished: Path) -> None:
    for part in (unfinished, beside(unfinished, "-journal")):
        part.unlink(missing_ok=True)


def _write_checked_copy(file: Path, copy: Path) -> None:
    with closing(connect(file)) as connection:  # Copying the file itself would miss its log.
        _require_our_tables(connection)
        write_copy(connection, copy)


def _require_our_tables(connection: sqlite3.Connection) -> None:
    if not is_ours(table_names(connection)):
        raise Damaged("it does not hold Dice Night's tables")


async def require_sound(file: Path, check: str = "integrity_check") -> None:
    def read_it_all() -> None:
        with closing(connect(file)) as connection:
            if damage := damage_in(connection, check):
                raise Damaged(damage)

    async with store_errors():
        await asyncio.to_thread(read_it_all)


def backups_folder(file: Path) -> Path:
    return beside(file, ".backups")


def daily_backups(file: Path) -> dict[date, Path]:
    """Any other file in their folder is the operator's own."""
    found = {}
    for path in backups_folder(file).glob("????-??-??.db"):
        with suppress(ValueError):
            found[date.fromisoformat(path.stem)] = path
    return found


async def back_up_for(day: date, file: Path, confirm: Confirm = bool) -> Path | None:
    """Make the day's backup unless it exists or another process is making it, and drop the oldest."""
    confirm()
    folder = backups_folder(file)
    folder.mkdir(mode=0o700, exist_ok=True)
    copy, unfinished = folder / f"{day}.db", folder / "unfinished"
    with suppress(Timeout), FileLock(beside(file, ".backing-up"), blocking=False):
        if copy.exists():
            return None
        _discard(unfinished)
        if shutil.disk_usage(folder).free < file.stat().st_size + LEAST_FREE_BYTES:
            raise StoreError("it would leave the disk too full to play")
        await back_up(file, copy, unfinished, confirm)
        # By distance, so that copies dated by a clock that ran ahead do not crowd out the real ones.
        nearest_first = sorted(daily_backups(file).items(), key=lambda each: abs(day - each[0]))
        for _, old in nearest_first[KEPT:]:
            # A restart makes an empty database in place of a lost one.
            if _holds_anything(copy) or not _holds_anything(old):
                old.unlink()
        return copy
    return None


def _holds_anything(copy: Path) -> bool:
    with suppress(sqlite3.Error), closing(connect(copy, "ro")) as connection:
        names = table_names(connection) - {"alembic_version"}
        return any(connection.execute(f'SELECT 1 FROM "{name}" LIMIT 1').fetchall() for name in names)
    return False


async def drop_expired(now: datetime, file: Path, confirm: Confirm = bool) -> list[Path]:
    """They hold members who have since been erased, but while the database is unsound they may be needed."""
    expired = [path for path, made_at in _copies(file).items() if now - made_at > LIFETIME]
    if expired:
        confirm()
        async with store_errors():
            with closing(connect(file)) as connection:
                _require_our_tables(connection)
        await require_sound(file)
        confirm()
        if not _holds_anything(file):  # It may stand in for a lost one.
            return []
    for path in expired:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    return expired


def _copies(file: Path) -> dict[Path, datetime]:
    """Each that the bot made by itself, dated by its name or its last write, whichever is earlier."""
    named = {path: datetime.combine(day, time.max, UTC) for day, path in daily_backups(file).items()}
    cut_short = [backups_folder(file) / "unfinished"]
    for home in {file, file.resolve()}:
        cut_short += [beside(home, ".copying"), *unfinished_restores(home)]
        for path in home.parent.iterdir():
            if found := re.fullmatch(re.escape(home.name) + _BEFORE, path.name):
                named[path] = datetime.fromtimestamp(int(found[1]) / 10**9, UTC)
    dated = {}
    for path in (*named, *cut_short):
        with suppress(FileNotFoundError):
            written_at = datetime.fromtimestamp(path.stat().st_mtime, UTC)
            dated[path] = min(written_at, named.get(path, written_at))
    return dated


def restoring_prefix(file: Path) -> str:
    return f"{file.name}.restoring-"


def unfinished_restores(file: Path) -> list[Path]:
    """The folders in which killed restores were working."""
    found = file.parent.iterdir() if file.parent.is_dir() else ()
    return [path for path in found if path.name.startswith(restoring_prefix(file)) and path.is_dir()]
