"""Naming, opening and syncing the files of a SQLite database."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Literal
from urllib.parse import quote


def beside(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)


def preparing_lock(file: Path) -> Path:
    """Whoever migrates the file or finishes its restore holds this, and other processes wait."""
    return beside(file, ".migrating")


def copy_before(event: str, file: Path) -> Path:
    """The name for a copy that is kept for a while, in case the event was a mistake."""
    return beside(file, f".before-{event}-{time.time_ns()}")


def nearest_folder(file: Path) -> Path:
    return next(folder for folder in file.parents if folder.exists())


def uri_of(file: Path) -> str:
    return f"file:{quote(os.fsencode(file.absolute()), safe='')}"


def connect(file: Path, mode: Literal["ro", "rw"] = "rw", timeout: float = 60) -> sqlite3.Connection:
    """Without a mode, SQLite would make an empty database in place of a missing one."""
    return sqlite3.connect(f"{uri_of(file)}?mode={mode}", timeout=timeout, uri=True, isolation_level=None)


def write_copy(connection: sqlite3.Connection, copy: Path) -> None:
    """Write what the connection sees into a new file, and check it."""
    copy.touch(mode=0o600)  # It holds the secrets of open matches.
    connection.execute("VACUUM INTO ?", (uri_of(copy),))
    sync(copy)
    with closing(connect(copy)) as written:
        if damage := damage_in(written):
            raise sqlite3.DatabaseError(f"the copy is damaged: {damage}")


def damage_in(connection: sqlite3.Connection, check: str = "integrity_check") -> str | None:
    """Read all of the file, and give the first thing wrong."""
    found: str = connection.execute(f"PRAGMA {check}(1)").fetchall()[0][0]
    return None if found == "ok" else found.splitlines()[-1]


def table_names(connection: sqlite3.Connection) -> set[str]:
    listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {name for (name,) in connection.execute(listed)}


def sync(file: Path) -> None:
    with file.open("r+b") as written:
        os.fsync(written.fileno())


def hand_over(database: Path, *paths: Path) -> None:
    """What root makes beside a database must still belong to the user that the bot runs as."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = (database if database.exists() else nearest_folder(database)).stat()
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
