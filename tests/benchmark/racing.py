"""What a race costs: CPU for a press, calls for its scoreboard, and the wait for an answer."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from itertools import repeat

from bot.games.catalog import GAMES
from tests.loopback.thumbs import THUMB

from .cpu import UNPACED_BOT, press_at_a_table
from .field import Field
from .latency import answers_under
from .measures import Figure, measure
from .stage import LONG_MATCHES, board_ready, chosen_games, open_tables, running_bot

FULL_RACE = 50
PRESSERS = 200  # On each side of the comparison.
BURSTS = 14  # Few enough that hardly a sheet of Yacht is finished.
SECONDS_BETWEEN_PRESSES = 3
RACES = 20
SECONDS_COUNTED, SECONDS_BETWEEN_CHAT = 75, 2


def racing_games():
    return [key for key in chosen_games() if GAMES[key].solo]


def _long_race(key):
    return LONG_MATCHES[key] | {"minutes": 60}


@measure
async def race_cpu(database):
    """CPU a press in races of 50, beside races of 2 and tables that take turns"""
    for key in racing_games():
        large, small, by_turns = await _milliseconds_a_press(database, key)
        yield Figure(f"{key}: a race of 50 against a race of 2", large / small, "times", at_most=1.3)
        yield Figure("  against turn by turn", large / by_turns, "times", at_most=1)
        yield Figure("  a race of 50", large, "ms")
        yield Figure("  a race of 2", small, "ms")
        yield Figure("  turn by turn", by_turns, "ms")


async def _milliseconds_a_press(database, key):
    async with AsyncExitStack() as stack:
        sides = [await racers(stack, database, key, seats) for seats in (FULL_RACE, 2)]
        return await milliseconds_side_by_side([*sides, await turn_takers(stack, database, key)])


def unpaced_bot(database, tables, **options):
    return running_bot(database, tables, rate_limited=False, command=UNPACED_BOT, **options)


async def racers(stack, database, key, seats):
    """A side of the comparison: a process, and an endless supply of those who press in its next burst."""
    bot, fields = await stack.enter_async_context(
        unpaced_bot(database, PRESSERS // seats, seats=seats, kind=Field)
    )
    await open_tables(fields, key, **_long_race(key))
    return bot, repeat([partial(each.press_in_a_burst, one) for each in fields for one in each.members])


async def turn_takers(stack, database, key):
    bot, groups = await stack.enter_async_context(unpaced_bot(database, PRESSERS))
    await open_tables(groups, key, **LONG_MATCHES[key])
    await asyncio.gather(*(board_ready(players, GAMES[key]) for players in groups))
    return bot, repeat([partial(press_at_a_table, players) for players in groups])


async def milliseconds_side_by_side(sides, bursts=BURSTS):
    presses = Counter()

    async def burst():
        # The sides alternate, so that a change in the machine's pace falls on all of them.
        for bot, pressers in sides:
            await asyncio.sleep(THUMB / 2)
            presses[bot] += sum(await asyncio.gather(*(press() for press in next(pressers))))

    await burst()
    presses.clear()
    before = {bot: bot.cpu_seconds for bot, _ in sides}
    for _ in range(bursts):
        await burst()
    return [(bot.cpu_seconds - seconds) * 1000 / presses[bot] for bot, seconds in before.items()]


@measure
async def race_calls(database):
    """Rate-limited calls in races of 50 who each press every 3 s, in a quiet channel and a chatty one"""
    cases = [(key, is_chatty) for key in racing_games() for is_chatty in (False, True)]
    async with running_bot(database, len(cases), seats=FULL_RACE, kind=Field) as (_, fields):
        counts = await asyncio.gather(*map(_calls_in_the_busiest_minute, fields, cases))
        refused = sum(call.status == 429 for call in fields[0].world.calls)
    figures = [
        Figure(f"{key}, {'chatty' if is_chatty else 'quiet'}: in the busiest minute", count, at_most=25)
        for (key, is_chatty), count in zip(cases, counts, strict=True)
    ]
    return [*figures, Figure("calls that got a 429", refused, at_most=0)]


async def _calls_in_the_busiest_minute(field, case):
    key, is_chatty = case
    await open_tables([field], key, **_long_race(key))
    # One never throws, so that the ping is counted too.
    tasks = field.keep_pressing(field.members[:-1], SECONDS_BETWEEN_PRESSES, [])
    deadline = time.time() + SECONDS_COUNTED
    while time.time() < deadline:
        await asyncio.sleep(SECONDS_BETWEEN_CHAT)
        if is_chatty:
            field.random.choice(field.members).say(field.channel)
    for task in tasks:
        task.cancel()
    times = [
        each.at for each in field.world.calls if each.uses_bot_token and each.channel_id == field.channel.id
    ]
    return max(sum(first <= at < first + 60 for at in times) for first in times)


@measure
async def race_latency(database):
    """20 races of 50 who each press every 3 s, under Discord's rate limits"""
    presses, keys = [], racing_games()
    async with running_bot(database, RACES, seats=FULL_RACE, kind=Field) as (bot, fields):
        for at, key in enumerate(keys):
            await open_tables(fields[at :: len(keys)], key, **_long_race(key))
        tasks = [
            task
            for each in fields
            for task in each.keep_pressing(each.members, SECONDS_BETWEEN_PRESSES, presses)
        ]
        return await answers_under(bot, tasks, presses)
