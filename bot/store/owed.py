"""Work that is owed. It is stored in the transaction that promises it, and removed once it is done."""

from typing import Literal, NamedTuple

from sqlalchemy import Executable, delete, insert, select

from bot.store.database import Database
from bot.store.schema import owed
from bot.store.shards import Shards

Kind = Literal["evening", "season", "member", "member everywhere", "server", "traces"]
PODIUMS: tuple[Kind, ...] = ("evening", "season")
ERASURES: tuple[Kind, ...] = ("member", "member everywhere", "server", "traces")


class Debt(NamedTuple):
    id: int  # Of the interaction that asked for it.
    guild_id: int
    channel_id: int
    subject: int  # The evening's id, the closed season's number, or the member to forget.
    kind: Kind
    stand_in: int | None = None  # Who takes over a forgotten member's results.
    asked_by: int | None = None  # The manager who has them forgotten.


def owing(debt: Debt) -> Executable:
    return insert(owed).values(debt._asdict())


async def debts(database: Database, shards: Shards) -> list[Debt]:
    query = select(owed).where(shards.filter(owed.c.guild_id)).order_by(owed.c.id)
    return [Debt._make(row) for row in await database.read(query)]


async def as_stored(database: Database, debt: Debt) -> Debt | None:
    """None if it is no longer owed."""
    return next(map(Debt._make, await database.read(select(owed).where(owed.c.id == debt.id))), None)


async def settle(database: Database, debt: Debt) -> None:
    await database.write(delete(owed).where(owed.c.id == debt.id))
