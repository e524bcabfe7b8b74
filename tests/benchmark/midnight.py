"""Many servers with an open daily: what they take to hold, and the midnight that they all share."""

import asyncio
import time

from bot.durations import DAY, SECOND
from tests.loopback.waiting import answer_to, until

from .measures import Figure, measure
from .stage import LONG_EVENING, OPENING_AT_ONCE, open_tables, running_bot

SERVERS, HAND_PLAYED = 2000, 3
SECONDS_BEFORE, SECONDS_TO_THINK, SECONDS_TO_SETTLE = 5, 0.7, 3


@measure
async def midnight(database):
    """2,000 servers with an open daily, and their midnight beside 3 tables, under Discord's rate limits"""
    async with running_bot(database, SERVERS) as (bot, groups):
        world, tables = groups[0].world, groups[-HAND_PLAYED:]
        _set_clock(world, to=12 * 3600)  # Or the real midnight might come first.
        await open_tables(tables, "aces", clock=0, **LONG_EVENING)
        await asyncio.sleep(SECONDS_TO_SETTLE)
        with_none, slots = bot.resident_mib, asyncio.Semaphore(OPENING_AT_ONCE)
        scoreboards = await asyncio.gather(*(_open_a_day(players, slots) for players in groups))
        await asyncio.sleep(SECONDS_TO_SETTLE)
        with_all = bot.resident_mib

        struck_at = _set_clock(world, to=-SECONDS_BEFORE) + SECONDS_BEFORE
        known, waits, still_open = len(world.calls), [], set(scoreboards)
        world.watchers.append(
            lambda _, message: (
                message in still_open and message.button("Record") and still_open.remove(message)
            )
        )
        playing = [asyncio.create_task(_play(players, still_open, waits)) for players in tables]
        await until(lambda: not still_open, "every scoreboard's final form", seconds=600)
        taken = world.clock() - struck_at
        await asyncio.gather(*playing)
        afterwards = bot.resident_mib

    limited = [call for call in world.calls[known:] if call.uses_bot_token]
    refused = sum(call.status == 429 for call in limited)
    return [
        Figure("memory above that with no daily", with_all - with_none, "MiB", under=20),
        Figure("  with none", with_none, "MiB"),
        Figure("  above that, after midnight", afterwards - with_none, "MiB"),
        Figure("rate-limited calls at midnight", len(limited)),
        Figure("answered with 429", 100 * refused / len(limited), "%", under=1),
        Figure("from midnight to the last final scoreboard", taken, "s"),
        Figure("presses at the tables meanwhile", len(waits)),
        Figure("longest wait for one, with any new board", max(waits), "s", under=1),
    ]


def _set_clock(world, to):
    """Put Discord's clock forward to so many seconds from midnight UTC. The bot follows at its next event."""
    ahead = world.clock() - time.time() + (to - world.clock()) % (DAY / SECOND)
    world.clock = lambda: time.time() + ahead
    return world.clock()


async def _open_a_day(players, slots):
    async with slots:
        await players.rest(players.host)
        await answer_to(players.host.press(await players.command("daily"), "Roll"))
        return await players.until(lambda: players.newest("Play"), "the scoreboard", seconds=120)


async def _play(players, still_open, waits):
    while still_open and await players.next_up():
        press = await players.move()
        await players.next_up()
        waits.append(players.world.clock() - press.sent_at)
        await asyncio.sleep(SECONDS_TO_THINK)
