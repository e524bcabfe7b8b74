"""Bringing a long history of release 1's up to date."""

import asyncio
import json
import re
import tempfile
import time
from contextlib import aclosing, suppress
from functools import partial
from itertools import pairwise
from pathlib import Path

from sqlalchemy import func, select, text

from bot.history.periods import MONTH
from bot.settings import read_database_url
from bot.store import schema
from bot.store.database import Database
from tests.store import release_1

from .measures import Figure, measure
from .stage import scratch_database
from .standings import MATCHES, NOW, RESULTS, SEATS, SEATS_OF_MATCHES, players_with

_THROW = {"type": "thrown", "throws": [{"round": 1, "seat": 0, "why": "turn", "dice": [1, 2, 3, 4, 6]}]}
_ROUND = {"type": "round", "verdict": {"winners": [0], "losers": []}, "seats": [0, 1, 2, 3]}
_LOG = [*[[_THROW]] * (SEATS - 1), [_THROW, _ROUND | {"scores": [{"best_hand": 9}] * SEATS}]]


@measure
async def migration(database):
    """Migrating release 1's database, with a log row for each result, after a first try was killed"""
    figures = []
    for results in (RESULTS // 10, RESULTS):
        with tempfile.TemporaryDirectory() as folder:
            async with scratch_database(database, Path(folder)) as address:
                await release_1.create(url := read_database_url(address), partial(_fill, results))
                figures += await _figures(url, results)
    return figures


def _fill(results, connection):
    count = results // SEATS
    evening = {"column": "evening_began_at", "evening": NOW - MONTH}
    connection.execute(text(MATCHES.format(matches=count, apart=MONTH // count, **evening)))
    # Aces played to lose has no winner, and survivors for an earlier migration to find.
    connection.execute(text(SEATS_OF_MATCHES))
    connection.execute(text("UPDATE seats SET wins = 0 WHERE game = 'aces'"))
    connection.execute(text(players_with("matches", "wins", "round_wins", "lives_lost")))
    for version, entries in enumerate(_LOG):
        rows = text(f"INSERT INTO log SELECT id, {version}, CAST(:entries AS TEXT) FROM matches")
        connection.execute(rows, {"entries": json.dumps(entries, separators=(",", ":"))})


async def _figures(url, results):
    await (await release_1.migrating(url, "Counting stars")).communicate()
    times, process = [time.perf_counter()], await release_1.migrating(url)
    peak = asyncio.create_task(_peak_mib(process))
    async for _ in process.stdout:
        times.append(time.perf_counter())
    assert await process.wait() == 0
    times.append(time.perf_counter())
    async with aclosing(Database(url, patient=True)) as opened:
        [(kept, stars)] = await opened.read(select(func.count(), func.sum(schema.seats.c.stars)))
    assert stars
    return [
        Figure("seat results kept", kept, at_least=results),
        Figure("  time", times[-1] - times[0], "s"),
        Figure("  longest wait for a line of progress", max(b - a for a, b in pairwise(times)), "s"),
        Figure("  peak memory", await peak, "MiB", under=120),
    ]


async def _peak_mib(process):
    peak = 0
    while process.returncode is None:
        with suppress(OSError, TypeError):  # It has just ended.
            peak = int(re.search(r"VmHWM:\s*(\d+)", _status_of(process.pid))[1]) / 1024
        await asyncio.sleep(0.1)
    return peak


def _status_of(pid):
    return Path(f"/proc/{pid}/status").read_text()
