"""Dice as people write them."""

import pytest

from bot.errors import Refusal
from bot.games.notation import read_roll


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("5", "5d6"),
        ("D20", "1d20"),
        (" 3 D 8 + 2 ", "3d8+2"),
        ("２ｄ６－１", "2d6-1"),
        ("2w6 − 1", "2d6-1"),
        ("`d%`", "1d100"),
        ("2+3", "2d6+3"),
        ("100d1,000-1.000", "100d1000-1000"),
        ("d1\u202f000 + 1 000", "1d1000+1000"),
    ],
)
def test_what_is_read(typed, read):
    assert str(read_roll(typed)) == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *(
            (typed, "can't read")
            for typed in ("five", "d", "2d", "+2", "2 6", "2d6+", "2d6+1d4", "1.5", "5²", " ")
        ),
        *((typed, "1 to 100 dice") for typed in ("0", "101d6", "9" * 99)),
        *((typed, "2 to 1000 sides") for typed in ("d1", "d1001")),
        ("d6-1001", "1000 at most"),
    ],
)
def test_what_is_refused(typed, cause):
    with pytest.raises(Refusal, match=f"{cause}.*`2d6`"):
        read_roll(typed)
