"""Work that is owed. It is stored in the transaction that promises it, and removed once it is done."""

import secrets
from typing import Literal, NamedTuple

from sqlalchemy import Executable, delete, insert, select

from bot.store.database import Database
from bot.store.schema import owed
from bot.store.shards import Shards

Kind = Literal[
    "evening", "season", "member", "member everywhere", "server", "traces", "scoreboard", "farewell"
]
PODIUMS: tuple[Kind, ...] = ("evening", "season")
ERASURES: tuple[Kind, ...] = ("member", "member everywhere", "server", "traces")


class Debt(NamedTuple):
    id: int  # Of the interaction that asked for it. It is negative if none did.
    guild_id: int
    channel_id: int
    subject: int  # The evening's id, the closed season's number, the member to forget, or the day's id.
    kind: Kind
    stand_in: int | None = None  # Who takes over a forgotten member's results.
    asked_by: int | None = None  # The manager who has them forgotten.


def redrawing(guild_id: int, day_id: int, interaction: int | None = None, channel_id: int = 0) -> Debt:
    """That of a day's scoreboard. If it has no channel, it may go in the one that it was asked for in."""
    return Debt(interaction or -1 - secrets.randbits(62), guild_id, channel_id, day_id, "scoreboard")


def owing(debt: Debt) -> Executable:
    return insert(owed).values(debt._asdict())


async def owe(database: Database, debt: Debt) -> bool:
    await database.write(owing(debt))
    return True


async def debts(database: Database, shards: Shards) -> list[Debt]:
    query = select(owed).where(shards.filter(owed.c.guild_id)).order_by(owed.c.id)
    return [Debt._make(row) for row in await database.read(query)]


async def as_stored(database: Database, debt: Debt) -> Debt | None:
    """None if it is no longer owed."""
    return next(map(Debt._make, await database.read(select(owed).where(owed.c.id == debt.id))), None)


async def settle(database: Database, debt: Debt) -> None:
    await database.write(delete(owed).where(owed.c.id == debt.id))
