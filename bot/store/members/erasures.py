"""Owing an erasure, and remembering it without an id or a name."""

import hmac
import secrets
from typing import NamedTuple

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.owed import PODIUMS, Debt, owing
from bot.store.schema import (
    departures,
    erasures,
    house_rules,
    languages,
    leagues,
    owed,
    players,
    schedules,
    seasons,
    setups,
    spent_numbers,
    threads,
    zones,
)

QUICK_TO_ERASE = (
    *(house_rules, languages, zones, leagues, schedules, seasons),
    *(players, setups, threads, spent_numbers, departures),
)


class Remembered(NamedTuple):
    id: int
    salt: str
    mark: str


def mark_of(debt: Debt, salt: str) -> str:
    """It tells whom an erasure was of only to someone who has their id already."""
    where = 0 if debt.kind == "member everywhere" else debt.guild_id
    return hmac.digest(salt.encode(), f"{where}:{debt.subject}".encode(), "sha256").hex()


async def owe(database: Database, debt: Debt) -> bool:
    async with database.transaction() as connection:
        # Erasures share a salt, so that a restore hashes each member only once.
        salt = await connection.scalar(select(erasures.c.salt).limit(1)) or secrets.token_hex(16)
        await connection.execute(erasures.insert().values(id=debt.id, salt=salt, mark=mark_of(debt, salt)))
        await begin(connection, debt)
    return True


async def begin(connection: AsyncConnection, debt: Debt) -> None:
    """What is quick to erase goes at once, so that finishing later cannot take what has been set since."""
    if debt.kind == "server":
        await connection.execute(
            delete(owed).where(owed.c.guild_id == debt.guild_id, owed.c.kind.in_((*PODIUMS, "farewell")))
        )
        for table in QUICK_TO_ERASE:
            await connection.execute(delete(table).where(table.c.guild_id == debt.guild_id))
    else:  # Asking twice makes one former player.
        begun = select(owed.c.stand_in).where(owed.c.subject == debt.subject, owed.c.stand_in.is_not(None))
        debt = debt._replace(stand_in=await connection.scalar(begun.limit(1)) or debt.stand_in)
    await connection.execute(owing(debt))


async def owe_only_traces(database: Database, debt: Debt) -> None:
    """The debt itself names whom it erases, so it must be blank before the last traces go."""
    blank = Debt(debt.id, 0, 0, 0, "traces")
    await database.write(update(owed).where(owed.c.id == debt.id).values(blank._asdict()))
