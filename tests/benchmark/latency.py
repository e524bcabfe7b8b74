"""How soon a press is answered under a steady load."""

import asyncio
import time

from bot.demo.loopback.interactions import ANSWER_SECONDS, UPDATE

from .measures import Figure, measure, percentile
from .stage import LONG_EVENING, open_tables, running_bot

TABLES = 1000
SECONDS_BETWEEN_PRESSES = 5
SECONDS_MEASURED = 30


@measure
async def latency(database):
    """1,000 Aces tables, each pressing every 5 s, under Discord's rate limits"""
    presses, tasks = [], []

    async def keep_pressing(players):
        # On its own beat whether or not the bot keeps up, so that a stall cannot hide by thinning the load.
        await asyncio.sleep(players.random.uniform(0, SECONDS_BETWEEN_PRESSES))
        while True:
            if member := players.on_turn:
                presses.append(member.press(players.board, "Roll"))
            await asyncio.sleep(SECONDS_BETWEEN_PRESSES)

    def begin(players):
        tasks.append(asyncio.create_task(keep_pressing(players)))

    async with running_bot(database, TABLES) as (bot, groups):
        await open_tables(groups, "aces", begin, **LONG_EVENING)
        return await answers_under(bot, tasks, presses)


async def answers_under(bot, tasks, presses):
    """The figures for a load that the tasks keep up, adding to `presses`. It stops them."""
    await asyncio.sleep(SECONDS_BETWEEN_PRESSES)
    began, cpu_before = time.time(), bot.cpu_seconds
    lags = await own_lags(began + SECONDS_MEASURED)
    cpu_share = (bot.cpu_seconds - cpu_before) / SECONDS_MEASURED
    for task in tasks:
        task.cancel()
    await asyncio.sleep(ANSWER_SECONDS)

    measured = [press for press in presses if press.sent_at >= began]
    waits = [press.latency * 1000 for press in measured if press.answered]
    return [
        Figure("presses a second", len(measured) / SECONDS_MEASURED),
        Figure("answered with the new board", sum(press.answer_type == UPDATE for press in measured)),
        Figure("answered in another way", sum(press.answer_type not in (UPDATE, None) for press in measured)),
        Figure("late or unanswered", len(measured) - len(waits), at_most=0),
        Figure("median answer", percentile(waits, 50), "ms"),
        Figure("p99 answer", percentile(waits, 99), "ms", under=50),
        Figure("slowest answer", max(waits), "ms"),
        Figure("share of one core", cpu_share * 100, "%"),
        Figure("p99 lag of the benchmark's own timers", percentile(lags, 99) * 1000, "ms"),
    ]


async def own_lags(deadline):
    """How late this process wakes. On a busy machine, that much of each answer's time is not the bot's."""
    nap, lags = 0.02, []
    while (now := time.time()) < deadline:
        await asyncio.sleep(nap)
        lags.append(time.time() - now - nap)
    return lags
