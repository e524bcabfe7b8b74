"""Tables that play themselves want more redraws than Discord allows."""

import asyncio
import time
from itertools import pairwise

from .measures import Figure, measure, percentile
from .stage import LONG_EVENING, open_tables, running_bot

AUTO_TABLES = 300
HUMAN_TABLES = 3
SECONDS_MEASURED = 60
SECONDS_TO_THINK = 0.7


@measure
async def auto(database):
    """300 Aces tables on Auto beside 3 played by hand, under Discord's rate limits"""
    async with running_bot(database, AUTO_TABLES + HUMAN_TABLES) as (bot, groups):
        world, humans, automatic = bot.server.world, groups[:HUMAN_TABLES], groups[HUMAN_TABLES:]
        await open_tables(automatic, "aces", pace="auto", **LONG_EVENING)
        await open_tables(humans, "pokerdice", rounds=20)

        drawn_at = {players.channel: [] for players in automatic}

        def note_redraw(action, message):
            if message.channel in drawn_at and message.button("Roll"):
                drawn_at[message.channel].append(time.time())

        began = time.time()
        world.watchers.append(note_redraw)
        waits = await asyncio.gather(
            *(waits_for_boards(players, began + SECONDS_MEASURED) for players in humans)
        )
        ended = time.time()

    limited = [call for call in world.calls if call.uses_bot_token]
    redraws = [len(times) for times in drawn_at.values()]
    gaps = [
        later - earlier for times in drawn_at.values() for earlier, later in pairwise([began, *times, ended])
    ]
    waits = [wait for table in waits for wait in table]
    median_redraws = percentile(redraws, 50)
    return [
        Figure("bot-token requests a second", sum(call.at >= began for call in limited) / (ended - began)),
        Figure(
            "answered with 429",
            100 * sum(call.status == 429 for call in limited) / len(limited),
            "%",
            under=1,
        ),
        Figure("redraws of the median table", median_redraws),
        Figure("redraws of the least served table", min(redraws), at_least=median_redraws / 2),
        Figure("redraws of the best served table", max(redraws), at_most=median_redraws * 2),
        Figure("median time between redraws", percentile(gaps, 50), "s"),
        Figure("longest time without a redraw", max(gaps), "s"),
        Figure("next boards at the hand-played tables", len(waits)),
        Figure("median wait for one", percentile(waits, 50), "s"),
        Figure("longest wait for one", max(waits), "s", under=1),
    ]


async def waits_for_boards(players, deadline):
    """Play, and time each round's last press to the next round's board."""
    waits = []
    while time.time() < deadline:
        await asyncio.sleep(SECONDS_TO_THINK)
        board = players.board
        press = await players.move("Stand" if board.button("Stand") else "Roll")
        await players.next_up()
        if players.board is not board:
            waits.append(time.time() - press.sent_at)
    return waits
