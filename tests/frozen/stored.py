"""Opening what a release stored."""

import hashlib
import json
import sqlite3
from contextlib import aclosing, asynccontextmanager, closing

from bot.chat.pages.table import draw
from bot.games.page import KEYCAPS
from bot.history.books import keep_books
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.operating.migrate import migrate
from bot.store.operating.transfer import copy_rows
from bot.store.shards import Shards
from bot.tables.running.service import TableService
from bot.tables.steps import match


def digest_of(path):
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def pinned_in(listing):
    """The digests that a file of `sha256sum` gives, and those that its files have now."""
    pinned = dict(line.split()[::-1] for line in listing.read_text().splitlines())
    return pinned, {name: digest_of(listing.parents[2] / name) for name in pinned}


def by_the_clock(table, now):
    return match.play_for_seat(table.with_seat(table.state.turn, auto=True), now)


def restored(dump, folder, more=""):
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8") + more)
    return folder / "old.db"


@asynccontextmanager
async def opened(dump, database, folder, now):
    """The old file, migrated and then copied into the database, with its tables loaded."""
    await migrate(url := read_database_url(f"sqlite:///{restored(dump, folder)}"))
    async with aclosing(Database(url)) as old:
        await copy_rows(old, database, lambda *progress: None)
    service = TableService(
        database, Shards(), lambda: now, lambda runner: None, lambda guild: False, keep_books
    )
    await service.sync()
    yield service
    await service.stop(grace_seconds=1)


def shown(table):
    return json.dumps(draw(table, KEYCAPS).body, ensure_ascii=False)
