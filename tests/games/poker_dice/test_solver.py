"""The solver against known values of a three-throw turn, and against brute force."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from bot.games.holding import solver
from bot.games.poker_dice import strategy
from tests.games.poker_dice import brute_force
from tests.games.poker_dice.positions import stand_on, started
from tests.games.scripted import faces


def to_twelve_places(exact):
    return pytest.approx(float(Fraction(exact)), abs=1e-12)


@pytest.mark.parametrize(
    ("kind", "chance"),
    [
        ("one pair", "20775145/22674816"),
        ("two pair", "3441535/5038848"),
        ("three of a kind", "2344475/3779136"),
        ("straight", "319695199/1224440064"),
        ("full house", "5485535/15116544"),
        ("four of a kind", "1042585/3779136"),
        ("five of a kind", "347897/7558272"),
    ],
)
def test_the_chance_to_hit_exactly_one_kind(kind, chance):
    assert solver.plan_by_kind(((kind, 1),)).best_mean()[0] == to_twelve_places(chance)


@pytest.mark.parametrize(
    ("hand", "chance"),
    [
        ("22654", "10041701/10077696"),
        ("55331", "13414699/15116544"),
        ("22261", "916187/1259712"),
        ("12345", "19237/34992"),
        ("33355", "6432479/15116544"),
        ("66662", "173085667/1632586752"),
    ],
)
def test_the_last_seats_chance_to_match_or_beat_a_hand(hand, chance):
    assert strategy.plan_for(stand_on(started(), hand)).best_mean()[0] == to_twelve_places(chance)


def test_the_mean_points_of_a_turn():
    assert strategy.plan_for(started(mode="points")).best_mean()[0] == to_twelve_places("15588425/629856")


def assert_plays_as(exact, state):
    """For every hand, after the first throw and after the second."""
    plan = strategy.plan_for(state)
    for hand in brute_force.HANDS:
        for throws_left in (1, 2):
            best = exact.best_value(hand, throws_left)
            assert plan.value(hand, throws_left) == pytest.approx(float(best), rel=1e-11, abs=1e-13)
            assert plan.keep(hand, throws_left) == exact.best_keep(hand, throws_left)


@pytest.mark.parametrize("ranking", ["standard", "straight-high"])
@pytest.mark.parametrize("table", [(50, 40, 30, 25, 20, 10, 5, 0), (1, 0, 7, 1000, 3, 3, 90, 400), (0,) * 8])
def test_points_are_played_as_brute_force_plays_them(ranking, table):
    exact = brute_force.Turn(lambda hand: table[7 - brute_force.rank(hand, ranking)[0]])
    assert_plays_as(exact, started(points=table, ranking=ranking))


@pytest.mark.parametrize("ranking", ["standard", "straight-high"])
def test_every_chicago_round_is_played_as_brute_force_plays_it(ranking):
    for place in range(1, 8):
        exact = brute_force.Turn(lambda hand, place=place: brute_force.rank(hand, ranking)[0] == place)
        assert_plays_as(exact, replace(started(mode="chicago", ranking=ranking), round=place))


@pytest.mark.parametrize("ranking", ["standard", "straight-high"])
@pytest.mark.parametrize("rivals", [0, 1, 2])
def test_wins_are_played_as_brute_force_plays_them(ranking, rivals):
    # The straight leads under one ranking and the full house under the other.
    state = stand_on(started(3 + rivals, ranking=ranking), "23456 11122")
    leader = faces("11122" if ranking == "standard" else "23456")
    assert_plays_as(brute_force.playing_to_win(ranking, leader, rivals), state)


def test_the_first_seat_with_nothing_to_beat_plays_as_brute_force_does():
    assert_plays_as(brute_force.playing_to_win("standard", None, 1), started(2))


def test_each_further_rival_lowers_the_first_seats_chance():
    chances = [strategy.plan_for(started(seats)).best_mean()[0] for seats in range(2, 13)]
    assert chances == sorted(set(chances), reverse=True)
    assert chances[-1] > 0
