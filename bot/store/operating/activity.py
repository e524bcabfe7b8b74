"""Whether a bot is running on a database, and when one last played there."""

from contextlib import aclosing

from sqlalchemy import URL, func, select, text

from bot.store.database import RUNNING_LOCK, Database, sqlite_file
from bot.store.operating.claim import is_claimed
from bot.store.schema import matches

_IS_LOCKED = text(
    "SELECT EXISTS (SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database "
    f"WHERE locktype = 'advisory' AND objid = {RUNNING_LOCK} AND datname = current_database()), "
    "pg_backend_pid()"
)


async def is_running(url: URL) -> bool | None:
    """None where a pooler may be hiding it."""
    if file := sqlite_file(url):
        return is_claimed(file)
    async with aclosing(Database(url, patient=True)) as database, database.reading() as connection:
        is_locked, session = (await connection.execute(_IS_LOCKED)).one()
        driver = (await connection.get_raw_connection()).driver_connection
        is_direct = driver is not None and driver.get_server_pid() == session
    return bool(is_locked) if is_locked or is_direct else None


async def last_match_at(database: Database) -> int | None:
    """When a match last began or ended. Every revision has these columns."""
    latest = select(func.max(func.coalesce(matches.c.ended_at, matches.c.started_at)))
    at: int | None = (await database.read(latest))[0][0]
    return at
