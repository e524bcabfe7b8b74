"""What many open tables cost to keep, and to take up again."""

import asyncio
import time

from .measures import Figure, measure
from .stage import LONG_EVENING, open_tables, roll, running_bot

TABLES = 2000
FLAT = 5  # Percent of growth that still counts as flat.


@measure
async def memory(database):
    """2,000 open Aces tables: memory, and the wait after a restart"""
    async with running_bot(database, TABLES, rate_limited=False) as (bot, groups):
        # Without a clock, so that tables which wait for the others to open do not play themselves.
        await open_tables(groups, "aces", clock=0, **LONG_EVENING)
        few = len(await roll(groups, 1))
        after_few = bot.resident_mib
        many = few + len(await roll(groups, 9))
        after_many = bot.resident_mib

        await bot.kill()
        restarted_at = time.time()
        await bot.start()
        await first_move([players for players in groups if players.on_turn])
        wait = time.time() - restarted_at
        await roll(groups, 1)
        after_restart = bot.resident_mib

    return [
        Figure(f"memory after {few:,} presses", after_few, "MiB", under=170),
        Figure(f"memory after {many:,} presses", after_many, "MiB", under=170),
        Figure("growth between the two", (after_many / after_few - 1) * 100, "%", at_most=FLAT),
        Figure("from a restart to a press that plays", wait, "s", at_most=6),
        Figure("memory after the restart and a press at each table", after_restart, "MiB", under=170),
    ]


async def first_move(groups):
    """Press at one table after another until a board moves on: a "not yet" would be no answer."""
    pressed = []
    for players in reversed(groups):
        board = players.board
        pressed.append((board, board.button("Roll")))
        players.on_turn.press(board, "Roll")
        await asyncio.sleep(0.05)
        if any(board.button("Roll") != decision for board, decision in pressed):
            return
    raise TimeoutError("no press played after the restart")
