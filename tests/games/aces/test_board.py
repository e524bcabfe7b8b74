"""What the Aces board tells, and when."""

import re

import pytest

from bot.demo.club import MEMBERS
from bot.tables.model.players import Player
from bot.tables.steps import seating
from tests.tables.limits import readable
from tests.tables.playing import ANA, BEN, CY, NOW, loaded, lobby, move, start

EIGHT = [Player(number, name) for number, name in enumerate(MEMBERS[:8], 1)]


def begun(*players, **options):
    with loaded("6" + "1" * (len(players) - 1)):
        return start(lobby("aces", *players, **options))


def test_the_starter_throws_go_once_play_begins():
    table, (_, board) = readable(begun(ANA, BEN))
    assert "Best throw starts" in board
    with loaded("33333"):
        assert "start" not in readable(move(table))[1][0].lower()


@pytest.mark.parametrize(
    ("options", "moment"),
    [
        ({}, "The last die! 1 in 6 that Ben wins"),
        ({"lives": 2}, "The last die! 1 in 6 that it costs Ben a life"),
        ({"lives": 1}, "Last die, last life! 1 in 6 that it puts Ben out"),
    ],
)
def test_the_last_die_has_its_moment(options, moment):
    with loaded("1"):
        assert moment in readable(move(begun(ANA, BEN, dice=1, **options)))[1][-1]


def test_a_last_life_is_told_and_recalled():
    with loaded("1 1"):
        *_, result, board = readable(move(move(begun(ANA, BEN, dice=1, lives=2))))[1]
    assert all("Ben threw the last ace and is down to a last life" in page for page in (result, board))


def test_the_board_says_where_a_leavers_dice_went():
    assert "Cy got Ben's 5 dice" in readable(seating.leave(begun(ANA, BEN, CY), NOW, BEN.id))[1][-1]


def test_at_eight_seats_every_throw_of_a_turn_stays_until_that_seat_plays_again():
    table = begun(*EIGHT)
    with loaded("13346 1346 346", then=6):
        for _ in EIGHT:
            table, pages = readable(move(table))
            assert "133461346346" in "".join(re.findall(r"\[(\d)]", pages[-1]))
        assert "[1]" not in readable(move(table))[1][-1]


def test_a_turn_of_too_many_dice_stays_as_totals():
    with loaded("13333 1333 133 13 3", then=6):
        board = readable(move(move(begun(*EIGHT))))[1][-1]
    assert "Ana · 1 die\n5 throws: 4 out" in board


def test_a_result_keeps_the_turns_before_the_last_and_ends_with_the_verdict():
    with loaded("1 1"):
        *_, result, _ = readable(move(move(begun(ANA, BEN, dice=1))))[1]
    assert "Ana · threw [1]" in result and result.endswith("Ben threw the last ace and wins")
