"""Erasing what is stored about a member or a server."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Executable, Row, bindparam, delete, exists, or_, select, union, update

from bot.store.database import Database
from bot.store.members.erasures import QUICK_TO_ERASE
from bot.store.owed import owing, redrawing
from bot.store.results import tallies
from bot.store.schema import (
    days,
    departures,
    evenings,
    matches,
    owed,
    players,
    queued,
    runs,
    seats,
    sheets,
    tables,
)
from bot.store.shards import Shards

# Long jobs go in parts of this many matches, so that moves get through between them.
_MATCHES_A_PART = 25
# Their statements are built once: each leaves cycles, and collecting those would stall every table.
_PART: Any = bindparam("ids", expanding=True)

# A profile that a table wrote as it was closed for the erasure.
_is_unneeded = ~or_(
    players.c.pings.is_not(None),
    players.c.wants_calls,
    exists().where(seats.c.guild_id == players.c.guild_id, seats.c.player_id == players.c.player_id),
    exists().where(sheets.c.guild_id == players.c.guild_id, sheets.c.player_id == players.c.player_id),
    exists().where(queued.c.player_id == players.c.player_id),
    exists().where(evenings.c.guild_id == players.c.guild_id, evenings.c.closed_by == players.c.player_id),
)


async def profiles(database: Database, player_id: int) -> Sequence[Row[Any]]:
    return await database.read(select(players).where(players.c.player_id == player_id))


async def servers_holding(database: Database, player_id: int) -> list[int]:
    """Those with a profile of theirs, and those that are being erased, whose profiles went first."""
    profiled = select(players.c.guild_id).where(players.c.player_id == player_id)
    half_erased = select(owed.c.guild_id).where(owed.c.kind == "server")
    return [row.guild_id for row in await database.read(union(profiled, half_erased))]


def _closed_by(guild_id: int, player_id: int) -> ColumnElement[bool]:
    return (evenings.c.guild_id == guild_id) & (evenings.c.closed_by == player_id)


async def forget(database: Database, guild_id: int, player_id: int, stand_in_id: int, name: str) -> None:
    """Hand a member's results in one server to a stand-in, and remove the rest."""
    theirs = (seats.c.guild_id == guild_id) & (seats.c.player_id == player_id)
    listing = select(seats.c.match_id).where(theirs).limit(_MATCHES_A_PART)
    in_matches, dialect = seats.c.match_id.in_(_PART), database.url.get_backend_name()
    in_part = in_matches & (seats.c.player_id == player_id)
    handed_over = in_matches & (seats.c.player_id == stand_in_id)
    handing_over = (
        *tallies.taking_back(dialect, in_part | handed_over),
        update(seats).where(in_part).values(player_id=stand_in_id, name=name),
        tallies.adding(dialect, handed_over),
    )
    while part := await database.read(listing):
        async with database.transaction() as connection:
            await tallies.lock(connection, guild_id)
            for statement in handing_over:
                await connection.execute(statement, {"ids": [row.match_id for row in part]})
    in_server = select(matches.c.id).where(matches.c.id == queued.c.match_id, matches.c.guild_id == guild_id)
    # The profile goes last: it is how a forgetting that was cut short is found again.
    await database.write(
        *await _forgetting_sheets(database, guild_id, player_id, stand_in_id, name),
        delete(queued).where(queued.c.player_id == player_id, in_server.exists()),
        update(evenings).where(_closed_by(guild_id, player_id)).values(closed_by=None),
        delete(players).where(players.c.guild_id == guild_id, players.c.player_id == player_id),
    )


async def _forgetting_sheets(
    database: Database, guild_id: int, player_id: int, stand_in_id: int, name: str
) -> list[Executable]:
    """An open day's scoreboard may name them, so it is owed a redraw."""
    theirs = (
        update(sheets)
        .filter_by(guild_id=guild_id, player_id=player_id)
        .values(player_id=stand_in_id, name=name)
    )
    open_day = select(days.c.id).filter_by(guild_id=guild_id, closed_at=None)
    has_played = exists().where(sheets.c.guild_id == guild_id, sheets.c.player_id == player_id)
    stale = await database.read(open_day.where(has_played))
    return [theirs, *(owing(redrawing(guild_id, day.id)) for day in stale)]


async def erase_server(database: Database, guild_id: int, before: int) -> None:
    """Remove the matches whose tables were opened before that id, and whatever they leave behind."""
    in_use = select(tables.c.id).where(tables.c.open_channel_id.is_not(None), tables.c.guild_id == guild_id)
    listing = select(matches.c.id).where(
        matches.c.guild_id == guild_id, matches.c.id < before, matches.c.id.not_in(in_use)
    )
    listing = listing.limit(_MATCHES_A_PART)
    its_evenings = select(matches.c.evening_id).where(matches.c.id.in_(_PART))
    removing = (
        *tallies.taking_back(database.url.get_backend_name(), seats.c.match_id.in_(_PART)),
        delete(runs).where(runs.c.owner_id.in_(_PART)),  # Those of a race that was set aside.
        delete(matches).where(matches.c.id.in_(_PART)),
    )
    is_empty = ~exists().where(matches.c.evening_id == evenings.c.id)
    tidying = delete(evenings).where(evenings.c.id.in_(_PART), is_empty)
    while part := await database.read(listing):
        ids = {"ids": [row.id for row in part]}
        async with database.transaction() as connection:
            await tallies.lock(connection, guild_id)
            held = set(await connection.scalars(its_evenings, ids))
            for statement in removing:
                await connection.execute(statement, ids)
            await connection.execute(tidying, {"ids": list(held)})
    for day in await database.read(select(days.c.id).where(days.c.guild_id == guild_id, days.c.id < before)):
        await database.write(delete(days).filter_by(id=day.id), delete(runs).filter_by(owner_id=day.id))
    await database.write(
        delete(tables).where(tables.c.guild_id == guild_id, tables.c.set_aside),
        delete(players).where(players.c.guild_id == guild_id, _is_unneeded),
    )


async def everyone(database: Database) -> set[tuple[int, int]]:
    """Each server and member of whom there is a profile."""
    return {
        (row.guild_id, row.player_id)
        for row in await database.read(select(players.c.guild_id, players.c.player_id))
    }


async def known_servers(database: Database, shards: Shards) -> set[int]:
    holders = (*QUICK_TO_ERASE, tables, matches, days)
    query = union(
        *(select(each.c.guild_id).distinct().where(shards.filter(each.c.guild_id)) for each in holders)
    )
    return {row.guild_id for row in await database.read(query)}


async def departed_servers(database: Database, shards: Shards) -> dict[int, int]:
    """When each server that has removed the bot did so."""
    rows = await database.read(select(departures).where(shards.filter(departures.c.guild_id)))
    return {row.guild_id: row.departed_at for row in rows}


async def note_departures(database: Database, guild_ids: Collection[int], now: int) -> None:
    if guild_ids:
        upsert = database.upsert(departures)
        await database.write(*(upsert.values(guild_id=guild_id, departed_at=now) for guild_id in guild_ids))


async def note_returns(database: Database, guild_ids: Collection[int]) -> None:
    if guild_ids:
        await database.write(delete(departures).where(departures.c.guild_id.in_(guild_ids)))
