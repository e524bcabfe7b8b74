"""Looking back over a long history of evenings and seasons."""

import tempfile
from contextlib import aclosing
from functools import partial
from pathlib import Path

from sqlalchemy import insert, text

from bot.chat.commands.evening import EVENINGS_A_PAGE, MOST_WINNERS, SEASONS_A_PAGE
from bot.chat.commands.standings import MONTH
from bot.durations import DAY
from bot.settings import read_database_url
from bot.store import schema
from bot.store.database import Database
from bot.store.results import evenings as store
from bot.store.results import leaders, seasons

from .measures import Figure, measure
from .stage import scratch_database
from .standings import ID, NOW, RESULTS, _milliseconds, fill

GUILD, EVENINGS = ID + 2, 2500  # Of ten matches each, among 5,000 players.


@measure
async def evenings(database):
    """/evening history and champions, with 100,000 results in 2,500 evenings and 7 seasons"""
    with tempfile.TemporaryDirectory() as folder:
        async with scratch_database(database, Path(folder)) as address:
            await fill(url := read_database_url(address), RESULTS)
            async with aclosing(Database(url, patient=True)) as opened:
                await _divide(opened)
                pages = {
                    "history": [partial(_history, opened, skip) for skip in (0, EVENINGS - EVENINGS_A_PAGE)],
                    "champions": [partial(_champions, opened)],
                }
                return [
                    Figure(name, max((await _milliseconds(each))[0]), "ms") for name, each in pages.items()
                ]


async def _divide(database):
    began_at = f"{NOW - MONTH} + (number - 1) / 10 * CAST({MONTH // EVENINGS} AS BIGINT)"
    rows = [
        {
            "guild_id": GUILD,
            "number": n,
            "name": "Season",
            "began_at": NOW - MONTH + n * MONTH // SEASONS_A_PAGE,
        }
        for n in range(1, SEASONS_A_PAGE + 1)
    ]
    await database.write(
        text(f"UPDATE matches SET evening_began_at = {began_at} WHERE guild_id = {GUILD}"),
        insert(schema.seasons).values(rows),
    )


async def _history(database, skip):
    keys, count = await store.past(database, GUILD, NOW + DAY, skip, EVENINGS_A_PAGE)
    assert count == EVENINGS
    return await leaders.of_evenings(database, GUILD, keys)


async def _champions(database):
    await leaders.of_seasons(database, GUILD, await seasons.so_far(database, GUILD))
    return await leaders.evenings_won(database, GUILD, NOW + DAY, MOST_WINNERS)
