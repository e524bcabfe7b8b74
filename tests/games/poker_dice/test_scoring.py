"""Rounds and matches in each mode, with their ties, leavers and latecomers."""

import pytest

from bot.games import hands
from bot.games.state import Score, Verdict
from tests.games.poker_dice.positions import POKER, go_on, leave, points, round_wins, stand_on, started
from tests.games.scripted import faces

ONE_OF_EACH = "22222 33331 44422 23456 55512 66113 44123 12356"


def test_in_wins_the_best_hand_takes_the_round_and_nobody_scores_points():
    state = stand_on(started(3), "66123 22234 55443")
    assert (state.verdict, round_wins(state), points(state)) == (Verdict(winners=(1,)), [0, 1, 0], [0, 0, 0])


def test_most_round_wins_takes_the_match_after_the_last_round():
    state = go_on(stand_on(started(), "66666 12346"))
    state = go_on(stand_on(state, "11234 12346"))
    assert state.winners is None
    state = go_on(stand_on(state, "12346 11234"))
    assert (round_wins(state), state.winners) == ([1, 2], (1,))


def test_in_points_every_hand_scores_and_the_best_takes_the_round_too():
    state = stand_on(started(8, mode="points"), ONE_OF_EACH)
    assert (points(state), state.verdict.winners) == ([50, 40, 30, 25, 20, 10, 5, 0], (0,))


def test_with_straights_high_the_points_follow_the_place():
    state = stand_on(started(mode="points", ranking="straight-high"), "66655 12345")
    assert (points(state), state.verdict.winners) == ([25, 30], (1,))


def test_custom_points_are_given_best_place_first():
    assert points(stand_on(started(8, points="8 7 6 5 4 3 2 1"), ONE_OF_EACH)) == [8, 7, 6, 5, 4, 3, 2, 1]


def test_the_best_hand_takes_the_round_even_where_a_worse_one_scores_more():
    state = go_on(stand_on(started(rounds=1, points="0 0 0 0 0 0 0 9"), "66666 12346"))
    assert (round_wins(state), state.winners) == ([1, 0], (1,))


def test_most_points_takes_the_match_against_more_round_wins():
    state = go_on(stand_on(started(mode="points"), "66666 12346"))
    state = go_on(stand_on(state, "11234 12346"))
    state = go_on(stand_on(state, "12346 11234"))
    assert (points(state), round_wins(state), state.winners) == ([50, 10], [1, 2], (0,))


@pytest.mark.parametrize(
    ("ranking", "fourth", "fifth"),
    [("standard", "straight", "full house"), ("straight-high", "full house", "straight")],
)
def test_chicago_climbs_the_ranking_from_one_pair_and_goes_round_again(ranking, fourth, fifth):
    options = started(mode="chicago", ranking=ranking).options
    ladder = ["one pair", "two pair", "three of a kind", fourth, fifth, "four of a kind", "five of a kind"]
    assert [options.target(number) for number in range(1, 15)] == ladder * 2


def test_in_chicago_only_exactly_the_target_scores_and_the_best_hit_takes_the_round():
    state = stand_on(started(4, mode="chicago"), "66666 22345 33124 66554")
    assert (points(state), state.verdict.winners) == ([0, 5, 5, 0], (2,))


def test_a_chicago_round_that_nobody_hits_has_no_winner_and_no_roll_off():
    state = stand_on(started(mode="chicago", ties="rolloff"), "66666 66666")
    assert (state.verdict, round_wins(state), points(state)) == (Verdict(), [0, 0], [0, 0])


def test_chicago_scores_by_a_custom_table():
    assert points(stand_on(started(mode="chicago", points="8 7 6 5 4 3 2 1"), "22345 12346")) == [2, 0]


def test_identical_hands_share_the_round():
    assert round_wins(stand_on(started(3), "66421 12466 66321")) == [1, 1, 0]


def test_seats_level_at_the_end_share_the_match():
    state = go_on(stand_on(started(rounds=2), "66666 12346"))
    assert go_on(stand_on(state, "66666 12346")).winners == (0, 1)


def test_a_roll_off_is_thrown_in_seat_order_by_the_tied_seats_until_one_is_left():
    second_round = go_on(stand_on(started(4, ties="rolloff"), "66666 12346 12346 12346"))
    state = stand_on(second_round, "55512 12346 55512 55512", roll_off="33124 12346 42133  11234 11235")
    assert [[throw.seat for throw in each] for each in state.roll_off] == [[0, 1, 3], [0, 3]]
    assert state.verdict.winners == (3,)


@pytest.mark.parametrize(("ranking", "winner"), [("standard", 0), ("straight-high", 1)])
def test_a_roll_off_goes_by_the_matchs_ranking(ranking, winner):
    state = stand_on(started(ties="rolloff", ranking=ranking), "11234 11234", roll_off="66655 12345")
    assert state.verdict.winners == (winner,)


def test_a_roll_off_scores_no_points_and_is_nobodys_best_hand():
    state = stand_on(started(mode="points", ties="rolloff"), "11234 11234", roll_off="66666 12346")
    pair = hands.index_of(faces("11234"))
    assert state.scores == (Score(points=5, round_wins=1, best_hand=pair), Score(points=5, best_hand=pair))


def test_a_chicago_roll_off_goes_to_the_best_hand_and_not_the_target():
    state = stand_on(started(mode="chicago", ties="rolloff"), "11234 11234", roll_off="66543 22234")
    assert state.verdict.winners == (1,)


def test_a_roll_off_for_the_match_belongs_to_its_last_round_and_is_no_round_win():
    state = go_on(stand_on(started(rounds=2, ties="rolloff"), "66666 12346"))
    state = go_on(stand_on(state, "66666 12346"), roll_off="12346 11234")
    assert (state.winners, round_wins(state)) == ((1,), [1, 1])
    assert {(throw.round, throw.why) for throw in state.roll_off[0]} == {(2, "rolloff")}


def test_a_seat_keeps_its_best_hand_of_the_match():
    state = stand_on(go_on(stand_on(started(), "66666 12346")), "11234 12346")
    assert [hands.WEAKEST_FIRST[score.best_hand] for score in state.scores] == [
        faces("66666"),
        faces("11234"),
    ]


def test_card_faces_change_nothing_in_the_play():
    pips, cards = (
        stand_on(started(8, mode="points", faces=style), ONE_OF_EACH) for style in ("pips", "cards")
    )
    assert (pips.verdict, pips.scores) == (cards.verdict, cards.scores)


def test_a_leavers_hand_in_this_round_is_withdrawn():
    state = stand_on(leave(stand_on(started(3, mode="points"), "66666"), 0), "11234 12346")
    assert (state.verdict.winners, points(state)) == ((1,), [0, 5, 0])


def test_the_round_is_settled_at_once_when_the_last_to_throw_leaves():
    assert leave(stand_on(started(3), "12346 11234"), 2).verdict.winners == (1,)


def test_a_leaver_keeps_the_rounds_they_won_but_cannot_win_the_match():
    state = go_on(stand_on(started(3, mode="points", rounds=2), "66666 12346 12346"))
    state = go_on(stand_on(leave(state, 0), "12346 11234"))
    assert (points(state), round_wins(state), state.winners) == ([50, 0, 5], [1, 0, 1], (2,))


def test_a_latecomer_takes_the_last_seat_of_the_next_round_with_nothing():
    state = go_on(stand_on(started(mode="points"), "66666 11234"), entering=(2,))
    assert (state.turn, state.waiting, state.scores[2]) == (1, (2, 0), Score())


def test_the_last_round_leaves_none_for_a_latecomer():
    assert POKER.latecomer_terms(started(rounds=1)) is None
    assert "round 2" in POKER.latecomer_terms(started(rounds=2))
