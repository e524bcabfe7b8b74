"""A round of Aces, rule by rule."""

import pytest

from bot.errors import Refusal
from bot.games.moves import time_out
from bot.games.state import Verdict
from tests.games.aces.positions import ACES, holding, leave, roll, started
from tests.games.scripted import throwing


@pytest.mark.parametrize(("options", "each"), [({}, 5), ({"dice": 3}, 3), ({"dice": 1}, 1)])
def test_every_seat_starts_with_the_same_dice(options, each):
    assert started(3, "123", **options).dice == (each, each, each)


def test_the_highest_die_starts_and_the_seats_keep_their_order():
    state = started(4, "2463")
    assert (state.turn, state.playing) == (2, (0, 1, 2, 3))


def test_only_the_seats_tied_for_best_throw_again_until_one_is_left():
    state = started(4, "5255 414 12")
    assert [[throw.seat for throw in each] for each in state.starter_throws] == [
        [0, 1, 2, 3],
        [0, 2, 3],
        [0, 3],
    ]
    assert state.turn == 3


def test_with_poker_starters_a_full_house_beats_a_straight():
    assert started(3, "23456 11122 66654", starter="poker").turn == 1


def test_identical_starter_hands_throw_again():
    assert started(2, "66123 32166  12346 11234", starter="poker").turn == 1


def test_starter_throws_belong_to_round_one():
    with throwing("16") as cup:
        ACES.start(ACES.options_type(), 2, cup)
    assert [(throw.round, throw.seat, throw.why) for throw in cup.throws] == [
        (1, 0, "starter"),
        (1, 1, "starter"),
    ]


def test_ones_leave_fives_go_right_and_the_rest_are_thrown_again():
    state = roll(holding(5, 5, 5, turn=1), "51453 46")
    assert (state.dice, state.middle) == ((7, 2, 5), 1)


def test_twos_go_left():
    assert roll(holding(5, 5, 5, turn=1), "22346 346").dice == (5, 3, 7)


def test_left_and_right_wrap_round_the_table():
    assert roll(holding(0, 0, 0, 3, turn=3), "225").dice == (2, 0, 1, 0)
    assert roll(holding(3, 0, 0, 0, turn=0), "225").dice == (0, 2, 0, 1)


def test_a_throw_that_moves_nothing_ends_the_turn():
    state = roll(holding(5, 5, 5), "34663")
    assert (state.dice, state.turn) == ((5, 5, 5), 1)


def test_a_turn_goes_on_while_dice_move_and_ends_with_an_empty_hand():
    state = roll(holding(4, 1, 1), "1333 244 56 1")
    assert (state.dice, state.middle, state.turn) == ((0, 2, 2), 2, 1)


def test_received_dice_join_their_owners_next_turn():
    state = roll(roll(holding(2, 1, 1), "22"), "346")
    assert state.last_turns[-1].throws == ((3, 4, 6),)


def test_an_empty_hand_is_passed_over_until_dice_reach_it():
    assert roll(holding(1, 0, 1), "3").turn == 2
    assert roll(holding(1, 0, 1), "2").turn == 1


def test_the_only_seat_with_dice_plays_again():
    state = roll(holding(0, 2, 0, turn=1), "46")
    assert (state.turn, state.turns_played) == (1, 1)


def test_with_two_seats_twos_and_fives_both_go_to_the_opponent():
    assert roll(holding(3, 0), "256 4").dice == (1, 2)


@pytest.mark.parametrize(("face", "dice"), [("2", (0, 1, 0)), ("5", (0, 0, 1)), ("6", (1, 0, 0))])
def test_the_last_die_travels_like_any_other(face, dice):
    state = roll(holding(1, 0, 0), face)
    assert (state.dice, state.verdict) == (dice, None)


def test_an_ace_ends_nothing_while_other_dice_are_in_play():
    assert roll(holding(1, 1), "1").verdict is None


def test_several_aces_at_once_can_end_the_round():
    assert roll(holding(0, 3, turn=1), "111").verdict == Verdict(winners=(1,))


def test_roll_is_the_only_move():
    with throwing("") as cup, pytest.raises(Refusal, match="only move is Roll"):
        ACES.play(holding(5, 5), "stand", cup)


def test_a_timeout_rolls_the_whole_turn():
    with throwing("13 4") as cup:
        assert time_out(ACES, holding(2, 2), cup) == roll(holding(2, 2), "13 4")


def test_a_leavers_dice_go_left_and_the_turn_stays_where_it_was():
    state = leave(holding(1, 2, 3), 2)
    assert (state.dice, state.turn, state.playing) == ((4, 2, 0), 0, (0, 1))


def test_a_leaver_hands_on_even_the_last_die_and_the_turn_with_it():
    state = leave(holding(0, 1, 0, turn=1), 1)
    assert (state.dice, state.turn, state.verdict) == ((0, 0, 1), 2, None)


def test_dice_travel_past_a_leavers_seat():
    assert roll(leave(holding(2, 0, 0, 0), 1), "25").dice == (0, 0, 1, 1)
