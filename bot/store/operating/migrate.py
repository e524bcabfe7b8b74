"""Creating a database or bringing it up to date, at start."""

import asyncio
import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

from filelock import AsyncFileLock
from sqlalchemy import URL, Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect, text

from bot.errors import SetupError
from bot.store import schema
from bot.store.database import Damaged, Database, open_engine, shown, sqlite_file, store_errors

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parents[2]
# A wheel has the migrations inside the package; a checkout has them beside it.
MIGRATIONS = next(
    path for path in (_PACKAGE / "_migrations", _PACKAGE.parent / "migrations") if path.is_dir()
)
_VERSIONS = Table(  # Alembic's own.
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)
_ADVISORY_LOCK = 0xD1CE
SECONDS_BETWEEN_REPORTS = 5


async def revision_of(url: URL) -> str | None:
    """The database's revision, or None if it is new. One from a newer release is refused."""
    if (file := sqlite_file(url)) and not file.exists():
        return None
    engine = open_engine(url, patient=True)
    try:
        async with store_errors(), engine.connect() as connection:
            return await connection.run_sync(_revision, url)
    finally:
        await engine.dispose()


def _revision(connection: Connection, url: URL) -> str | None:
    if not inspect(connection).has_table(_VERSIONS.name):
        return None
    revision: str | None = connection.scalar(_VERSIONS.select())
    if revision is not None and revision not in schema.REVISIONS:
        raise SetupError(
            f"The database at {shown(url)} is from a newer release of Dice Night, and was left untouched. "
            "Upgrade Dice Night, or restore the copy taken before that release migrated it."
        )
    return revision


async def require_sound(database: Database) -> None:
    """Read all of a SQLite file, and raise Damaged with the first thing wrong."""
    if database.is_sqlite and (found := (await database.read(text("PRAGMA quick_check(1)")))[0][0]) != "ok":
        raise Damaged(found.splitlines()[-1])


async def migrate(url: URL) -> None:
    """Safe for processes that start together: one migrates while the others wait."""
    reporting = asyncio.create_task(_report_time())
    try:
        await _migrate(url)
    finally:
        reporting.cancel()


async def _report_time() -> None:
    """A single statement, such as building an index, can take most of a minute."""
    began = time.monotonic()
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_REPORTS)
        log.info("Still preparing the database, after %d s", time.monotonic() - began)


async def _migrate(url: URL) -> None:
    if not (file := sqlite_file(url)):
        if await revision_of(url) != schema.REVISIONS[-1]:
            await _upgrade(url)
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    async with AsyncFileLock(file.with_name(f"{file.name}.migrating")):
        revision = await revision_of(url)
        if not file.exists():
            file.touch(mode=0o600)  # It holds the secrets of open matches.
        if revision != schema.REVISIONS[-1]:
            if revision:
                copy = file.with_name(f"{file.name}.before-{schema.REVISIONS[-1]}-{time.time_ns()}")
                await _copy_whole(file, copy)
                log.info("Copied the database to %s before migrating it", copy)
            await _upgrade(url)
        async with store_errors():
            with closing(sqlite3.connect(file)) as connection:
                connection.execute("PRAGMA journal_mode=WAL")  # A restored backup comes without it.


async def _copy_whole(file: Path, copy: Path) -> None:
    """A copy gets its name once it is whole, so that a kill leaves none that only looks like one."""
    unfinished = file.with_name(f"{file.name}.copying")
    for leftover in (unfinished, unfinished.with_name(f"{unfinished.name}-journal")):
        leftover.unlink(missing_ok=True)
    log.info("Copying the database before migrating it")
    await back_up(file, unfinished)
    unfinished.rename(copy)


async def _upgrade(url: URL) -> None:
    # With foreign keys on, rebuilding a SQLite table would silently delete its children.
    engine = open_engine(url, patient=True, foreign_keys=False)
    try:
        async with store_errors(), engine.begin() as connection:
            await connection.run_sync(_create_or_upgrade, url)
    finally:
        await engine.dispose()


def _create_or_upgrade(connection: Connection, url: URL) -> None:
    is_sqlite = sqlite_file(url) is not None
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})"
    )
    if _revision(connection, url):
        _run_alembic(connection, is_sqlite)
    else:
        _create(connection)


def _create(connection: Connection) -> None:
    """Without Alembic, which would stay in memory, all 12 MiB of it."""
    schema.metadata.create_all(connection, checkfirst=False)
    _VERSIONS.create(connection, checkfirst=True)
    connection.execute(_VERSIONS.insert().values(version_num=schema.REVISIONS[-1]))


def _run_alembic(connection: Connection, is_sqlite: bool) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
    if is_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise SetupError(
            "Migrating would have broken links between rows, so the database was left as it was."
        )


async def back_up(file: Path, copy: Path) -> None:
    """A consistent copy of a live SQLite database; copying the file itself would miss its log."""
    copy.touch(mode=0o600, exist_ok=False)
    try:
        async with store_errors():
            await asyncio.to_thread(_write_copy, file, copy)
    except BaseException:
        with suppress(OSError):  # Windows keeps a file that an interrupted copy still has open.
            copy.unlink()
        raise


def _write_copy(file: Path, copy: Path) -> None:
    # Without a mode, SQLite would make an empty database in place of a missing one, and copy that.
    address = f"file:{quote(str(file))}?mode=rw"
    with closing(sqlite3.connect(address, uri=True, timeout=60)) as connection:
        connection.execute("VACUUM INTO ?", (str(copy.absolute()),))
    with copy.open("r+b") as written:
        os.fsync(written.fileno())
