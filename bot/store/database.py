"""Connections to SQLite or PostgreSQL, set up so that a commit is durable."""

import asyncio
import sqlite3
import ssl
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Executable, Row, Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import SetupError
from bot.store.files import uri_of
from bot.store.tls import tls_options
from bot.store.watch import FileWatch

READERS = 4
TIMEOUT_SECONDS = 3
PATIENT_CONNECT_SECONDS = 10  # A hosted database may have to wake first.
READER_CACHE_KIB = 8192  # Enough for the standings index of a server with 100,000 results.
# How long PostgreSQL keeps a transaction, and its locks, for a client that has gone silent.
ORPHAN_SECONDS, PATIENT_ORPHAN_SECONDS = 5, 300
# With no cache and no name, asyncpg sends a statement's text along with each use of it.
_UNPREPARED = {"statement_cache_size": 0, "prepared_statement_name_func": lambda: ""}
RUNNING_LOCK = 0xD1CE2  # The advisory lock by which PostgreSQL shows that a bot is connected.
_DEADLOCK, _STARTING_UP = "40P01", "57P03"
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class StoreError(Exception):
    """The database could not be reached, read or written. The message holds no stored data."""


class Unconfirmed(StoreError):
    """A save failed in a way that may have left it stored."""


class Rejected(StoreError):
    """The database works, but refused these rows: most likely another process got there first."""


class Damaged(StoreError):
    """The file is not, or is no longer, a sound SQLite database."""


class FileLost(StoreError):
    """The SQLite file was deleted, replaced or overwritten while it was open."""


class Unreachable(StoreError):
    """The server did not answer, or is still starting."""


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None


def shown(url: URL) -> str:
    """Where a database is, without its password, which may also be in the query."""
    return str(sqlite_file(url) or url.set(query={}).render_as_string(hide_password=True))


def open_engine(
    url: URL, *, size: int = 1, patient: bool = False, foreign_keys: bool = True, cache_kib: int = 2000
) -> AsyncEngine:
    """An engine whose statements give up after a few seconds, unless it is `patient`. It makes no file."""
    pool = {"pool_size": size, "max_overflow": 0, "pool_use_lifo": True, "hide_parameters": True}
    if not (file := sqlite_file(url)):
        return _open_postgres(url, patient, pool)
    # With isolation_level None the driver begins no transactions of its own.
    limits = {"timeout": 60 if patient else TIMEOUT_SECONDS, "isolation_level": None}
    existing = url.set(database=uri_of(file), query={"uri": "true", "mode": "rw"})
    engine = create_async_engine(existing, connect_args=limits, pool_reset_on_return=None, **pool)

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _: Any) -> None:
        chosen = (f"foreign_keys={foreign_keys:d}", f"cache_size=-{cache_kib}")
        # On macOS a plain fsync leaves the data in the drive's cache.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON", *chosen):
            connection.execute(f"PRAGMA {pragma}").close()

    return engine


def _open_postgres(url: URL, patient: bool, pool: dict[str, Any]) -> AsyncEngine:
    """A pooler may give each transaction another session, so nothing outlasts a transaction."""
    options = {
        "timeout": PATIENT_CONNECT_SECONDS if patient else TIMEOUT_SECONDS,
        "command_timeout": None if patient else TIMEOUT_SECONDS,
        **_UNPREPARED,
        **tls_options(url),
    }
    if patient:  # That does not hold for the cursors with which a copy is read.
        options["prepared_statement_cache_size"] = 0
    try:
        engine = create_async_engine(url, connect_args=options, pool_pre_ping=True, **pool)
    except ImportError:
        raise SetupError(
            "PostgreSQL needs the postgres extra. Add --extra postgres after `uv run`, "
            'or install the checkout with pip as ".[postgres]".'
        ) from None
    idle, busy = (PATIENT_ORPHAN_SECONDS, 0) if patient else (ORPHAN_SECONDS, ORPHAN_SECONDS)
    limits = (
        f"SELECT set_config('idle_in_transaction_session_timeout', '{idle}s', true), "
        f"set_config('statement_timeout', '{busy}s', true)"
    )

    @event.listens_for(engine.sync_engine, "begin")
    def set_limits(connection: Connection) -> None:
        connection.exec_driver_sql(limits)

    return engine


def _show_as_running(connection: Any, _: Any) -> None:
    """A pooler's session would keep the lock after the bot has gone, so only a direct one takes it."""
    session = connection.driver_connection.get_server_pid()
    locking = f"SELECT pg_advisory_lock_shared({RUNNING_LOCK}) WHERE pg_backend_pid() = {session}"
    connection.run_async(lambda driver: driver.execute(locking))


@asynccontextmanager
async def store_errors() -> AsyncIterator[None]:
    """Turn the drivers' many errors into a few, keeping only the first line: later ones can quote rows."""
    try:
        yield
    except Exception as error:
        from_driver = type(error).__module__.startswith(("asyncpg", "sqlite3"))
        if not (from_driver or isinstance(error, SQLAlchemyError | OSError)):
            raise
        raise _store_error(error) from None


def _store_error(error: Exception) -> StoreError:
    cause = getattr(error, "orig", None) or error
    return _kind_of(error, cause)(str(cause).partition("\n")[0] or type(cause).__name__)


def _kind_of(error: Exception, cause: Exception) -> type[StoreError]:
    state = getattr(cause, "sqlstate", None)
    if state == _DEADLOCK or isinstance(error, IntegrityError | DataError | sqlite3.IntegrityError):
        return Rejected
    if getattr(cause, "sqlite_errorname", "").startswith(_DAMAGE):
        return Damaged
    if state == _STARTING_UP or (isinstance(cause, OSError) and not isinstance(cause, ssl.SSLError)):
        return Unreachable
    return StoreError


def insert_into(table: Table, dialect: str) -> Any:
    """An INSERT that can be told what to do where its row exists."""
    return (sqlite if dialect == "sqlite" else postgresql).insert(table)


@cache  # Building one copies every column of the table.
def _upsert(dialect: str, table: Table, columns: tuple[str, ...]) -> Any:
    insert = insert_into(table, dialect)
    if not columns:
        return insert.on_conflict_do_nothing()
    changes = {column: insert.excluded[column] for column in columns}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


class Database:
    """One connection that writes, and a few that read without holding it up."""

    def __init__(self, url: URL, *, patient: bool = False) -> None:
        self.url = url
        self.is_sqlite = sqlite_file(url) is not None
        self.write_failed_at: float | None = None  # By the monotonic clock; None after a success.
        self.on_write_failed: Callable[[], None] = lambda: None  # It may have been committed all the same.
        self._writer = open_engine(url, patient=patient)
        self._readers = open_engine(url, size=READERS, patient=patient, cache_kib=READER_CACHE_KIB)
        self._writing = asyncio.Lock()
        self._watched = None if patient else sqlite_file(url)
        self._watch: FileWatch | None = None

    def show_as_running(self) -> None:
        """Let `copy` and `doctor` see this process on PostgreSQL, for as long as it has a connection."""
        for engine in (self._writer, self._readers):
            event.listen(engine.sync_engine, "connect", _show_as_running)

    def require_same_file(self) -> None:
        """Raise FileLost unless what is committed is in the file that the next start will open."""
        if not self._watched:
            return
        try:
            self._watch = self._watch or FileWatch(self._watched, TIMEOUT_SECONDS)
            self._watch.look()
        except (OSError, sqlite3.Error) as error:
            raise _store_error(error) from None
        if self._watch.loss:
            raise FileLost(self._watch.loss)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._writing:
                if not self._watch or self._watch.loss:
                    self.require_same_file()
                async with store_errors(), self._writer.begin() as connection:
                    if self.is_sqlite:
                        # A plain BEGIN fails at once, instead of waiting, when it must upgrade its lock.
                        await connection.exec_driver_sql("BEGIN IMMEDIATE")
                    yield connection
                self.require_same_file()
        except StoreError as error:
            self.write_failed_at = None if isinstance(error, Rejected) else time.monotonic()
            if self.write_failed_at is not None:
                self.on_write_failed()
            raise
        self.write_failed_at = None

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        self.require_same_file()
        async with store_errors(), self._readers.connect() as connection:
            yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """A connection whose reads all see the same moment."""
        async with self.reading() as connection:
            if self.is_sqlite:
                await connection.exec_driver_sql("BEGIN")
            else:
                await connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    async def read(self, query: Executable) -> Sequence[Row[Any]]:
        async with self.reading() as connection:
            return (await connection.execute(query)).all()

    async def write(self, *statements: Executable) -> None:
        async with self.transaction() as connection:
            for statement in statements:
                await connection.execute(statement)

    async def shed_deleted_data(self) -> None:
        """Empty SQLite's write-ahead log, which still holds the pages that a delete replaced."""
        if self.is_sqlite:
            self.require_same_file()
            async with self._writing, store_errors(), self._writer.connect() as connection:
                # Moves wait for this, so it does not wait long for readers.
                await connection.exec_driver_sql("PRAGMA busy_timeout=100")
                try:
                    emptying = await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                    if emptying.scalar():
                        raise StoreError("something is still reading what was erased, such as a backup")
                finally:
                    await connection.exec_driver_sql(f"PRAGMA busy_timeout={TIMEOUT_SECONDS * 1000}")

    def upsert(self, table: Table, *columns: str) -> Any:
        """An INSERT that, where the row exists, updates these columns instead."""
        return _upsert(self.url.get_backend_name(), table, columns)

    async def aclose(self) -> None:
        await self._readers.dispose()
        await self._writer.dispose()
        if self._watch:
            with suppress(StoreError):  # The last connection to close writes the log into the file.
                self.require_same_file()
            self._watch.close()
            self._watch = None
