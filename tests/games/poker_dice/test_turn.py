"""A turn of Poker Dice, and the order of turns."""

import pytest

from bot.errors import Refusal
from bot.games.moves import time_out
from bot.games.poker_dice.rules import Hand
from tests.games.poker_dice.positions import POKER, go_on, hold, leave, play, roll, stand_on, started
from tests.games.scripted import faces, throwing


def test_the_first_throw_is_of_five_dice_with_nothing_held():
    state = roll(started(), "46421")
    assert (state.dice, state.held, state.throws) == (faces("46421"), (), 1)


def test_new_faces_fill_the_free_positions_in_order_and_held_dice_stay_put():
    assert roll(hold(roll(started(), "46421"), "CA"), "356").dice == faces("43456")


def test_the_record_lists_kept_faces_from_a_to_e():
    with throwing("111") as cup:
        POKER.play(hold(roll(started(), "26431"), "DB"), "roll", cup)
    assert cup.throws[0].kept == (6, 3)


def test_holds_carry_over_to_the_next_throw():
    state = roll(roll(hold(roll(started(), "66123"), "AB"), "124"), "665")
    assert state.hands == (Hand(0, faces("66665")),)


def test_a_die_held_for_one_throw_may_be_released_for_the_next():
    state = play(roll(hold(roll(started(), "66123"), "AB"), "555"), "releaseA")
    assert roll(hold(state, "CDE"), "5").hands == (Hand(0, faces("56555")),)


def test_holding_or_releasing_twice_is_the_same_as_once():
    held = hold(roll(started(), "66123"), "A")
    assert hold(held, "A") == held == play(held, "releaseB")


def test_the_third_throw_ends_the_turn_and_the_next_starts_with_nothing():
    state = roll(roll(hold(roll(started(), "66123"), "A"), "1234"), "2345")
    assert (state.turn, state.dice, state.held, state.throws) == (1, (), (), 0)


def test_a_player_may_stand_after_the_first_or_the_second_throw():
    first = roll(started(), "12345")
    assert play(first, "stand").hands == (Hand(0, faces("12345")),)
    assert play(roll(first, "66666"), "stand").hands == (Hand(0, faces("66666")),)


def test_rolling_with_all_five_held_is_standing():
    thrown = roll(started(), "12345")
    assert roll(hold(thrown, "ABCDE"), "") == play(thrown, "stand")


@pytest.mark.parametrize("move", ["stand", "holdA", "releaseE"])
def test_nothing_but_roll_comes_before_the_first_throw(move):
    with throwing("") as cup, pytest.raises(Refusal, match="Press Roll"):
        POKER.play(started(), move, cup)


def test_there_is_no_sixth_die_to_hold():
    with throwing("") as cup, pytest.raises(Refusal, match="no move"):
        POKER.play(roll(started(), "12345"), "holdF", cup)


def test_a_timeout_stands_on_the_dice_shown_whatever_is_held():
    with throwing("") as cup:
        state = time_out(POKER, hold(roll(started(), "66123"), "AB"), cup)
    assert state.hands == (Hand(0, faces("66123")),)


def test_a_timeout_with_no_dice_throws_once():
    with throwing("12346") as cup:
        assert time_out(POKER, started(), cup).hands == (Hand(0, faces("12346")),)


def test_each_round_starts_one_seat_further_left_whoever_won():
    state, orders = started(3, rounds=4), []
    for _ in range(4):
        state = stand_on(state, "66666 11234 12346")
        orders.append([hand.seat for hand in state.hands])
        state = go_on(state)
    assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]


def test_the_start_passes_over_a_seat_that_has_left():
    assert go_on(stand_on(leave(started(3), 1), "66666 12346")).turn == 2


def test_the_start_moves_on_from_a_starter_who_has_left():
    assert go_on(stand_on(leave(started(3), 0), "66666 12346")).turn == 1


def test_when_the_seat_on_turn_leaves_the_next_starts_afresh():
    state = leave(hold(roll(started(3), "66123"), "AB"), 0)
    assert (state.turn, state.dice, state.held, state.throws, state.hands) == (1, (), (), 0, ())


def test_another_seat_leaving_does_not_disturb_the_turn():
    state = leave(hold(roll(started(3), "66123"), "AB"), 1)
    assert (state.turn, state.dice, state.held, state.waiting) == (0, faces("66123"), (0, 1), (2,))
