"""The dice emoji."""

from itertools import product

import pytest
from PIL import ImageDraw, ImageStat

from bot.pictures.dice import draw_die
from tests.pictures.looking import opened

FACES = range(1, 7)


def test_every_die_is_its_own_small_square_with_clear_corners():
    kinds = product(FACES, (False, True), (False, True))
    dice = {draw_die(face, cards=cards, held=held) for face, cards, held in kinds}
    assert len(dice) == 24
    for png in dice:
        assert opened(png).size == (128, 128) and len(png) < 256 * 1024
        assert opened(png).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize("face", FACES)
def test_the_pips_can_be_counted_at_the_size_discord_shows(face):
    small = opened(draw_die(face, cards=False, held=False)).resize((22, 22)).crop((2, 2, 20, 20))
    ink = small.convert("L").point(lambda grey: 255 * (grey < 128))
    pips = 0
    for point in product(range(18), repeat=2):
        if ink.getpixel(point):
            ImageDraw.floodfill(ink, point, 0)
            pips += 1
    assert pips == face


@pytest.mark.parametrize(("face", "cards"), list(product(FACES, (False, True))))
def test_a_held_die_is_darker_so_it_differs_without_colour(face, cards):
    plain, held = (opened(draw_die(face, cards=cards, held=held)).convert("L") for held in (False, True))
    assert ImageStat.Stat(held).median[0] < 64 and ImageStat.Stat(plain).median[0] > 192
