"""What a restore must carry over from the database that it replaces.

It waits in a file beside the database for the next start, so the restored copy itself stays as it was, and
an older release can still open it.
"""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from msgspec import Struct, json
from sqlalchemy import select

from bot.store.database import Database
from bot.store.files import beside, connect, sync, table_names
from bot.store.members import erasures
from bot.store.members.erasures import Remembered
from bot.store.owed import Debt
from bot.store.schema import erasures as remembered
from bot.store.schema import spent_numbers


class Aftermath(Struct, frozen=True):
    erasures: list[Remembered] = []
    numbers: dict[int, int] = {}  # Each server's highest match number.
    size: tuple[int, int] = (0, 0)  # The restored copy's matches and log rows, which any play changes.


def note_beside(file: Path) -> Path:
    return beside(file, ".restored")


def noted(file: Path) -> Aftermath | None:
    note = note_beside(file)
    return json.decode(note.read_bytes(), type=Aftermath) if note.exists() else None


def has_lapsed(aftermath: Aftermath, file: Path) -> bool:
    """Whether an older release, which knows nothing of the note, has played on the file since."""
    return size_of(file) != aftermath.size


def pending(file: Path) -> Aftermath | None:
    """The work that the next start has yet to do, if there is any."""
    waiting = noted(file.resolve())
    return waiting if waiting and not has_lapsed(waiting, file) else None


def read_from(file: Path) -> Aftermath | None:
    """What a database of any revision knows, or None if it cannot be read."""
    try:
        if waiting := pending(file):
            return waiting
        with closing(connect(file, "ro")) as connection:
            numbers = "SELECT guild_id, number FROM matches WHERE number IS NOT NULL"
            if is_recent := _remembers_erasures(connection):
                numbers += " UNION ALL SELECT guild_id, highest FROM spent_numbers"
            highest = connection.execute(f"SELECT guild_id, max(number) FROM ({numbers}) GROUP BY guild_id")
            erased = connection.execute("SELECT id, salt, mark FROM erasures") if is_recent else ()
            return Aftermath(list(map(Remembered._make, erased)), dict(highest))
    except sqlite3.Error:
        return None


def pooled(sources: Collection[Aftermath]) -> Aftermath:
    """All that these copies know between them. The numbers of a server that was erased later are void."""
    erased = {each for source in sources for each in source.erasures}
    numbers: dict[int, int] = {}
    for source in sources:
        later = {(each.salt, each.mark) for each in erased.difference(source.erasures)}
        salts = {salt for salt, _ in later}
        for guild, highest in source.numbers.items():
            its_erasure = Debt(0, guild, 0, 0, "server")
            if not any((salt, erasures.mark_of(its_erasure, salt)) in later for salt in salts):
                numbers[guild] = max(highest, numbers.get(guild, 0))
    return Aftermath(sorted(erased), numbers)


def remembers_erasures(file: Path) -> bool:
    """Releases 1 and 2 did not."""
    with closing(connect(file, "ro")) as connection:
        return _remembers_erasures(connection)


def _remembers_erasures(connection: sqlite3.Connection) -> bool:
    return "erasures" in table_names(connection)


def size_of(file: Path) -> tuple[int, int]:
    with closing(connect(file, "ro")) as connection:
        [(matches, log)] = connection.execute(
            "SELECT (SELECT count(*) FROM matches), (SELECT count(*) FROM log)"
        )
    return matches, log


def write(aftermath: Aftermath, path: Path) -> None:
    path.touch(mode=0o600)
    path.write_bytes(json.encode(aftermath))
    sync(path)


async def unknown_to(database: Database, aftermath: Aftermath) -> list[Remembered]:
    known = {row.id for row in await database.read(select(remembered.c.id))}
    return sorted(each for each in aftermath.erasures if each.id not in known)


async def carry_over(database: Database, aftermath: Aftermath, debts: list[Debt]) -> None:
    """Remember the erasures, for a later restore, and owe those of them that are to be repeated."""
    async with database.transaction() as connection:
        for each in aftermath.erasures:
            await connection.execute(database.upsert(remembered).values(each._asdict()))
        for debt in debts:
            await erasures.begin(connection, debt)
        for guild_id, highest in aftermath.numbers.items():
            upsert = database.upsert(spent_numbers, "highest")
            await connection.execute(upsert.values(guild_id=guild_id, highest=highest))
