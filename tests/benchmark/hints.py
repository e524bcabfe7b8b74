"""How fast the Poker Dice solver answers, and how well it plays."""

import multiprocessing
import random
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from bot.games.holding import solver
from bot.games.page import KEYCAPS, Look
from tests.games.poker_dice.duel import computers_share
from tests.games.poker_dice.positions import POKER, roll, stand_on, started

from .measures import Figure, measure, percentile

PROCESSES = 7
POSITIONS = 2000
ROUNDS = 100_000
RANKINGS = ("standard", "straight-high")


@measure
def hints(database):
    """A Poker Dice hint, and the computer against "keep the commonest face" at two seats"""
    fresh = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, fresh, max_tasks_per_child=1) as processes:
        cold, cold_cpu = zip(*processes.map(_first_of_twelve, ["standard"] * PROCESSES), strict=True)

    for ranking in RANKINGS:
        _first_of_twelve(ranking)
    chance = random.Random(1)
    positions = [_any_position(chance) for _ in range(POSITIONS)]
    unseen, unseen_cpu = zip(*map(_never_seen, positions), strict=True)
    again = [_milliseconds(positions[-1])[0] for _ in range(POSITIONS)]
    share, error = computers_share(ROUNDS, seed=2)
    return [
        Figure("a fresh process's first hint at 12 seats, median", median(cold), "ms", under=200),
        Figure(f"the slowest of {PROCESSES} such", max(cold), "ms", under=200),
        Figure("  CPU time", max(cold_cpu), "ms"),
        Figure("warm, a position not seen before, median", median(unseen), "ms", under=5),
        Figure("warm, a position not seen before, p99", percentile(unseen, 99), "ms", under=5),
        Figure("  CPU time", percentile(unseen_cpu, 99), "ms"),
        Figure("warm, the same position again, median", median(again), "ms", under=5),
        Figure("rounds played", ROUNDS),
        Figure("the computer's share of them", share * 100, "%", at_least=round(50 + 400 * error, 1)),
        Figure("its standard error", error * 100, "%"),
    ]


def _first_of_twelve(ranking):
    """The hardest hint: each of eleven rivals must be solved for, against every hand that could lead."""
    return _milliseconds(roll(started(12, ranking=ranking), "46421"))


def _never_seen(state):
    solver.plan_to_win.cache_clear()
    solver.plan_by_kind.cache_clear()
    return _milliseconds(state)


def _any_position(chance):
    def hand():
        return "".join(chance.choices("123456", k=5))

    custom = {"points": chance.choices(range(1001), k=8)}
    options = chance.choices([{"mode": "wins"}, custom, {"mode": "chicago"}], weights=(6, 3, 1))[0]
    state = started(12, ranking=chance.choice(RANKINGS), **options)
    for _ in range(chance.randrange(12)):
        state = stand_on(state, hand())
    return roll(state, hand())


def _milliseconds(state):
    """The wait for a hint, and its CPU time."""
    began, cpu_before = time.perf_counter(), time.thread_time()
    POKER.hint(state, Look(pictures=KEYCAPS))
    return (time.perf_counter() - began) * 1000, (time.thread_time() - cpu_before) * 1000
