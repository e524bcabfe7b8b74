"""Looking back over a long history of evenings and seasons."""

import tempfile
from contextlib import aclosing
from functools import partial
from pathlib import Path

from sqlalchemy import insert, text

from bot.chat.commands.evening import EVENINGS_A_PAGE, MOST_WINNERS, SEASONS_A_PAGE
from bot.durations import DAY
from bot.history import champions
from bot.history.periods import MONTH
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
    held = [
        {"id": n, "guild_id": GUILD, "channel_id": GUILD, "began_at": NOW - MONTH + n * MONTH // EVENINGS}
        for n in range(1, EVENINGS + 1)
    ]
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
        insert(schema.evenings).values(held),
        text(f"UPDATE matches SET evening_id = (number + 9) / 10 WHERE guild_id = {GUILD}"),
        insert(schema.seasons).values(rows),
    )


async def _history(database, skip):
    held = await store.of_server(database, GUILD)
    assert len(held) == EVENINGS
    return await champions.of_evenings(database, held[skip:][:EVENINGS_A_PAGE])


async def _champions(database):
    await leaders.of_seasons(database, GUILD, await seasons.so_far(database, GUILD))
    return await champions.most_evenings_won(database, GUILD, NOW + DAY, MOST_WINNERS)
