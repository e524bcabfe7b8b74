"""Putting a backup in place of a SQLite database. All is made ready aside, and then only renamed."""

import glob
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import URL

from bot.errors import SetupError
from bot.store import schema
from bot.store.database import Damaged, store_errors
from bot.store.files import beside, connect, copy_before, hand_over, nearest_folder, sync, table_names
from bot.store.operating import aftermath
from bot.store.operating.backups import daily_backups, require_sound, restoring_prefix, unfinished_restores
from bot.store.operating.claim import AlreadyRunning, claim, is_claimed
from bot.store.operating.migrate import NewerRelease, NotOurs, revision_of
from bot.store.shards import Shards

_PARTS = ("-wal", "-journal", "")  # The endings of the files that hold a database's contents.


class Restored(NamedTuple):
    kept: Path | None  # The database that was replaced.
    knowing: Path | None  # Where the erasures and match numbers since the backup were read from.
    remembers_erasures: bool  # Whether the backup's release did.


async def put_back(backup: Path, file: Path) -> Restored:
    """Replace the database with a checked copy of the backup."""
    fallbacks = _newest_copies(file)
    file = file.resolve()
    if is_claimed(file):
        raise AlreadyRunning
    for leftover in unfinished_restores(file):
        if not backup.resolve().is_relative_to(leftover):
            shutil.rmtree(leftover)
    with TemporaryDirectory(prefix=restoring_prefix(file), dir=nearest_folder(file)) as folder:
        staged = Path(folder, "restored")
        # As plain files, since SQLite may have to write beside a database in order to read it.
        _copy_parts(backup.resolve(), staged)
        await _make_ready(staged, backup)
        with claim(file, Shards()):
            return _swap_in(staged, file, fallbacks)


def _newest_copies(file: Path) -> list[Path]:
    """The daily backups, and what was rescued from a lost file. That goes before its own day's backup."""
    rescued = file.resolve().parent.glob(f"{glob.escape(file.resolve().name)}.before-loss-*[0-9]")
    days = {
        path: datetime.fromtimestamp(path.stat().st_mtime, UTC).date()
        for path in sorted(rescued, reverse=True)
    }
    days |= {path: day for day, path in daily_backups(file).items()}
    return sorted(days, key=days.__getitem__, reverse=True)


def _copy_parts(file: Path, copy: Path) -> list[str]:
    """Gives the endings of those that exist."""
    endings = [ending for ending in _PARTS if beside(file, ending).exists()]
    for ending in endings:
        beside(copy, ending).touch(mode=0o600)
        shutil.copyfile(beside(file, ending), beside(copy, ending))
        sync(beside(copy, ending))
    return endings


async def _make_ready(staged: Path, backup: Path) -> None:
    async with store_errors():
        with closing(connect(staged)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE").fetchall()  # This takes its log in.
            names = table_names(connection)
    try:
        revision = await revision_of(URL.create("sqlite+aiosqlite", database=str(staged)))
    except NewerRelease:
        raise SetupError(f"{backup} is from a newer release of Dice Night. Upgrade first.") from None
    except NotOurs:
        revision = None
    if revision is None:
        raise SetupError(f"{backup} is not a Dice Night database, so nothing was restored. Name a backup.")
    if revision == schema.REVISIONS[-1] and (missing := schema.metadata.tables.keys() - names):
        raise Damaged(f"it has no table named {min(missing)}")
    await require_sound(staged)


def _swap_in(staged: Path, file: Path, fallbacks: list[Path]) -> Restored:
    old, kept = staged.with_name("replaced"), copy_before("restore", file)
    endings = _copy_parts(file, old)  # It may be too damaged for SQLite to read.
    _require_replaceable(file)
    note, new_note = aftermath.note_beside(file), aftermath.note_beside(staged)
    knowing, found = _learn_from(file, *fallbacks, backup=staged)
    aftermath.write(replace(found, size=aftermath.size_of(staged)), new_note)
    restored = Restored(kept if file.exists() else None, knowing, aftermath.remembers_erasures(staged))
    hand_over(file, *staged.parent.iterdir())
    # SQLite would apply the old log to the restored file.
    stale = (*(beside(file, ending) for ending in ("-wal", "-shm", "-journal")), note)
    _rename_all(
        *((beside(old, ending), beside(kept, ending)) for ending in endings if restored.kept),
        *((path, staged.with_name(f"stale-{path.name}")) for path in stale if path.exists()),
        (new_note, note),
        (staged, file),
    )
    return restored


def _learn_from(*newest_first: Path, backup: Path) -> tuple[Path | None, aftermath.Aftermath]:
    """Every copy is read, since the live file may be a new one or an old one. Gives which knew the most."""
    known = {path: found for path in (*newest_first, backup) if (found := aftermath.read_from(path))}
    everything = aftermath.pooled(known.values())
    up_to_date = (
        path for path in newest_first if path in known and aftermath.pooled([known[path]]) == everything
    )
    return next(up_to_date, None), everything


def _require_replaceable(file: Path) -> None:
    with suppress(sqlite3.Error), closing(connect(file, "ro")) as connection:
        if (names := table_names(connection)) and "seats" not in names:
            raise SetupError(
                f"{file} is another program's database, so nothing was restored. Check DATABASE_URL."
            )


def _rename_all(*renames: tuple[Path, Path]) -> None:
    """If one fails, those before it are undone."""
    with ExitStack() as undo:
        for source, target in renames:
            source.replace(target)
            undo.callback(target.replace, source)
        undo.pop_all()
