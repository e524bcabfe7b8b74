"""`python -m tests.faults --seeds 2000` runs the simulation; `--replay SEED` tells one seed's story."""

import argparse
import asyncio
import gc
import os
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from multiprocessing import get_context

from bot.settings import read_database_url
from bot.store.operating.migrate import migrate
from tests.faults.rig.postgres import scratch_database
from tests.thrift import statements_compiled_once

from .evening import Outcome, simulate

SEEDS_BETWEEN_REPORTS = 100


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="how many to run")
    parser.add_argument("--first", type=int, default=0, help="the seed to begin with")
    parser.add_argument("--step", type=int, default=1, help="`--first 4 --step 5` gives those with a daily")
    parser.add_argument("--replay", type=int, metavar="SEED", help="print all that happens in one seed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many to run at once")
    parser.add_argument(
        "--database", metavar="URL", help="a PostgreSQL server for scratch databases, over TCP"
    )
    arguments = parser.parse_args()
    with ExitStack() as stack:
        template = arguments.database and stack.enter_context(scratch_database(arguments.database))
        if template:
            asyncio.run(migrate(read_database_url(template)))
        play = partial(play_seed, arguments.database, template)
        if arguments.replay is None:
            end = arguments.first + arguments.seeds * arguments.step
            return run(play, range(arguments.first, end, arguments.step), arguments.jobs)
        outcome = play(arguments.replay, with_story=True)
    print(*outcome.story, outcome if outcome.broken else "The promise held.", sep="\n")
    return bool(outcome.broken)


def prepare_worker():
    statements_compiled_once().start()
    gc.freeze()
    gc.set_threshold(50_000)


def play_seed(server, template, seed, with_story=False):
    try:
        with ExitStack() as stack:
            url = server and stack.enter_context(scratch_database(server, template))
            return simulate(seed, url, with_story)
    except Exception:  # One seed must not end a long run.
        return Outcome(seed, [traceback.format_exc()], Counter(), Counter(), [], bool(server))


def run(play, seeds, jobs):
    faults, tally, failed, began = Counter(), Counter(), 0, time.perf_counter()
    with ProcessPoolExecutor(jobs, get_context("spawn"), prepare_worker) as workers:
        for done, outcome in enumerate(workers.map(play, seeds), 1):
            faults += outcome.faults
            tally += outcome.tally
            if outcome.broken:
                failed += 1
                print(outcome, flush=True)
            if done % SEEDS_BETWEEN_REPORTS == 0:
                print(f"{done:,} seeds, {failed} broken, {time.perf_counter() - began:.0f} s", flush=True)
    for kind, count in [*sorted(faults.items()), ("faults in all", faults.total()), *sorted(tally.items())]:
        print(f"{count:9,} {kind}")
    seconds = f"{time.perf_counter() - began:.0f} s ({sum(os.times()[:4]):.0f} s of CPU)"
    print(f"{len(seeds):,} seeds in {seconds}: {failed or 'none'} broke the promise.")
    return bool(failed)
