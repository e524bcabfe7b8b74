"""The recap chart."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.pictures.recap import HUES, draw_recap, legend_mark
from tests.pictures.looking import area_of, opened


@pytest.mark.parametrize(
    "series",
    [
        [[0, 0], [0, 0]],
        [[1, 2, None], [None, None, 0], [None, None, None]],
        [[1000 * number for number in range(45)]] * 24,
    ],
    ids=["nobody scored", "comings and goings", "largest"],
)
def test_every_seat_appears_on_an_opaque_card_that_fits_a_phone(series):
    png = draw_recap(series, "points")
    assert opened(png).mode == "RGB" and opened(png).height < 1.7 * opened(png).width
    assert all(area_of(hue.colour, png) for hue in HUES[: len(series)])


def test_equal_players_do_not_hide_each_other_and_more_looks_like_more():
    png = draw_recap([[2, 1], [2, 1], [3, 3]], "lives")
    first, second, third = (area_of(hue.colour, png) for hue in HUES[:3])
    assert first == pytest.approx(second, rel=0.05) and third > 1.5 * first


def test_a_round_not_played_differs_from_a_round_on_nothing():
    assert draw_recap([[1, 1], [None, 1]], "round wins") != draw_recap([[1, 1], [0, 1]], "round wins")


def test_sixteen_seats_have_marks_of_their_own_before_any_repeats():
    marks = [legend_mark(seat) for seat in range(24)]
    assert len(set(marks[:16])) == 16 and marks[16:] == marks[:8]
    assert (marks[0], marks[8]) == ("🔴", "🟥")


def test_threads_draw_the_same_picture():
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(draw_recap, [[[3, 2], [2, 2]]] * 4, ["lives"] * 4))) == 1
