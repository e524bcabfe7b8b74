"""What a press costs, beside a bot that does nothing."""

import asyncio
import time
from pathlib import Path

from bot.demo.loopback.bodies import ACTION_ROW, BUTTON, COMPONENTS_V2, TEXT_DISPLAY
from bot.games.catalog import GAMES
from bot.tables.match import DOUBLE_TAP
from tests.loopback.players import HOLD_REACTIONS

from .measures import Figure, measure
from .stage import LONG_MATCHES, board_ready, chosen_games, open_tables, running_bot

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
            players.channel.post(players.world.bot, FLOOR_FIRST_BOARD, {})
        for key in chosen_games():
            floor_ms, bot_ms = await _milliseconds_a_press(database, key, floor, floor_groups)
            target = 1.5 if key == "aces" and not database else None  # It is set for SQLite.
            yield Figure(f"{key}: against the floor", bot_ms / floor_ms, "times", at_most=target)
            yield Figure("  Dice Night", bot_ms, "ms")
            yield Figure("  the floor", floor_ms, "ms")


async def _milliseconds_a_press(database, key, floor, floor_groups):
    async with running_bot(database, TABLES, rate_limited=False, command=UNPACED_BOT) as (bot, groups):
        await open_tables(groups, key, **LONG_MATCHES[key])
        await asyncio.gather(*(board_ready(players, GAMES[key]) for players in groups))
        thrown_at = {}

        async def play(players, rerolls):
            for _ in range(PRESSES_IN_A_BURST):
                await players.next_up()
                await _press(players, rerolls, thrown_at)

        async def burst():
            # The sides alternate, so that a change in the machine's pace falls on both.
            await asyncio.gather(*(play(players, rerolls=False) for players in floor_groups))
            await asyncio.gather(*(play(players, GAMES[key].rerolls) for players in groups))

        await burst()
        floor_before, bot_before = floor.cpu_seconds, bot.cpu_seconds
        for _ in range(BURSTS):
            await burst()
        presses = TABLES * BURSTS * PRESSES_IN_A_BURST
        spent = floor.cpu_seconds - floor_before, bot.cpu_seconds - bot_before
    return [seconds * 1000 / presses for seconds in spent]


async def _press(players, rerolls, thrown_at):
    """One random control, and never so soon after a throw that it is refused as a double tap."""
    control, member = players.choose(), players.on_turn
    if control.word in HOLD_REACTIONS:
        await players.hold(control.word)
        return
    is_throw = rerolls and control.word in ("Roll", "Throw")
    if is_throw and (earlier := thrown_at.get(players)) and earlier[0] is member:
        await asyncio.sleep(earlier[1] + DOUBLE_TAP / 1000 - time.time())
    await players.make(control)
    if is_throw:
        thrown_at[players] = member, time.time()
