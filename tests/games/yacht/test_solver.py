"""The solver is exact."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from bot.games.catalog import GAMES
from bot.games.moves import computer_turn, time_out
from bot.games.yacht import build, solver, strategy
from bot.games.yacht.rules import Options
from bot.games.yacht.sheet import Sheet
from tests.games.scripted import seeded_cup
from tests.games.yacht.sheets import with_open

YACHT = GAMES["yacht"]


@cache
def outcomes(dice):
    throws = Counter(tuple(sorted(each)) for each in product(range(1, 7), repeat=dice))
    return [(throw, ways / 6**dice) for throw, ways in throws.items()]


@cache
def brute_force(sheet):
    """The mean final score, by trying every hold and box under the rules alone."""
    if not sheet.open_boxes:
        return sheet.total

    @cache
    def after_keeping(keep, throws):
        return sum(
            chance * holding(tuple(sorted(keep + each)), throws - 1)
            for each, chance in outcomes(5 - len(keep))
        )

    @cache
    def holding(hand, throws):
        if not throws:
            return max(
                brute_force(sheet.filled(box, hand))
                for box in strategy.sheets.choices(hand, sheet.open_boxes)
            )
        return max(after_keeping(keep, throws) for size in range(6) for keep in combinations(hand, size))

    return after_keeping((), 3)


def played_out(seed, play):
    state = YACHT.start(Options(), 1, cup := seeded_cup(seed))
    while state.winners is None:
        state = YACHT.after_round(state, (), cup) if state.verdict else play(YACHT, state, cup)
    return state.scores[0].points, YACHT.given_away(cup.throws, cup.moves)[
        0
    ] if play == time_out or not seed else 0


def test_an_empty_sheet_is_worth_254_5877():
    assert round(solver.to_come(Sheet()), 4) == 254.5877


@pytest.mark.parametrize(
    "sheet",
    [
        with_open("chance"),
        with_open("yacht"),
        with_open("full_house", yacht=50),
        with_open("threes", sixes=30, fives=25),
        with_open("yacht", "large_straight"),
        with_open("twos", "small_straight", yacht=50, sixes=30, fives=25, ones=2),
        with_open("ones", "fours", sixes=30, fives=20),
    ],
    ids=lambda sheet: "+".join(sheet.open_boxes),
)
def test_it_agrees_with_brute_force(sheet):
    assert solver.mean_final(sheet) == pytest.approx(brute_force(sheet), abs=1e-4)


def test_the_stored_table_is_what_the_build_makes():
    known = solver.table().astype(float)
    for filled in Random(1).sample(range(build.FULL), 40):
        known[:, filled] = 0
        build.solve(known, filled)

    assert np.allclose(known, solver.table(), atol=1e-3)


def test_the_computer_scores_what_the_solver_says_and_gives_nothing_away():
    scores, lost = zip(*(played_out(seed, computer_turn) for seed in range(100)), strict=True)

    assert abs(fmean(scores) - solver.to_come(Sheet())) < 3 * stdev(scores) / 10
    assert lost[0] < 0.01


def test_what_a_poor_player_gives_away_is_what_they_fall_short_by():
    sums = [sum(played_out(seed, time_out)) for seed in range(30)]

    assert abs(fmean(sums) - solver.to_come(Sheet())) < 3 * stdev(sums) / 30**0.5 < 30
