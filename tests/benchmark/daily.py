"""What a full daily costs: CPU for a press, and the time to make and check its record."""

import json
import tempfile
import time
from contextlib import AsyncExitStack, aclosing
from functools import partial
from itertools import cycle
from pathlib import Path

from bot.daily.dailies import Dailies
from bot.demo.loopback.bodies import COMPONENTS_V2, TEXT_DISPLAY
from bot.demo.loopback.server import Server
from bot.durations import DAY
from bot.games.catalog import DAILY_GAME
from bot.games.solo import MOST_IN_A_DAILY
from bot.history.books import keep_books
from bot.settings import read_database_url
from bot.store import owed
from bot.store.daily import days
from bot.store.database import Database
from bot.store.operating.migrate import migrate
from bot.store.shards import Shards
from bot.tables.model.players import Player
from bot.tables.running import run_keeper
from bot.tables.running.service import TableService
from bot.tables.steps import runs
from tests.loopback.players import Players
from tests.loopback.process import Process

from .field import Field
from .measures import Figure, measure
from .racing import PRESSERS, milliseconds_side_by_side, racers, turn_takers, unpaced_bot
from .stage import scratch_database

PLACEHOLDER = {"type": TEXT_DISPLAY, "content": "The scoreboard"}


@measure
async def daily_cpu(database):
    """CPU a press in a daily of 1,000, beside races of 2 and tables that take turns"""
    async with AsyncExitStack() as stack:
        sides = [
            await _sheet_holders(stack, database),
            await racers(stack, database, DAILY_GAME.key, 2),
            await turn_takers(stack, database, DAILY_GAME.key),
        ]
        daily, race, by_turns = await milliseconds_side_by_side(sides)
    return [
        Figure("a daily of 1,000 against a race of 2", daily / race, "times", at_most=1.3),
        Figure("  against turn by turn", daily / by_turns, "times", at_most=1),
        Figure("  a daily of 1,000", daily, "ms"),
        Figure("  a race of 2", race, "ms"),
        Figure("  turn by turn", by_turns, "ms"),
    ]


async def _sheet_holders(stack, database):
    """They take turns, so that a burst is as large as on the other sides, and shares as many commits."""
    bot, [field] = await stack.enter_async_context(
        unpaced_bot(database, 1, seats=MOST_IN_A_DAILY, kind=Field)
    )
    await field.take_sheets()
    everyone = [partial(field.press_in_a_burst, member) for member in field.members]
    return bot, cycle(everyone[first : first + PRESSERS] for first in range(0, len(everyone), PRESSERS))


@measure
async def daily_record(database):
    """The record of 1,000 finished sheets, from its button to the end of `dicenight verify`"""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        async with (
            scratch_database(database, folder) as url,
            Server() as server,
            Process(server, folder, DATABASE_URL=url) as bot,
            Process(server, folder, ("dicenight", "verify", "day.json")) as verifier,
        ):
            players = Players(server.world.add_channel(), MOST_IN_A_DAILY)
            await migrate(read_database_url(url))
            async with aclosing(Database(read_database_url(url))) as store:
                await _store_yesterday(store, players)
            await bot.start()
            press = await players.press(players.host, "Record")
            [file] = (await players.until(lambda: press.reply, "the record")).files.values()
            sent = time.time() - press.sent_at
            (folder / "day.json").write_bytes(file)
            began = time.time()
            assert await verifier.run() == 0, verifier.log
            verified = time.time() - began
    assert sum(run["finished"] for run in json.loads(file)["runs"]) == MOST_IN_A_DAILY
    return [
        Figure("the record and its check", sent + verified, "s", under=10),
        Figure("  from the press to the file", sent, "s"),
        Figure("  dicenight verify", verified, "s"),
        Figure("  the file", len(file) / 2**20, "MiB"),
    ]


async def _store_yesterday(store, players):
    """A day that is still open, on which everyone has played as the computer would."""
    world, channel, now = players.world, players.channel, int(time.time() * 1000) - DAY
    service = TableService(store, Shards(), lambda: now, lambda _: None, lambda _: False, keep_books)
    dailies = Dailies(service)
    day = await dailies.today(channel.guild.id, world.new_id())
    for member in players.members:
        debt = owed.redrawing(day.guild_id, day.id, world.new_id(), channel.id)
        await dailies.enter(day, Player(member.id, member.name), debt, always_redraw=False)
        sheet = dailies.sheet(day.guild_id, day.id, member.id)
        await sheet.reload()
        await run_keeper.play(sheet, world.new_id(), partial(_played_out, sheet.course, now), is_shared=False)
    for debt in await owed.debts(store, Shards()):
        await owed.settle(store, debt)
    scoreboard = channel.post(world.bot, {"flags": COMPONENTS_V2, "components": [PLACEHOLDER]}, {})
    await store.write(days.changing(day, message_id=scoreboard.id))
    await service.stop(grace_seconds=1)


def _played_out(course, now, run):
    while not run.is_finished:
        run = runs.play_turn(run, now, course)
    return run
