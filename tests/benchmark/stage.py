"""What the measures share: a running bot on an empty database, and many tables at it."""

import asyncio
import gc
import os
import secrets
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from bot.demo.loopback.server import Server
from tests.loopback.players import Players
from tests.loopback.process import Process

LONG_EVENING = {"mode": "evening", "lives": 5}  # Some 450 turns at four seats, so no match ends in a run.
LONG_MATCHES = {
    "aces": LONG_EVENING,
    "pokerdice": {"rounds": 20},
    "mia": {"lives": 5},
    "liarsdice": {},
    "yacht": {},
}
OPENING_AT_ONCE = 20


def chosen_games():
    """Every game, or those that GAMES names, such as `aces,mia`."""
    return os.environ["GAMES"].split(",") if "GAMES" in os.environ else list(LONG_MATCHES)


@asynccontextmanager
async def scratch_database(server_url, folder):
    """The URL of an empty database: a file in the folder, or a new one on this PostgreSQL server."""
    if server_url is None:
        yield f"sqlite:///{folder / 'dice.db'}"
        return
    import asyncpg

    name = f"dicenight_benchmark_{secrets.token_hex(4)}"
    connection = await asyncpg.connect(server_url)
    await connection.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await connection.close()


@asynccontextmanager
async def running_bot(
    database, tables, *, seats=4, rate_limited=True, command=("dicenight", "run"), kind=Players
):
    """The process, and the players of so many channels, each in a server of its own."""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            scratch_database(database, Path(folder)) as url,
            Server(rate_limited=rate_limited) as server,
            Process(server, Path(folder), command, DATABASE_URL=url) as process,
        ):
            groups = [kind(server.world.add_channel(), seats, seed) for seed in range(tables)]
            await process.start()
            gc.disable()  # A collection here would be counted as the bot's latency.
            try:
                yield process, groups
            finally:
                gc.enable()
            assert not server.world.problems, server.world.problems


async def open_tables(groups, game, then=lambda players: None, **options):
    """Open a few at a time, as the bot posts first boards no faster than Discord allows."""
    slots = asyncio.Semaphore(OPENING_AT_ONCE)

    async def open_one(players):
        async with slots:
            await players.open(game, **options)
            await players.until(lambda: players.board or players.scoreboard, "the first board", seconds=120)
        then(players)

    await asyncio.gather(*map(open_one, groups))


async def roll(groups, times, at_once=200):
    """Roll so many times at every table, as fast as the bot answers. Return the presses."""
    slots, presses = asyncio.Semaphore(at_once), []

    async def roll_at(players):
        for _ in range(times):
            await players.next_up(seconds=120)
            async with slots:
                presses.append(await players.move())

    await asyncio.gather(*map(roll_at, groups))
    return presses


async def board_ready(players, game):
    await players.until(
        lambda: players.board and len(players.board.reactions) == len(game.reactions), "a board's reactions"
    )
