"""What the Yacht solver costs, and what it scores."""

import time
import tracemalloc
from statistics import fmean, stdev

from bot.games.catalog import GAMES
from bot.games.moves import computer_turn
from bot.games.page import KEYCAPS, Look
from bot.games.yacht import solver
from bot.games.yacht.rules import Options
from tests.games.scripted import seeded_cup

from .measures import Figure, measure, percentile

YACHT, MATCHES = GAMES["yacht"], 2000


@measure
def yacht(database):
    """Yacht's solver over 2,000 seeded games: each turn's first hint, its memory, and the computer's mean"""
    hints, scores = [], []
    for seed in range(MATCHES):
        state = YACHT.start(Options(), 1, cup := seeded_cup(seed))
        while state.winners is None:
            state, began = YACHT.play(state, "roll", cup), time.perf_counter()
            YACHT.hint(state, Look(pictures=KEYCAPS))
            hints.append((time.perf_counter() - began) * 1000)
            state = YACHT.after_round(computer_turn(YACHT, state, cup), (), cup)
        scores.append(state.scores[0].points)
    return [
        Figure("hint, cold", hints[0], "ms", under=200),
        Figure("hint, warm, p99", percentile(hints, 99), "ms", under=5),
        Figure("table and cached plans", _held() / 2**20, "MiB"),
        Figure("mean score", fmean(scores)),
        Figure("its standard error", stdev(scores) / MATCHES**0.5),
    ]


def _held():
    solver.table.cache_clear()
    solver.plan_at.cache_clear()
    tracemalloc.start()
    for filled in range(solver.plan_at.cache_info().maxsize):
        solver.plan_at(solver.Position(0, filled, 0))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held
