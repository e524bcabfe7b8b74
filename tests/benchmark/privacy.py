"""Exporting and erasing a long history, and what that costs the tables that play meanwhile."""

import asyncio
import gc
import os
import tempfile
import time
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from bot.demo.loopback.channels import Channel
from bot.demo.loopback.people import Member
from bot.demo.loopback.permissions import EVERYDAY, Permission
from bot.demo.loopback.server import Server
from bot.settings import read_database_url
from bot.store.database import Database
from bot.store.operating.migrate import migrate
from tests.loopback.players import Players
from tests.loopback.process import Process
from tests.loopback.thumbs import THUMB
from tests.loopback.waiting import until
from tests.store import long_history
from tests.thrift import add_dice_emoji

from .measures import Figure, measure, percentile
from .stage import LONG_EVENING, open_tables, scratch_database

RESULTS = int(os.environ.get("RESULTS", 250_000))
TARGET_MIB = TARGET_MS = 50
PATIENCE = 14 * 60  # Seconds, after which no answer could be given.
BYSTANDING_TABLES = 8  # One alone can press only twice a second, and would miss a short stall.
SETTINGS = {"THROWAWAY_DATABASE": "on", "DAILY_BACKUPS": "off"}  # A backup would be measured too.


class Stage(NamedTuple):
    bot: Process
    channel: Channel  # In the server that has the history.
    veteran: Member  # Who played in all of it, and manages the server.
    bystanders: list[Players]  # In other servers.


@measure
async def privacy(database):
    """Exports and erasures of 250,000 results (or RESULTS), while other tables press"""
    # Each has a process of its own, or it would use the memory that the one before it had freed.
    async with _long_history(database, RESULTS, seats=2) as stage:
        for figure in await _cost(f"/privacy export of {RESULTS:,} results", stage, _export("privacy")):
            yield figure
        for figure in await _cost(f"/privacy forget of {RESULTS:,} results", stage, _erase("privacy forget")):
            yield figure
    async with _long_history(database, RESULTS // 4, seats=4) as stage:
        for figure in await _cost(f"/settings export of {RESULTS:,} seats", stage, _export("settings")):
            yield figure
        for figure in await _cost(f"/settings erase of {RESULTS:,} seats", stage, _erase("settings erase")):
            yield figure
    async with _long_history(database, RESULTS, seats=4) as stage:
        for figure in await _cost(f"/settings export of {RESULTS * 4:,} seats", stage, _export("settings")):
            yield figure


@asynccontextmanager
async def _long_history(database, matches, seats):
    with tempfile.TemporaryDirectory() as folder:
        async with (
            scratch_database(database, Path(folder)) as url,
            Server(rate_limited=False) as server,
            Process(server, Path(folder), DATABASE_URL=url, **SETTINGS) as bot,
        ):
            world = server.world
            add_dice_emoji(world)
            channel, veteran = (
                world.add_channel(),
                world.add_member("Vera", EVERYDAY | Permission.MANAGE_GUILD),
            )
            await _fill(url, channel.guild.id, channel.id, veteran.id, matches, seats)

            bystanders = [Players(world.add_channel(), 4, seed) for seed in range(BYSTANDING_TABLES)]
            yield Stage(bot, channel, veteran, bystanders)
            assert not world.problems, world.problems


async def _fill(address, *history):
    await migrate(url := read_database_url(address))
    async with aclosing(Database(url, patient=True)) as database:
        await long_history.fill(database, *history)
        await database.shed_deleted_data()
        if not database.is_sqlite:
            async with database.snapshot() as connection:
                await connection.execution_options(isolation_level="AUTOCOMMIT")
                await connection.exec_driver_sql("VACUUM ANALYZE")


def _export(group):
    async def export(stage):
        command = stage.veteran.command(stage.channel, f"{group} export")
        reply = await until(lambda: command.reply, "the export", channel=stage.channel, seconds=PATIENCE)
        assert reply.files or "larger than Discord takes" in reply.text, reply
        return "sent" if reply.files else "refused as too large"

    return export


def _erase(words):
    async def erase(stage):
        command = stage.veteran.command(stage.channel, words)
        question = await until(lambda: command.reply, "the question", channel=stage.channel)
        stage.veteran.press(question, "Confirm")
        await until(lambda: not question.button("Confirm"), "the erasure", seconds=PATIENCE)
        assert "erased" in question.text, question
        return "erased"

    return erase


async def _cost(label, stage, work):
    bot, waits, sizes = stage.bot, [], []
    await bot.start()
    await open_tables([each for each in stage.bystanders if not each.board], "aces", clock=0, **LONG_EVENING)
    gc.disable()  # A collection here would be counted as the bot's latency.
    try:
        async with asyncio.TaskGroup() as meanwhile:
            pressing = [meanwhile.create_task(_keep_pressing(each, waits)) for each in stage.bystanders]
            await until(lambda: len(waits) >= 60, "the first presses")
            at_rest, waits_at_rest, began = bot.resident_mib, waits[20:], time.monotonic()
            watching = meanwhile.create_task(_watch_memory(bot, sizes))
            waits.clear()
            outcome = await work(stage)
            seconds, pressed = time.monotonic() - began, len(waits)
            await until(lambda: len(waits) > pressed + BYSTANDING_TABLES, "the presses that were waiting")
            for task in (*pressing, watching):
                task.cancel()
    finally:
        gc.enable()
    await bot.stop()
    return [
        Figure(label, seconds, f"s, {outcome}"),
        Figure("  peak memory above rest", max(sizes) - at_rest, "MiB", under=TARGET_MIB),
        Figure(f"  longest wait of {len(waits):,} presses", max(waits), "ms", under=TARGET_MS),
        Figure("  p99 wait", percentile(waits, 99), "ms"),
        Figure("  median wait", percentile(waits, 50), "ms"),
        Figure("  longest wait at rest", max(waits_at_rest), "ms"),
    ]


async def _keep_pressing(players, waits):
    await asyncio.sleep(players.random.uniform(0, THUMB))
    while True:
        if not await players.next_up():
            await players.open("aces", clock=0, **LONG_EVENING)
            continue
        waits.append((await players.move()).latency * 1000)
        await asyncio.sleep(THUMB + players.random.uniform(0, 0.2))  # Or the tables would press in step.


async def _watch_memory(bot, sizes):
    while True:
        sizes.append(bot.resident_mib)
        await asyncio.sleep(0.01)
