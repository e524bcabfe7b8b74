"""Saves made by hand, with no table behind them."""

from itertools import count

from msgspec.structs import replace
from sqlalchemy import select

from bot.history.books import keep_books
from bot.store import schema
from bot.store.live.writer import Save, Writer
from bot.store.results import counting

GUILD, CHANNEL = 10, 100
ANA, BEN, CY, DEE = 1, 2, 3, 4
HOUR = 60 * 60 * 1000
_ids = count(1000)


def writer_for(database):
    """A seat takes a star from each that has fewer points."""

    async def books_by_points(connection, save):
        await keep_books(connection, replace(save, ended=None))
        if save.ended:
            seats = list(enumerate(each["points"] for each in save.seats))
            beaten = {one: [other for other, fewer in seats if points > fewer] for one, points in seats}
            await counting.count(connection, save.table_id, beaten)

    return Writer(database, books_by_points)


def save(table, version=1, channel=None, **parts):
    """By default each table has a channel to itself."""
    return Save(table, GUILD, channel or table, "aces", version, **{"snapshot": f"v{version}"} | parts)


async def column(database, wanted):
    return [row[0] for row in await database.read(select(wanted).order_by(*wanted.table.primary_key))]


async def everything(database):
    return {
        table.name: await database.read(select(table).order_by(*table.primary_key))
        for table in schema.metadata.sorted_tables
    }


def match_saves(results, *, at=HOUR, lasting=1, guild=GUILD, channel=CHANNEL, game="aces", **every_seat):
    """The saves that start a match and end it. `results` has each player's columns that are not 0."""
    id = next(_ids)
    start = {"id": id, "guild_id": guild, "channel_id": channel, "started_at": at, "game": game}
    start |= {"options": "{}", "manners": "{}", "salt": "1"}
    end = {"table_id": id, "guild": guild, "ended_at": at + lasting, "finished": True, "secret": "00"}
    common = dict.fromkeys((*schema.SCORE_COLUMNS, *schema.FACE_COLUMNS, "wins"), 0) | every_seat
    common = {"matches": 1, "ranked": True, "in_rematch": True, "ended_at": at + lasting} | common
    common |= {"match_id": id, "guild_id": guild, "channel_id": channel, "game": game, "best_hand": None}
    seats = [
        common | {"seat": seat, "player_id": player, "name": f"Player {player}"} | columns
        for seat, (player, columns) in enumerate(results.items())
    ]
    members = [{"guild_id": guild, "player_id": id, "name": f"Player {id}"} for id in results if id > 0]
    so_far = [seat | {"ended_at": None} for seat in seats]
    return (
        Save(
            id,
            guild,
            None,
            game,
            1,
            "open",
            "[]",
            started=start,
            venue=channel,
            seats=so_far,
            players=members,
        ),
        Save(id, guild, None, game, 2, None, "[]", ended=end, seats=seats, players=members),
    )


async def played(database, results, **details):
    writer = writer_for(database)
    for each in match_saves(results, **details):
        await writer.save(each)
