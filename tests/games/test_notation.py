"""Dice as people write them."""

import pytest

from bot.errors import Refusal
from bot.games.notation import Range, Sum, read_roll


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
        ("2 d 6 -1", "2d6-1"),
        ("1d20+1d4", "1d20+1d4"),
        ("1d20 + 3 + 2", "1d20+3+2"),
        ("1d20+-5", "1d20-5"),
        ("5+d20-d4", "5+1d20-1d4"),
        ("+".join(["10d6"] * 10), "+".join(["10d6"] * 10)),
        *((typed, "4d6kh3") for typed in ("4d6kh3", "4D6 KH3", "4d6k3", "4d6 k 3")),
        ("2d20kl", "2d20kl1"),
        ("4d6dl1+2", "4d6dl1+2"),
    ],
)
def test_what_is_read(typed, read):
    wanted, label = read_roll(typed)

    assert isinstance(wanted, Sum) and (str(wanted), label) == (read, "")


@pytest.mark.parametrize(
    ("typed", "low", "high"),
    [("1-100", 1, 100), ("1 - 6", 1, 6), ("10–20", 10, 20), ("０－９", 0, 9), ("1-2,500", 1, 2500)],
)
def test_two_numbers_and_a_dash_are_a_range(typed, low, high):
    assert read_roll(typed) == (Range(low, high), "")


@pytest.mark.parametrize("dice", ["5", "2d6", "2 d 6 + 3", "4d6 kh3", "1-100", "２ｄ６:"])
def test_words_after_the_dice_are_a_label_as_typed(dice):
    for label in (
        *("Who starts?", "damage", "Klaus", "d'accord", "कौन", "🎲", "<@123> or <#45>", "@everyone"),
        *("**bold**", "*who starts*", "> quote", "[link](https://a.example/d20?x=1)"),
    ):
        assert read_roll(f"{dice} {label}") == (read_roll(dice)[0], label)
    assert read_roll("2d6 for round 2")[1] == "for round 2"


@pytest.mark.parametrize(
    "typed",
    [
        *("2d6 3", "2 6", "2d6 x2", "2d6 x 2", "2d6 * 2", "2d6 / 2", "2d6 three times", "3 x 2d6", "3d6 !"),
        *("2d6 > 7", "2d6 <7", "4d6 r1", "4d6 ro<2", "4d6 d1", "4d6 k", "4d6 kh3 kl1", "4d6 drop lowest"),
        *("1d20 adv", "1d20 with advantage", "1d20 attack +5", "1d20 + luck", "2d6 and 1d4", "2d6, 1d4"),
        *("1 to 100", "1 ~ 100", "20 sided die", "2 d", "4 dF", "2 d20s", "2d6 ½"),
    ],
)
def test_notation_is_never_taken_for_a_label(typed):
    with pytest.raises(Refusal, match="too much like dice"):
        read_roll(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "can't read") for typed in ("five", "d", "2d", "+2", "2d6+", "1.5", "5²", " ")),
        *((typed, "can't read") for typed in ("3d6!", "2d6>7", "4d6d1", "1-6+2", "2+3+4", "1..6", "2d6who")),
        *((typed, "1 to 100 dice") for typed in ("0", "101d6", "60d6+41d4", "d6+0d6", "9" * 99)),
        *((typed, "2 to 1000 sides") for typed in ("d1", "d1001")),
        ("d6" + "+1" * 10, "10 terms"),
        *((typed, "lower number to a higher") for typed in ("100-1", "6-6")),
        ("1-1000001", "1,000,000 at most"),
        *((typed, "at least one die") for typed in ("4d6kh5", "4d6kh0", "4d6dl4")),
        ("d6-1001", "1000 at most"),
    ],
)
def test_what_is_refused(typed, cause):
    with pytest.raises(Refusal, match=f"{cause}.*`2d6`"):
        read_roll(typed)
