"""The luck chart and its expected range."""

from math import comb, sqrt

import pytest

from bot.pictures.luck import BAND, UNUSUAL, draw_luck, expected_range
from tests.pictures.looking import area_of, opened


def test_the_range_is_the_narrowest_that_leaves_at_most_one_run_in_forty_on_each_side():
    for total in [*range(150), 1000]:
        ways = [comb(total, count) * 5 ** (total - count) for count in range(total + 1)]
        low, high = expected_range(total)
        assert 40 * sum(ways[:low]) <= 6**total < 40 * sum(ways[: low + 1])
        assert 40 * sum(ways[high + 1 :]) <= 6**total < 40 * sum(ways[high:])


def test_for_millions_of_dice_the_range_meets_the_bell_curve():
    spread = 1.96 * sqrt(6_000_000 * 5 / 36)
    assert expected_range(6_000_000) == pytest.approx((1_000_000 - spread, 1_000_000 + spread), abs=1)


@pytest.mark.parametrize("counts", [[0] * 6, [0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 500], [1_000_000] * 6])
def test_the_band_shows_on_an_opaque_card_whatever_the_counts(counts):
    png = draw_luck(counts)
    assert opened(png).mode == "RGB" and area_of(BAND, png) > 3000


def test_only_a_face_outside_the_range_is_singled_out():
    assert expected_range(120) == (12, 28)
    assert not area_of(UNUSUAL, draw_luck([12, 28, 20, 20, 20, 20]))
    assert area_of(UNUSUAL, draw_luck([11, 28, 21, 20, 20, 20]))
