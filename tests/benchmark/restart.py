"""A restart with far more timed boards to redraw than Discord allows at once."""

import asyncio
import os
import tempfile
import time
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path

from bot.chat.pages.table import draw
from bot.demo.loopback.server import Server
from bot.games.catalog import GAMES
from bot.games.page import KEYCAPS
from bot.history.books import keep_books
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.live import snapshots
from bot.store.operating.migrate import migrate
from bot.store.shards import Shards
from bot.tables.model.players import Player
from bot.tables.model.table import Manners
from bot.tables.running.service import TableService
from bot.tables.steps import match, screen, seating
from tests.loopback.players import Players
from tests.loopback.process import Process
from tests.loopback.waiting import until

from .measures import Figure, measure, percentile
from .stage import LONG_EVENING, scratch_database

TABLES = int(os.environ.get("RESTART_TABLES", 20_000))
SECONDS_MEASURED = int(os.environ.get("RESTART_SECONDS", 30))
TABLES_A_SERVER, HAND_PLAYED, STORED_AT_ONCE = 10, 3, 500
CLOCK = 10  # So that every table's clock would run out several times.
SECONDS_TO_THINK = 0.7


@measure
async def restart(database):
    """A start with 20,000 timed tables (or RESTART_TABLES), 3 played by hand, under Discord's rate limits"""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            scratch_database(database, Path(folder)) as url,
            Server() as server,
            Process(server, Path(folder), DATABASE_URL=url) as process,
        ):
            world = server.world
            await migrate(read_database_url(url))
            async with aclosing(Database(read_database_url(url))) as store:
                groups = await store_tables(world, store)
                by_hand = {players.channel.id for players in groups[-HAND_PLAYED:]}
                before = await snapshots.versions(store, Shards())
                began = time.time()
                await process.start()
                starting = time.time() - began
                deadline = time.time() + SECONDS_MEASURED
                waits = await asyncio.gather(*(play(players, deadline) for players in groups[-HAND_PLAYED:]))
                after = await snapshots.versions(store, Shards())
                memory = process.resident_mib
                rewritten = {id for id in before if after[id] != before[id]}
                with suppress(TimeoutError):  # A clock is stored just before its board is sent.
                    await until(lambda: rewritten <= redrawn(world) | by_hand, "their boards", seconds=5)

    limited = [call for call in world.calls if call.uses_bot_token]
    drawn = redrawn(world)
    unseen = before.keys() - drawn - by_hand
    first, waits = max(table[0] for table in waits), [wait for table in waits for wait in table[1:]]
    refused = sum(call.status == 429 for call in limited)
    return [
        Figure("from the start to the login", starting, "s"),
        Figure("memory", memory, "MiB", under=300),
        Figure("boards drawn again", len(drawn)),
        Figure("boards still waiting", len(unseen)),
        Figure("clocks rewritten for those", len(rewritten & unseen), at_most=0),
        Figure("answered with 429", 100 * refused / len(limited), "%", under=1),
        Figure("wait for a press made at the login to be shown", first, "s", under=1),
        Figure("later presses at the hand-played tables", len(waits)),
        Figure("median wait for one to be shown", percentile(waits, 50), "s"),
        Figure("longest wait for one", max(waits), "s", under=1),
    ]


def redrawn(world):
    return {call.channel_id for call in world.calls if call.uses_bot_token and call.route == "edit"}


async def store_tables(world, store):
    """Matches in mid-turn, each with its board in a channel whose id it shares. Gives their players."""
    service = TableService(
        store, Shards(), lambda: int(time.time() * 1000), lambda _: None, lambda _: False, keep_books
    )
    guilds = [world.add_guild() for _ in range(-(-TABLES // TABLES_A_SERVER))]
    groups = [Players(guilds[number // TABLES_A_SERVER].add_channel()) for number in range(TABLES)]
    for first in range(0, TABLES, STORED_AT_ONCE):
        await asyncio.gather(*map(partial(store_table, service), groups[first : first + STORED_AT_ONCE]))
    await service.stop(grace_seconds=1)
    return groups


async def store_table(service, players):
    game, channel = GAMES["aces"], players.channel
    seated = [Player(member.id, member.name) for member in players.members]
    setup = game, game.complete_options(dict(LONG_EVENING)), Manners(CLOCK), seated
    lobby = seating.new_lobby(channel.id, channel.guild.id, channel.id, *setup, service.clock())
    runner = await service.open(lobby)
    await runner.submit(partial(match.start, player=players.host.id, message=channel.id, copy=0))
    table = await runner.submit(partial(screen.turn_page, page=0))
    board = channel.post(players.world.bot, draw(table, KEYCAPS).body, {})
    await runner.submit(partial(screen.posted, seen=table.screen, message=board.id))


async def play(players, deadline):
    """Time each press to the board that shows it."""
    waits = []
    while time.time() < deadline:
        press = await players.move()
        waits.append(time.time() - press.sent_at)
        await asyncio.sleep(SECONDS_TO_THINK)
    return waits
