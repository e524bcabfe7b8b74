"""What a press costs, beside a bot that does nothing."""

from pathlib import Path

from bot.demo.loopback.bodies import ACTION_ROW, BUTTON, COMPONENTS_V2, TEXT_DISPLAY

from .measures import Figure, measure
from .stage import LONG_EVENING, open_tables, roll, running_bot

TABLES = 200
BURSTS = 12
PRESSES_IN_A_BURST = 3
FLOOR_BOT = (str(Path(__file__).with_name("floor_bot.py")),)
FLOOR_FIRST_BOARD = {
    "flags": COMPONENTS_V2,
    "components": [
        {"type": TEXT_DISPLAY, "content": "▶ Ana"},
        {
            "type": ACTION_ROW,
            "components": [{"type": BUTTON, "style": 1, "label": "Roll", "custom_id": "Roll"}],
        },
    ],
}


@measure
async def cpu(database):
    """CPU a press at 200 busy Aces tables, beside the floor"""
    async with (
        running_bot(None, TABLES, rate_limited=False, command=FLOOR_BOT) as (floor, floor_groups),
        running_bot(database, TABLES, rate_limited=False) as (bot, groups),
    ):
        for players in floor_groups:
            players.channel.post(players.world.bot, FLOOR_FIRST_BOARD, {})
        await open_tables(groups, "aces", **LONG_EVENING)

        async def burst():
            # The sides alternate, so that a change in the machine's pace falls on both.
            await roll(floor_groups, PRESSES_IN_A_BURST)
            await roll(groups, PRESSES_IN_A_BURST)

        await burst()
        floor_before, bot_before = floor.cpu_seconds, bot.cpu_seconds
        for _ in range(BURSTS):
            await burst()
        presses = TABLES * BURSTS * PRESSES_IN_A_BURST
        floor_ms = (floor.cpu_seconds - floor_before) * 1000 / presses
        bot_ms = (bot.cpu_seconds - bot_before) * 1000 / presses

    target = None if database else 1.5  # It is set for SQLite.
    return [
        Figure("presses on each side", presses),
        Figure("the floor", floor_ms, "ms"),
        Figure("Dice Night", bot_ms, "ms"),
        Figure("Dice Night against the floor", bot_ms / floor_ms, "times", at_most=target),
    ]
