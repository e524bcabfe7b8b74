"""`dicenight export --server ID FILE`, and `--member ID`."""

import asyncio
import os
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path
from tempfile import TemporaryFile, mkstemp
from typing import IO, Any

from sqlalchemy import URL, Row

from bot.cli.explain import database_trouble
from bot.errors import SetupError
from bot.history import exports
from bot.settings import load_settings
from bot.store.database import Database, shown, sqlite_file
from bot.store.members import privacy
from bot.store.operating import aftermath
from bot.store.operating.migrate import revision_of
from bot.store.schema import REVISIONS
from bot.store.shards import Shards
from bot.tables.model.table import AnyTable
from bot.tables.running.storage import read_snapshot


def export(path: Path, server: int | None, member: int | None) -> None:
    url = load_settings().database_url
    with database_trouble(url):
        asyncio.run(_export(url, path, server, member))
    what = f"the results of server {server}" if server else f"the data of member {member}"
    print(f"Wrote {what} to {path}. It holds personal data, so hand it over privately, and then delete it.")


async def _export(url: URL, path: Path, server: int | None, member: int | None) -> None:
    await _require_ready(url)
    async with aclosing(Database(url, patient=True)) as database:
        pieces = await (_of_server(database, server) if server else _of_member(database, member or 0))
        try:
            await _write_new(path, pieces)
        except FileExistsError:
            raise SetupError(f"{path} already exists, and was left alone. Give a new file's name.") from None
        except OSError as error:
            raise SetupError(
                f"Cannot write the export to {path}: {error.strerror}. "
                "Name a file in a folder that can be written and has room."
            ) from None


async def _require_ready(url: URL) -> None:
    if (revision := await revision_of(url)) is None:
        raise SetupError(f"There is no Dice Night database at {shown(url)} to export. Check DATABASE_URL.")
    file = sqlite_file(url)
    if file and aftermath.pending(file):
        raise SetupError(
            f"The database at {file} has just been restored, and may hold data that was erased since its "
            "backup. Start the bot once, which erases that again, and then export."
        )
    if revision != REVISIONS[-1]:
        raise SetupError(
            f"The database at {shown(url)} is from an older release of Dice Night, and was left untouched. "
            "Start this release of the bot once, which migrates it, and then export."
        )


async def _of_server(database: Database, server: int) -> AsyncIterator[bytes]:
    if server not in await privacy.known_servers(database, Shards()):
        raise _unknown(database, f"server {server}")
    return exports.server_csv(database, server)


async def _of_member(database: Database, member: int) -> AsyncIterator[bytes]:
    outline = await exports.member_outline(database, member, _read_table)
    if not any(stored for key, stored in outline.items() if key != "member"):
        raise _unknown(database, f"member {member}")
    return exports.member_json(database, outline)


def _unknown(database: Database, whom: str) -> SetupError:
    return SetupError(
        f"The database at {shown(database.url)} holds nothing about {whom}. Check the id, and DATABASE_URL."
    )


async def _read_table(row: Row[Any]) -> AnyTable | None:
    """Setting an unreadable table aside is left to the bot, since an export changes nothing."""
    try:
        return read_snapshot(row.game, row.snapshot, row.runs)
    except Exception:
        print(f"Table {row.id} cannot be read, and is left out.", file=sys.stderr)
        return None


async def _write_new(path: Path, pieces: AsyncIterator[bytes]) -> None:
    """The slow part goes to a file with no name, so that no kind of stop leaves personal data behind."""
    if os.path.lexists(path):
        raise FileExistsError
    with TemporaryFile(dir=path.parent) as nameless:
        async for piece in pieces:
            nameless.write(piece)
        nameless.seek(0)
        _save_whole(nameless, path)


def _save_whole(content: IO[bytes], path: Path) -> None:
    descriptor, name = mkstemp(".unfinished", dir=path.parent)
    unfinished = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as copy:
            shutil.copyfileobj(content, copy)
            copy.flush()
            os.fsync(descriptor)
        path.touch(mode=0o600, exist_ok=False)  # Something else may have taken the name meanwhile.
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
