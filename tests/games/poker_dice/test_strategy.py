"""What Hint says, and what the computer does."""

import pytest

from bot.errors import Refusal
from bot.games.moves import computer_turn
from bot.games.page import KEYCAPS, Look
from bot.games.poker_dice.rules import Hand
from tests.games.poker_dice import brute_force
from tests.games.poker_dice.duel import computers_share
from tests.games.poker_dice.positions import POKER, hold, leave, roll, stand_on, started
from tests.games.scripted import faces, throwing


def hint(state):
    return POKER.hint(state, Look(pictures=KEYCAPS)).blocks[0]


def test_the_last_seat_is_told_to_draw_to_the_straight_that_it_needs():
    said = hint(roll(stand_on(started(), "66654"), "25342"))
    assert "Hold A B C D" in said and "1 die" in said
    assert f"{1 - (4 / 6) ** 2:.2%}" in said and "0.00% if you stand" in said


def test_after_the_second_throw_the_chance_is_that_of_one_more():
    said = hint(roll(roll(stand_on(started(), "55556"), "12346"), "55551"))
    assert "Hold A B C D" in said and f"{2 / 6:.2%}" in said


def test_a_hand_that_is_sure_to_win_stands():
    said = hint(roll(stand_on(started(), "11234"), "22345"))
    assert "Stand" in said and "100.00%" in said


def test_with_a_rival_to_come_the_hold_and_chance_are_those_of_brute_force():
    said = hint(roll(started(), "61636"))
    exact = brute_force.playing_to_win("standard", None, 1)
    assert exact.best_keep(faces("13666"), 2) == (6, 6, 6)
    assert "Hold A C E" in said and "1 still to play" in said
    assert f"{float(exact.value((6, 6, 6), 2)):.2%}" in said


def test_in_points_it_gives_the_mean_score():
    said = hint(roll(roll(started(mode="points"), "12346"), "44144"))
    assert "Hold A B D E" in said and f"{40 + 10 / 6:.2f} points" in said and "40.00 points" in said


def test_in_chicago_it_breaks_up_a_better_hand_to_hit_the_target():
    said = hint(roll(roll(started(mode="chicago"), "12346"), "66554"))
    exact = brute_force.Turn(lambda hand: brute_force.rank(hand, "standard")[0] == 1)
    assert "hit one pair" in said and f"{float(exact.best_value(faces('45566'), 1)):.2%}" in said


def test_of_equal_dice_it_names_the_one_already_held():
    assert "Hold B C D E" in hint(hold(roll(stand_on(started(), "66654"), "25342"), "E"))


def test_a_withdrawn_hand_is_no_longer_the_one_to_beat():
    state = leave(stand_on(started(3), "66666 11234"), 0)
    assert "100.00%" in hint(roll(state, "22345"))


def test_a_tiny_chance_is_not_shown_as_none():
    state = stand_on(started(), "66666")
    assert f"{1 / 7776:.2%}" in hint(roll(roll(state, "11111"), "11111"))
    assert "under 0.01% if you stand" in hint(roll(started(6), "11223"))


def test_there_is_no_hint_before_the_first_throw_or_in_a_match_without_hints():
    with pytest.raises(Refusal, match="no dice yet"):
        hint(started())
    with pytest.raises(Refusal, match="without hints"):
        hint(roll(started(hints=False), "12346"))


def test_the_computer_holds_what_the_hint_says_and_stops_once_it_has_won():
    with throwing("25342 6") as cup:
        state = computer_turn(POKER, stand_on(started(hints=False), "66654"), cup)
    assert (state.hands[-1], state.verdict.winners) == (Hand(1, faces("25346")), (1,))


def test_the_computer_wins_clearly_more_rounds_than_keeping_the_commonest_face():
    share, error = computers_share(rounds=3000, seed=1)
    assert share > 0.5 + 4 * error
