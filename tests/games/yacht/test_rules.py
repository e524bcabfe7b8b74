"""Yacht by example."""

import pytest
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.moves import time_out
from bot.games.state import Verdict
from bot.games.yacht.rules import Options
from bot.games.yacht.sheet import BOXES, LOWER, choices
from tests.games.scripted import faces, throwing
from tests.games.yacht.sheets import with_boxes, with_open

YACHT = GAMES["yacht"]


def played(moves, dice, seats=2, **changes):
    with throwing(dice) as cup:
        state = replace(YACHT.start(Options(), seats, cup), **changes)
        for move in moves.split():
            state = YACHT.play(state, move, cup)
            state = YACHT.after_round(state, (), cup) if state.verdict else state
    return state


@pytest.mark.parametrize(
    ("hand", "scoring"),
    [
        ("33352", {"twos": 2, "threes": 9, "fives": 5, "three_of_a_kind": 16, "chance": 16}),
        ("66661", {"ones": 1, "sixes": 24, "three_of_a_kind": 25, "four_of_a_kind": 25, "chance": 25}),
        ("25252", {"twos": 6, "fives": 10, "three_of_a_kind": 16, "full_house": 25, "chance": 16}),
        (
            "13456",
            {"ones": 1, "threes": 3, "fours": 4, "fives": 5, "sixes": 6, "small_straight": 30, "chance": 19},
        ),
        ("12356", {"ones": 1, "twos": 2, "threes": 3, "fives": 5, "sixes": 6, "chance": 17}),
        ("44444", {"fours": 20, "three_of_a_kind": 20, "four_of_a_kind": 20, "yacht": 50, "chance": 20}),
    ],
)
def test_what_a_hand_scores(hand, scoring):
    assert choices(faces(hand), BOXES) == dict.fromkeys(BOXES, 0) | scoring


def test_five_in_a_row_is_either_straight():
    assert choices(faces("53426"), LOWER[3:5]) == {"small_straight": 30, "large_straight": 40}


@pytest.mark.parametrize(
    ("open_boxes", "allowed"),
    [
        (("ones", "fours", "chance"), {"fours": 20}),
        (
            ("ones", "full_house", "large_straight", "chance"),
            {"full_house": 25, "large_straight": 40, "chance": 20},
        ),
        (("ones", "sixes"), {"ones": 0, "sixes": 0}),
    ],
)
@pytest.mark.parametrize(("yacht", "bonus"), [(50, 100), (0, 0)])
def test_where_a_joker_goes(open_boxes, allowed, yacht, bonus):
    sheet, hand = with_open(*open_boxes, yacht=yacht), faces("44444")

    assert choices(hand, sheet.open_boxes) == allowed
    assert all(sheet.filled(box, hand).total == yacht + bonus + points for box, points in allowed.items())


def test_the_bonus_comes_at_63():
    sheet = with_boxes(fours=16, fives=20, sixes=24)

    assert [sheet.filled("ones", faces(hand)).total for hand in ("11234", "11123")] == [62, 63 + 35]


def test_a_turn_holds_throws_and_fills_one_box():
    state = played("roll holdA holdB roll keep:ABE score:full_house", "33126 145 35")

    assert (state.sheets[0].points("full_house"), state.scores[0].points) == (25, 25)
    assert (state.turn, state.dice, state.held) == (1, (), ())


@pytest.mark.parametrize(
    ("moves", "dice", "refused"),
    [
        ("", "", "score:chance holdA keep:"),
        ("roll", "12345", "stand score:pairs"),
        ("roll roll roll", "12345" * 3, "roll keep:A holdA"),
        ("roll holdA holdB holdC holdD holdE", "12345", "roll"),
        ("roll score:ones roll", "12345" * 2, "score:ones"),
        ("roll score:yacht roll", "11111" * 2, "score:chance"),
    ],
)
def test_what_may_not_be_done(moves, dice, refused):
    for move in refused.split():
        with pytest.raises(Refusal), throwing("") as cup:
            YACHT.play(played(moves, dice, seats=1), move, cup)


@pytest.mark.parametrize(
    ("moves", "dice", "thrown", "box"),
    [("", "", "66655", "three_of_a_kind"), ("roll", "23456", "", "large_straight")],
)
def test_the_clock_fills_the_first_box_that_scores_most(moves, dice, thrown, box):
    with throwing(thrown) as cup:
        time_out(YACHT, played(moves, dice), cup)

    assert [move.move for move in cup.moves] == [f"score:{box}"]


@pytest.mark.parametrize(("dice", "winners"), [("66665 66664", (0,)), ("66665 56666", (0, 1)), ("66665", ())])
def test_most_points_wins_and_alone_nobody_does(dice, winners):
    seats = len(dice.split())
    state = played("roll score:chance " * seats, dice, seats, round=13, sheets=(with_open("chance"),) * seats)

    assert (state.winners, state.verdict, state.scores[0].full_sheet) == (winners, Verdict(), 29)


def test_a_leaver_keeps_their_points_and_the_lowest_seat_in_play_starts():
    with throwing("") as cup:
        state = YACHT.remove_seat(played("roll score:chance " * 2 + "roll", "66665" * 3, seats=4), 0, cup)
        state = YACHT.remove_seat(YACHT.remove_seat(state, 2, cup), 3, cup)

    assert (state.scores[0].points, state.scores[0].full_sheet) == (29, None)
    assert YACHT.after_round(state, (), cup).turn == 1
