"""Names as pictures draw them."""

import pytest

from bot.pictures.canvas import drawable


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("𝓜𝓲𝓪𝓷", "Mian"),
        ("Ｍｉａｎ", "Mian"),
        ("Ⓜⓘⓐⓝ", "Mian"),
        ("🅼🅸🅰🅽", "MIAN"),
        ("꧁Mian꧂", "Mian"),
        ("Zoë ツ", "Zoë"),
        ("Zoe\u0308 ツ Lee", "Zoë Lee"),
        ("🎲 Ana™ 🇩🇪", "Ana"),
        ("Аня", "Аня"),
        ("007", "007"),
    ],
)
def test_a_name_keeps_its_plain_letters(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize("name", ["さくら", "さくら #42", "さくら…", "(ツ)_/", "🎲"])
def test_what_is_left_of_a_name_without_its_letters_is_not_drawn(name):
    assert drawable(name) == ""
