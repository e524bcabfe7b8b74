"""Yacht's menu of boxes, and what the board tells of the last box."""

import pytest

from bot.games.page import KEYCAPS, Look
from bot.games.yacht.sheet import BOXES, Sheet
from tests.chat.seen import plain
from tests.games.yacht.sheets import with_boxes
from tests.games.yacht.test_rules import YACHT, played

LOOK = Look(("Ana", "Ben"), ("", ""), KEYCAPS)


@pytest.mark.parametrize(
    ("dice", "marked"),
    [("55555", ["yacht"]), ("12346", ["small_straight"]), ("66652", ["three_of_a_kind", "chance"])],
)
def test_the_menu_keeps_the_sheets_order_and_marks_what_scores_most(dice, marked):
    choices = YACHT.board(played("roll", dice), LOOK).rows[-1].choices

    assert tuple(choice.value.removesuffix(":zero") for choice in choices) == BOXES
    assert [choice.value for choice in choices if "highest" in choice.label] == marked


def test_a_zero_is_never_marked():
    sheet = with_boxes(**{box: 0 for box in BOXES if box != "yacht"})

    [choice] = YACHT.board(played("roll", "12346", sheets=(sheet, Sheet())), LOOK).rows[-1].choices

    assert choice.label == "Yacht · 0 points"


@pytest.mark.parametrize(
    ("boxes", "dice", "told"),
    [
        ({}, (1, 2, 3, 5, 6), "1 point"),
        ({"sixes": 30, "fives": 20, "fours": 12}, (1, 2, 3, 5, 6), "1 point · plus the bonus of 35"),
        ({"yacht": 50}, (1,) * 5, "5 points · plus 100 for the joker"),
        (
            {"yacht": 50, "sixes": 30, "fives": 20, "fours": 12},
            (1,) * 5,
            "5 points · plus the bonus of 35 · plus 100 for the joker",
        ),
    ],
)
def test_a_filled_box_has_its_dice_and_its_own_points_and_then_any_bonus(boxes, dice, told):
    state = played("roll score:ones", "".join(map(str, dice)), sheets=(with_boxes(**boxes), Sheet()))

    heading = plain(YACHT.board(state, LOOK).blocks[0])

    assert LOOK.dice(dice) in heading and heading.endswith(f"Ana filled Ones: {told}")
