"""`doctor`'s checks of the database and the metrics port: whatever there would stop `run`."""

import os
import shutil
import socket
import sqlite3
from contextlib import aclosing
from datetime import UTC, datetime
from errno import EADDRINUSE
from http.client import HTTPException
from pathlib import Path

from sqlalchemy import inspect, text

from bot.cli.explain import NAMES_TAKEN, NO_RIGHTS, metrics_trouble
from bot.cli.health import ask_the_bot
from bot.cli.report import Report
from bot.cli.volumes import require_lasting_place, volume_warning
from bot.errors import SetupError
from bot.settings import Settings
from bot.store import schema
from bot.store.database import Database, shown, sqlite_file
from bot.store.files import nearest_folder
from bot.store.live import snapshots
from bot.store.operating.activity import is_running, last_match_at
from bot.store.operating.backups import LEAST_FREE_BYTES, daily_backups, require_sound
from bot.store.operating.claim import is_claimed
from bot.store.operating.migrate import revision_of

_RIGHTS = text(
    "SELECT current_setting('transaction_read_only') = 'off' AS may_write, "
    "has_schema_privilege(current_schema(), 'CREATE') AS may_create"
)


async def check_database(settings: Settings, report: Report) -> None:
    url = settings.database_url
    if file := sqlite_file(url):
        if sqlite3.sqlite_version_info < (3, 33):
            raise SetupError("This Python's SQLite is older than 3.33. Upgrade it, or use PostgreSQL.")
        require_lasting_place(file, throwaway=settings.throwaway_database)
        _require_room(file)
        if warning := volume_warning(file):
            report.note(warning)
        if not file.exists():
            if is_claimed(file):
                raise SetupError(f"{file} is gone, and the bot is still running. Its log says what to do.")
            report.ok(f"Database: {file} will be created at the next start")
            await _report_activity(settings, None, report)
            return
        await require_sound(file, "quick_check")
    revision = await revision_of(url)
    is_current = revision == schema.REVISIONS[-1]
    async with aclosing(Database(url, patient=True)) as database:
        if not file:
            await _require_rights(database, to_create=not is_current)
        if not revision:
            await _require_free_names(database)
            report.ok(f"Database: {shown(url)} will be created at the next start")
        elif not is_current:
            if file:
                _require_room(file, for_copy=file.stat().st_size)
            report.ok(f"Database: {shown(url)} will be migrated at the next start")
        else:
            report.ok(f"Database: {shown(url)}")
            if ids := await snapshots.set_aside_ids(database):
                report.note(f"Set aside as unreadable, in the table `tables`: {', '.join(map(str, ids))}")
        await _report_activity(settings, await last_match_at(database) if revision else None, report)


async def _report_activity(settings: Settings, last_match: int | None, report: Report) -> None:
    file = sqlite_file(settings.database_url)
    if running := await is_running(settings.database_url):
        report.ok("Bot: running")
    elif file:
        report.note("Bot: not running")
    elif running is None:
        report.note("Bot: a pooler hides whether it is running")
    else:
        report.note("Bot: not running, unless it connects through a pooler or the server has slept since")
    played = last_match and f"{datetime.fromtimestamp(last_match / 1000, UTC):%Y-%m-%d %H:%M} UTC"
    report.ok(f"Last match: {played or 'none yet'}")
    if not file:
        report.ok("Last backup: the bot makes none of PostgreSQL, so use pg_dump or your host's")
    elif daily := daily_backups(file):
        report.ok(f"Last backup: {max(daily)}, at {daily[max(daily)]}")
    else:
        report.note(f"Last backup: none{' yet' if settings.daily_backups else ', as DAILY_BACKUPS is off'}")


def _require_room(file: Path, for_copy: int = 0) -> None:
    nearest = nearest_folder(file)
    for path in (nearest, file, *(file.with_name(file.name + ending) for ending in ("-wal", ".locks"))):
        if path.exists() and not os.access(path, os.W_OK):
            raise SetupError(f"{path} cannot be written. Give this user access, or change DATABASE_URL.")
    if not nearest.is_dir():
        raise SetupError(f"{nearest} is not a folder. Change DATABASE_URL.")
    if (free := shutil.disk_usage(nearest).free) < LEAST_FREE_BYTES + for_copy:
        purpose = "the copy that is taken before migrating" if for_copy else "moves to be saved"
        raise SetupError(f"Only {free // 2**20} MiB are free in {nearest}. Make room for {purpose}.")


async def _require_rights(database: Database, *, to_create: bool) -> None:
    (rights,) = await database.read(_RIGHTS)
    if not rights.may_write or (to_create and not rights.may_create):
        denied = "create tables" if rights.may_write else "write"
        raise SetupError(f"The bot may not {denied} in {shown(database.url)}. {NO_RIGHTS}")


async def _require_free_names(database: Database) -> None:
    async with database.snapshot() as connection:
        found = await connection.run_sync(lambda each: inspect(each).get_table_names())
    if taken := sorted(schema.metadata.tables.keys() & found):
        raise SetupError(f"{shown(database.url)} already has a table named {taken[0]}. {NAMES_TAKEN}")


def check_metrics(host: str, port: int, report: Report) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with metrics_trouble(host, port):
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            if error.errno != EADDRINUSE or not _is_served_by_the_bot(host, port):
                raise
    report.ok(f"Metrics: {host}:{port}")


def _is_served_by_the_bot(host: str, port: int) -> bool:
    try:
        with ask_the_bot(host, port, "/metrics") as answer:
            return b"dicenight_" in answer.read(2**16)
    except (OSError, HTTPException):
        return False
