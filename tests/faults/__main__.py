"""`python -m tests.faults --seeds 2000` runs the simulation; `--replay SEED` tells one seed's story."""

import argparse
import sys
import time
from collections import Counter

from .simulation.evening import simulate


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="how many to run")
    parser.add_argument("--first", type=int, default=0, help="the seed to begin with")
    parser.add_argument("--replay", type=int, metavar="SEED", help="print all that happens in one seed")
    arguments = parser.parse_args()
    if arguments.replay is None:
        return run(range(arguments.first, arguments.first + arguments.seeds))
    outcome = simulate(arguments.replay)
    print(*outcome.story, outcome if outcome.broken else "The promise held.", sep="\n")
    return bool(outcome.broken)


def run(seeds):
    faults, tally, failed, began = Counter(), Counter(), 0, time.perf_counter()
    for seed in seeds:
        try:
            outcome = simulate(seed)
        except BaseException as error:
            error.add_note(f"This was seed {seed}.")
            raise
        faults += outcome.faults
        tally += outcome.tally
        if outcome.broken:
            failed += 1
            print(outcome, flush=True)
    for kind, count in [*sorted(faults.items()), ("faults in all", faults.total()), *tally.items()]:
        print(f"{count:9,} {kind}")
    seconds = f"{time.perf_counter() - began:.0f} s ({time.process_time():.0f} s of CPU)"
    print(f"{len(seeds):,} seeds in {seconds}: {failed or 'none'} broke the promise.")
    return bool(failed)


sys.exit(main())
