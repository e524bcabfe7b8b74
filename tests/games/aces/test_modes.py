"""What the last ace means in each mode, and how an evening goes on."""

from bot.games.state import Score, Verdict
from tests.games.aces.positions import ACES, evening, go_on, holding, leave, lives, roll, started


def test_by_default_the_last_ace_wins_the_round_and_the_match():
    state = go_on(roll(holding(0, 1, turn=1), "1"))
    assert (state.winners, state.scores) == ((1,), (Score(), Score(round_wins=1)))


def test_when_the_last_ace_loses_it_counts_as_a_life_and_nobody_wins():
    state = go_on(roll(holding(1, 0, mode="loses"), "1"))
    assert (state.verdict, state.winners) == (Verdict(losers=(0,)), ())
    assert state.scores == (Score(lives_lost=1), Score())


def test_an_evening_starts_with_three_lives_unless_told_otherwise():
    assert lives(started(2, "61", mode="evening")) == [3, 3]
    assert lives(started(2, "61", lives=5)) == [5, 5]


def test_an_evenings_round_has_a_loser_and_no_winner():
    state = roll(evening(3, 3, 3, dice=(0, 1, 0), turn=1), "1")
    assert (state.verdict, lives(state)) == (Verdict(losers=(1,)), [3, 2, 3])
    assert [(score.lives_lost, score.round_wins) for score in state.scores] == [(0, 0), (1, 0), (0, 0)]


def test_whoever_lost_the_life_starts_the_next_round_with_fresh_dice_for_all():
    state = go_on(roll(evening(3, 3, 3, dice=(0, 0, 1), turn=2), "1"))
    assert (state.round, state.turn, state.dice, state.middle) == (2, 2, (5, 5, 5), 0)


def test_a_seat_with_no_lives_gets_no_dice_and_the_seat_on_its_left_starts():
    state = go_on(roll(evening(2, 2, 1, dice=(0, 0, 1), turn=2), "1"))
    assert (state.playing, state.turn, state.dice) == ((0, 1), 0, (5, 5, 0))


def test_the_neighbours_of_a_seat_that_is_out_become_neighbours():
    state = go_on(roll(evening(2, 1, 2, 2, dice=(0, 1, 0, 0), turn=1), "1"))
    assert roll(state, "55552").dice == (9, 0, 0, 6)


def test_the_last_seat_with_a_life_wins():
    assert go_on(roll(evening(1, 2, dice=(1, 0)), "1")).winners == (1,)


def test_a_latecomer_takes_the_last_seat_with_the_lives_of_the_poorest_at_the_deal():
    state = go_on(roll(evening(3, 3, dice=(1, 0)), "1"), entering=(2,))
    assert (state.playing, lives(state), state.dice) == ((0, 1, 2), [2, 3, 2], (5, 5, 5))


def test_seats_that_are_out_or_gone_do_not_count_as_the_poorest():
    state = roll(leave(evening(1, 1, 3, 4, dice=(1, 0, 0, 0)), 1), "1")
    assert lives(go_on(state, entering=(4,)))[4] == 3


def test_a_latecomer_does_not_prolong_an_evening_that_is_decided():
    assert go_on(roll(evening(1, 1, dice=(1, 0)), "1"), entering=(2,)).winners == (1,)


def test_only_an_evening_has_a_round_for_a_latecomer():
    assert ACES.latecomer_terms(holding(5, 5)) is None
    assert "round 2" in ACES.latecomer_terms(evening(3, 3, dice=(5, 5)))
