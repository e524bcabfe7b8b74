"""What a press costs, beside a bot that does nothing."""

import asyncio
from collections import Counter
from pathlib import Path

from bot.demo.loopback.bodies import ACTION_ROW, BUTTON, COMPONENTS_V2, TEXT_DISPLAY
from bot.games.catalog import GAMES
from tests.loopback.players import HOLD_REACTIONS
from tests.loopback.thumbs import THUMB

from .measures import Figure, measure
from .stage import LONG_MATCHES, board_ready, chosen_games, open_tables, running_bot

TARGETS = {"aces": 1.5, "pokerdice": 2.25, "mia": 2.0, "liarsdice": 2.0, "yacht": 2.0}  # On SQLite.
TABLES = 200
BURSTS = 10
PRESSES_IN_A_BURST = 3
FLOOR_BOT = (str(Path(__file__).with_name("floor_bot.py")),)
UNPACED_BOT = (str(Path(__file__).with_name("unpaced_bot.py")),)
FLOOR_FIRST_BOARD = {
    "flags": COMPONENTS_V2,
    "components": [
        {"type": TEXT_DISPLAY, "content": "▶ Ana"},
        {
            "type": ACTION_ROW,
            "components": [
                {"type": BUTTON, "style": 1, "label": "Roll", "custom_id": "d1:play:1:0:roll"},
                {"type": BUTTON, "style": 1, "label": "Join", "custom_id": "Join"},
            ],
        },
    ],
}


@measure
async def cpu(database):
    """CPU a press at 200 busy tables of each game, beside the floor"""
    async with running_bot(None, TABLES, rate_limited=False, command=FLOOR_BOT) as (floor, floor_groups):
        for players in floor_groups:
            players.thumbs.note = lambda member, label: None  # The floor knows no slips.
            players.channel.post(players.world.bot, FLOOR_FIRST_BOARD, {})
        for key in chosen_games():
            floor_ms, bot_ms = await _milliseconds_a_press(database, key, floor, floor_groups)
            target = None if database else TARGETS[key]
            yield Figure(f"{key}: against the floor", bot_ms / floor_ms, "times", at_most=target)
            yield Figure("  Dice Night", bot_ms, "ms")
            yield Figure("  the floor", floor_ms, "ms")


async def _milliseconds_a_press(database, key, floor, floor_groups):
    async with running_bot(database, TABLES, rate_limited=False, command=UNPACED_BOT) as (bot, groups):
        await open_tables(groups, key, **LONG_MATCHES[key])
        await asyncio.gather(*(board_ready(players, GAMES[key]) for players in groups))
        presses = Counter()

        async def burst():
            # The sides alternate, so that a change in the machine's pace falls on both.
            for side, tables in ((floor, floor_groups), (bot, groups)):
                await asyncio.sleep(THUMB / 2)
                presses[side] += sum(await asyncio.gather(*map(press_at_a_table, tables)))

        await burst()
        presses.clear()
        before = {side: side.cpu_seconds for side in (floor, bot)}
        for _ in range(BURSTS):
            await burst()
        return [(side.cpu_seconds - seconds) * 1000 / presses[side] for side, seconds in before.items()]


async def press_at_a_table(players):
    """One table's part in a burst. Gives the number of presses."""
    for made in range(PRESSES_IN_A_BURST):
        member, control = await players.next_up(), players.choose()
        if players.thumbs.wait_before(member, control.label):
            return made  # Waiting for a thumb would leave the bot idle.
        await (players.hold(control.word) if control.word in HOLD_REACTIONS else players.make(control))
    return PRESSES_IN_A_BURST
