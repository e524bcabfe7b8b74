"""Creating a database or bringing it up to date, at start."""

import asyncio
import logging
import time
from contextlib import closing
from pathlib import Path

from filelock import AsyncFileLock
from sqlalchemy import URL, Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect

from bot.errors import SetupError
from bot.store import schema
from bot.store.database import open_engine, shown, sqlite_file, store_errors
from bot.store.files import beside, connect, copy_before, preparing_lock
from bot.store.operating.backups import back_up, require_sound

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


class NewerRelease(SetupError):
    """A later release has migrated the database."""


class NotOurs(SetupError):
    """The database is another program's."""

    def __init__(self, url: URL) -> None:
        super().__init__(
            f"The database at {shown(url)} is another program's, and was left untouched. "
            "Give Dice Night one of its own."
        )


async def revision_of(url: URL) -> str | None:
    """The database's revision, or None if it is new. A newer release's, or another program's, is refused."""
    if (file := sqlite_file(url)) and not file.exists():
        return None
    engine = open_engine(url, patient=True)
    try:
        async with store_errors(), engine.connect() as connection:
            return await connection.run_sync(_revision, url)
    finally:
        await engine.dispose()


def _revision(connection: Connection, url: URL) -> str | None:
    names = inspect(connection).get_table_names()
    if _VERSIONS.name not in names:
        return None
    revision: str | None = connection.scalar(_VERSIONS.select())
    if not schema.is_ours(names) and (revision or len(names) > 1):
        raise NotOurs(url)
    if revision is not None and revision not in schema.REVISIONS:
        raise NewerRelease(
            f"The database at {shown(url)} is from a newer release of Dice Night, and was left untouched. "
            "Upgrade Dice Night, or restore the copy taken before that release migrated it."
        )
    return revision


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
    async with AsyncFileLock(preparing_lock(file)):
        revision = await revision_of(url)
        if not file.exists():
            file.touch(mode=0o600)  # It holds the secrets of open matches.
        attempt = beside(file, ".migration")  # Names the copy of a migration that has not finished.
        if revision != schema.REVISIONS[-1]:
            if revision:
                await _copy_first(file, attempt)
            await _upgrade(url)
        attempt.unlink(missing_ok=True)
        async with store_errors():
            with closing(connect(file)) as connection:
                connection.execute("PRAGMA journal_mode=WAL")  # A restored backup comes without it.


async def _copy_first(file: Path, attempt: Path) -> None:
    """The copy replaces that of an interrupted attempt, since an older release may have played meanwhile."""
    copy = copy_before(schema.REVISIONS[-1], file)
    if attempt.exists() and (ending := attempt.read_text()).startswith(".before-"):
        await require_sound(file)
        beside(file, ending).unlink(missing_ok=True)
    attempt.write_text(copy.name.removeprefix(file.name))
    log.info("Copying the database before migrating it")
    await back_up(file, copy, beside(file, ".copying"))
    log.info("Copied the database to %s before migrating it", copy)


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
