"""Work that is owed. It is stored in the transaction that promises it, and removed once it is done."""

from typing import Literal, NamedTuple

from sqlalchemy import Executable, delete, insert, select

from bot.store.database import Database
from bot.store.schema import owed
from bot.store.shards import Shards

Kind = Literal["evening", "season"]


class Debt(NamedTuple):
    id: int  # Of the interaction that asked for it.
    guild_id: int
    channel_id: int
    subject: int  # For a podium, the evening's id or the closed season's number.
    kind: Kind


def owing(debt: Debt) -> Executable:
    return insert(owed).values(debt._asdict())


async def debts(database: Database, shards: Shards) -> list[Debt]:
    query = select(owed).where(shards.filter(owed.c.guild_id)).order_by(owed.c.id)
    return [Debt._make(row) for row in await database.read(query)]


async def is_owed(database: Database, debt: Debt) -> bool:
    return bool(await database.read(select(owed.c.id).where(owed.c.id == debt.id)))


async def settle(database: Database, debt: Debt) -> None:
    await database.write(delete(owed).where(owed.c.id == debt.id))
