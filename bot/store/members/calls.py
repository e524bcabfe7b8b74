"""Calls for players: who has asked for them, and when a channel or a member last had one."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, select, update

from bot.store.database import Database
from bot.store.schema import players, setups

GAP_MS = 30 * 60 * 1000
MOST_CALLED = 70  # As many mentions as fit a message.


class TooSoon(Exception):
    def __init__(self, ready_at: int) -> None:
        self.ready_at = ready_at


def _member(guild_id: int, player_id: int) -> ColumnElement[bool]:
    return (players.c.guild_id == guild_id) & (players.c.player_id == player_id)


async def wants_calls(database: Database, guild_id: int, player_id: int) -> bool:
    return bool(await database.read(select(1).where(_member(guild_id, player_id), players.c.wants_calls)))


async def choose(database: Database, guild_id: int, player_id: int, name: str, wanted: bool) -> None:
    if wanted:
        upsert = database.upsert(players, "name", "wants_calls")
        await database.write(
            upsert.values(guild_id=guild_id, player_id=player_id, name=name, wants_calls=True)
        )
    else:  # Saying no is no reason to be stored.
        await database.write(update(players).where(_member(guild_id, player_id)).values(wants_calls=False))


async def claim(
    database: Database, setup: dict[str, Any], present: Collection[int], now: int, all_can_see: bool
) -> list[int]:
    """The members to call, longest uncalled first. If there are any, the channel's wait begins.

    Theirs begins only if `all_can_see`. Otherwise they just go to the back of the line, so that a second
    call reaches those for whom the first had no room.
    """
    here, lately = setups.c.channel_id == setup["channel_id"], now - GAP_MS
    in_server, anywhere = players.c.guild_id == setup["guild_id"], players.alias("anywhere")
    just_called = select(1).where(anywhere.c.player_id == players.c.player_id, anywhere.c.called_at > lately)
    willing = (
        select(players.c.player_id)
        .where(in_server, players.c.wants_calls, players.c.player_id.not_in(present), ~just_called.exists())
        .order_by(players.c.called_at.nulls_first(), players.c.player_id)
        .limit(MOST_CALLED)
    )
    async with database.transaction() as connection:
        await connection.execute(database.upsert(setups).values(setup))  # Release 1's lobbies have none.
        last = await connection.scalar(select(setups.c.called_at).where(here).with_for_update())
        if last is not None and last > lately:
            raise TooSoon(last + GAP_MS)
        if members := list(await connection.scalars(willing)):
            await connection.execute(update(setups).where(here).values(called_at=now))
            called = in_server & players.c.player_id.in_(members)
            await connection.execute(
                update(players).where(called).values(called_at=now if all_can_see else lately)
            )
    return members


async def claimed_at(database: Database, guild_id: int, at: int) -> list[int]:
    """Those whose wait began just then, for a call that has to be tried again."""
    called = select(players.c.player_id).filter_by(guild_id=guild_id, called_at=at, wants_calls=True)
    return [
        row.player_id for row in await database.read(called.order_by(players.c.player_id).limit(MOST_CALLED))
    ]


async def start_wait(database: Database, guild_id: int, player_id: int, called_at: int) -> None:
    await database.write(update(players).where(_member(guild_id, player_id)).values(called_at=called_at))


async def take_back(database: Database, guild_id: int, channel_id: int, claimed_at: int) -> None:
    """The call reached nobody, so nobody need wait."""
    await database.write(
        *(
            update(table).where(place, table.c.called_at == claimed_at).values(called_at=None)
            for table, place in (
                (setups, setups.c.channel_id == channel_id),
                (players, players.c.guild_id == guild_id),
            )
        )
    )
