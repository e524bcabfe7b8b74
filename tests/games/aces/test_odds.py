"""Seeded play against values worked out exactly, with seat 0 starting."""

from math import sqrt
from statistics import fmean, pstdev

import pytest

from tests.games.aces.positions import ACES, holding
from tests.games.scripted import seeded_cup

ROUNDS = 2500


def agrees(sample, exact):
    """Within four standard errors."""
    return abs(fmean(sample) - exact) < 4 * pstdev(sample) / sqrt(len(sample))


@pytest.mark.parametrize(
    ("dice", "usual_turns", "mean_throws", "last_ace_shares"),
    [
        ((1, 1), 9.6, 10.4, (0.485149, 0.514851)),
        ((1, 1, 1), 13.891002, 15.223429, (0.328974, 0.330876, 0.340151)),
        ((5, 5), 14.639957, 24.461771, (0.499947, 0.500053)),
        ((3, 3, 3), 19.537207, 28.510438, (0.333343, 0.333439, 0.333218)),
        ((5, 5, 5), 21.844959, 36.500866, (0.333357, 0.33331, 0.333333)),
        ((3, 3, 3, 3), 25.901165, 37.853216, (0.249818, 0.250209, 0.250178, 0.249795)),
    ],
)
def test_rounds_last_and_end_as_the_exact_values_say(dice, usual_turns, mean_throws, last_ace_shares):
    deal, cup, ends, throws = holding(*dice), seeded_cup(1), [], []
    for _ in range(ROUNDS):
        state = deal
        while not state.verdict:
            state = ACES.play(state, "roll", cup)
        ends.append(state)
        throws.append(len(cup.throws))
        cup.throws.clear()

    assert agrees([end.turns_played for end in ends], usual_turns)
    assert agrees(throws, mean_throws)
    for seat, share in enumerate(last_ace_shares):
        assert agrees([end.verdict.winners == (seat,) for end in ends], share)


@pytest.mark.parametrize(
    ("seats", "a_round", "an_evening"), [(3, 22, 142), (4, 29, 255), (6, 44, 570), (8, 58, 1002)]
)
def test_the_lobbys_estimate_is_within_a_tenth_of_simulated_lengths(seats, a_round, an_evening):
    assert ACES.usual_turns(ACES.options_type(), seats) == pytest.approx(a_round, rel=0.1)
    assert ACES.usual_turns(ACES.options_type(mode="evening"), seats) == pytest.approx(an_evening, rel=0.1)
