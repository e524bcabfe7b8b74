"""Two processes on one shard hear the same interactions. The first to claim one serves it."""

from sqlalchemy import delete

from bot.durations import DAY
from bot.store.database import Database
from bot.store.schema import served

_IDS_A_DAY = DAY << 22  # An id begins with its time.


async def claim(database: Database, interaction: int) -> bool:
    async with database.transaction() as connection:
        if is_first := bool(
            (await connection.execute(database.upsert(served).values(id=interaction))).rowcount
        ):
            await connection.execute(delete(served).where(served.c.id < interaction - _IDS_A_DAY))
    return is_first
