"""Standings and statistics over a long history, and what they cost the moves made meanwhile."""

import asyncio
import tempfile
import time
from contextlib import aclosing
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from sqlalchemy import insert, text, true

from bot.chat.commands.standings import PAGE_SIZE
from bot.chat.pages import standings as pages
from bot.chat.pages.stats import stats as stats_page
from bot.daily.calendar import USUAL_ZONE, date_at
from bot.games.page import KEYCAPS, Look
from bot.history import periods
from bot.history.books import keep_books
from bot.history.careers import career_of
from bot.history.periods import MONTH
from bot.pictures.luck import draw_luck, expected_range
from bot.settings import read_database_url
from bot.store import schema
from bot.store.database import Database
from bot.store.live.writer import Save, Writer
from bot.store.operating.migrate import migrate
from bot.store.results import careers, counting, evenings, tallies
from bot.store.results import standings as store

from .measures import Figure, measure, percentile
from .stage import scratch_database

TARGET_MS = 50
RESULTS = 1_000_000
PAGE_TARGETS_MS = {RESULTS // 10: 50, RESULTS: 250}
REPEATS = 5
SEATS = 4
ID = 1_300_000_000_000_000_000  # Ids as long as Discord's take as much room in an index.
NOW = 1_800_000_000_000
# By server: three that ask, with a tenth of the results each, then the rest.
PLAYERS = (6, 500, 5000, *[200] * 7)
ASKING = range(3)
SINCE = {"month": NOW - MONTH, "all": 0}

# The hardest history: each server's matches are all in one channel, within the month, and one long evening.
MATCHES = f"""
    INSERT INTO matches (id, guild_id, channel_id, started_at, {{column}}, game, options, manners, salt,
                         ended_at, finished, number)
    WITH RECURSIVE counting(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counting WHERE n + 1 < {{matches}})
    SELECT {ID} + n, {ID} + n % 10, {ID} + n % 10, {NOW - MONTH} + n * {{apart}}, {{evening}},
           CASE WHEN n / 10 % 10 = 0 THEN 'aces' ELSE 'pokerdice' END, '{{{{}}}}', '{{{{}}}}', '1',
           {NOW - MONTH} + (n + 1) * {{apart}}, TRUE, n / 10 + 1
    FROM (SELECT CAST(n AS BIGINT) AS n FROM counting) AS numbers
"""
SEATS_OF_MATCHES = f"""
    INSERT INTO seats (match_id, seat, guild_id, channel_id, player_id, game, name, lives, points, round_wins,
                       lives_lost, ones, twos, threes, fours, fives, sixes, best_hand, matches, wins, ranked,
                       in_rematch, ended_at)
    SELECT id, seat, guild_id, channel_id, {ID} + (noise + seat) % players, game, 'Somebody', 0, noise % 150,
           (noise + seat) % 3, (noise / 7 + seat) % 2, 5, 4 + noise % 3, 6, 3, 7, 5, noise % 252, 1,
           CASE WHEN noise / 11 % {SEATS} = seat THEN 1 ELSE 0 END, TRUE, TRUE, ended_at
    FROM (SELECT matches.*, CAST(number AS BIGINT) * number * 48271 % 2147483647 AS noise,
                 CASE guild_id - {ID} {" ".join(f"WHEN {at} THEN {size}" for at, size in enumerate(PLAYERS))}
                 END AS players
          FROM matches) AS played
    CROSS JOIN ({" UNION ALL ".join(f"SELECT {seat} AS seat" for seat in range(SEATS))}) AS places
"""
_STARS = f"UPDATE seats SET stars = {SEATS - 1}, ahead_of = {2**SEATS - 1} - (1 << seat) WHERE wins = 1"


def players_with(*counters):
    return f"""
        INSERT INTO players ({", ".join(("guild_id", "player_id", "name", *counters))})
        SELECT {", ".join(("guild_id", "player_id", "'Somebody'", *(f"sum({each})" for each in counters)))}
        FROM seats GROUP BY guild_id, player_id
    """


@measure
async def standings(database):
    """Standings, voids and /stats, with a tenth of all seat results in the asking server"""
    for results, target in PAGE_TARGETS_MS.items():
        with tempfile.TemporaryDirectory() as folder:
            async with scratch_database(database, Path(folder)) as address:
                await fill(url := read_database_url(address), results)
                async with aclosing(Database(url)) as opened:
                    for figure in await _figures(opened, results, target):
                        yield figure


async def fill(url, results):
    await migrate(url)
    count = results // SEATS
    async with aclosing(Database(url, patient=True)) as database:
        async with database.transaction() as connection:
            ids = range(ID, ID + len(PLAYERS))
            rows = [{"id": id, "guild_id": id, "channel_id": id, "began_at": NOW - MONTH} for id in ids]
            await connection.execute(insert(schema.evenings), rows)
            evening = {"column": "evening_id", "evening": f"{ID} + n % 10"}
            await connection.execute(text(MATCHES.format(matches=count, apart=MONTH // count, **evening)))
            await connection.execute(text(SEATS_OF_MATCHES))
            await connection.execute(text(_STARS))
            await connection.execute(text(players_with()))
            await tallies.add(connection, true())
        await database.shed_deleted_data()
        if not database.is_sqlite:
            async with database.snapshot() as connection:
                # What autovacuum would have done long before a history grew this big.
                await connection.execution_options(isolation_level="AUTOCOMMIT")
                await connection.exec_driver_sql("VACUUM ANALYZE")


async def _figures(database, results, page_target):
    figures, reports = [Figure("seat results in the server", results // len(PLAYERS))], []
    for server in ASKING:
        last_page = -(-PLAYERS[server] // PAGE_SIZE)
        choices = product(("evening", *SINCE), (None, "aces", "pokerdice"), {1, last_page})
        asked = [partial(_page, database, ID + server, *choice) for choice in choices]
        stats = partial(_stats, database, ID + server)
        voids = [partial(_correct, database, server, voided) for voided in (True, False)]
        for label, timed, target in (
            ("slowest page", asked, page_target),
            ("void or restore", voids, TARGET_MS),
            ("/stats member: with chart", [stats], None),
        ):
            waits, cpu = await _milliseconds(timed)
            figures.append(Figure(f"  {PLAYERS[server]:,} players: {label}", max(waits), "ms", under=target))
            if database.is_sqlite:
                figures.append(Figure("    CPU time", max(cpu), "ms"))
        reports += [*asked, stats]
    quiet = await _commits_during(database, 1, asyncio.sleep(2))
    busy = await _commits_during(database, 2, _one_after_another(reports))
    return [
        *figures,
        Figure("  a move's commit alone, median", median(quiet), "ms"),
        Figure("  a move's commit alone, p99", percentile(quiet, 99), "ms"),
        Figure("  a move's commit meanwhile, median", median(busy), "ms"),
        Figure("  a move's commit meanwhile, p99", percentile(busy, 99), "ms", under=TARGET_MS),
    ]


async def _page(database, guild, period, game, number):
    if period == "evening":
        scope = periods.evening(await evenings.latest(database, guild))
    else:
        scope = periods.all_time(guild)._replace(since=SINCE[period])
    positions = range((number - 1) * PAGE_SIZE + 1, number * PAGE_SIZE + 1)
    rows = await store.standings(database, scope._replace(game=game), positions, asker=ID)
    return pages.standings("", "", rows, None, ID, ())


async def _correct(database, server, voided):
    assert await counting.set_voided(database, ID + server, ID + server, voided)


async def _stats(database, guild):
    numbers = await career_of(database, guild, ID)
    assert numbers.ranked.matches
    expected = await asyncio.to_thread(expected_range, sum(numbers.faces))
    _, chart = await asyncio.gather(
        careers.head_to_head(database, guild, ID + 1, ID), asyncio.to_thread(draw_luck, numbers.faces)
    )
    return stats_page("Somebody", numbers, expected, Look(pictures=KEYCAPS), date_at(NOW, USUAL_ZONE)), chart


async def _milliseconds(reports):
    """Each report's median wait and CPU time. They take turns, so a slow spell of the machine is shared."""
    waits, cpu = [[] for _ in reports], [[] for _ in reports]
    for _, (number, report) in product(range(REPEATS), enumerate(reports)):
        began, cpu_before = time.perf_counter(), time.process_time()
        await report()
        waits[number].append((time.perf_counter() - began) * 1000)
        cpu[number].append((time.process_time() - cpu_before) * 1000)
    return list(map(median, waits)), list(map(median, cpu))


async def _one_after_another(reports):
    for report in reports:
        await report()


async def _commits_during(database, table, work):
    """How long each durable save of a table took, for as long as the work went on."""
    writer, task, times = Writer(database, keep_books), asyncio.create_task(work), []
    while not task.done():
        began = time.perf_counter()
        await writer.save(Save(table, ID, table, "aces", len(times) + 1, "x" * 1000))
        times.append((time.perf_counter() - began) * 1000)
        await asyncio.sleep(0.005)
    await task
    return times
