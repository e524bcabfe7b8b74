"""Liar's Dice by example. Seat 0 opens each match."""

from itertools import product

import pytest

from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.liars_dice import odds
from bot.games.liars_dice.rules import Bid, Options
from bot.games.moves import time_out
from bot.games.state import CALLED_OFF
from tests.games.scripted import throwing

LIARS = GAMES["liarsdice"]


def played(hands, moves="", ones="wild"):
    first, *others = hands.split()
    with throwing("6" + "1" * len(others) + hands) as cup:
        state = LIARS.start(Options(dice=len(first), ones=ones), 1 + len(others), cup)
        for move in moves.split():
            state = LIARS.play(state, move, cup)
    return state


def dice(state):
    return [score.lives for score in state.scores]


@pytest.mark.parametrize(
    ("moves", "ones", "after"),
    [
        pytest.param("bid:2:5 doubt", "plain", [2, 1, 2], id="an exact bid is true"),
        pytest.param("bid:3:5 doubt", "plain", [1, 2, 2], id="one short is false"),
        pytest.param("bid:4:5 doubt", "wild", [2, 1, 2], id="ones count as every face"),
        pytest.param("bid:2:6 bid:3:2 doubt", "wild", [2, 2, 1], id="more dice of a lower face"),
        pytest.param("bid:2:1 bid:2:2 doubt", "plain", [2, 1, 2], id="as many of a higher face"),
    ],
)
def test_who_pays(moves, ones, after):
    assert dice(played("15 52 13", moves, ones)) == after


@pytest.mark.parametrize(
    ("moves", "refused"),
    [
        ("", "doubt bid:0:2 bid:1:1 bid:1:7 bid:5:2 bid:01:2 bid"),
        ("bid:2:4", "bid:2:4 bid:2:3 bid:1:6 bid:3:1"),
    ],
)
def test_what_may_not_be_done(moves, refused):
    for move in refused.split():
        with pytest.raises(Refusal), throwing("") as cup:
            LIARS.play(played("23 45", moves), move, cup)


def test_the_highest_bid_can_only_be_doubted():
    assert LIARS.moves(played("2 3", "bid:2:6")) == ("doubt",)


def test_the_next_round_is_thrown_in_seat_order_and_its_loser_opens():
    with throwing("11 2 33 4") as cup:
        state = LIARS.after_round(played("15 52 13", "bid:1:5 doubt"), (3,), cup)

    assert [throw.seat for throw in cup.throws] == [0, 1, 2, 3] and dice(state) == [2, 1, 2, 1]
    assert (state.turn, state.bids) == (1, ())


def test_with_no_dice_a_seat_is_out():
    with throwing("44") as cup:
        assert LIARS.after_round(played("5 2 3", "bid:1:5 doubt"), (), cup).turn == 2
        assert LIARS.after_round(played("5 2", "bid:1:5 doubt"), (), cup).winners == (0,)


@pytest.mark.parametrize(
    ("moves", "ones", "made"),
    [("", "wild", "bid:1:2"), ("", "plain", "bid:1:1"), ("bid:1:2", "wild", "doubt")],
)
def test_the_clock(moves, ones, made):
    with throwing("") as cup:
        time_out(LIARS, played("66 66", moves, ones), cup)

    assert [move.move for move in cup.moves] == [made]


@pytest.mark.parametrize(("leaver", "opener"), [(0, 1), (1, 2), (2, 1)])
def test_any_leaver_calls_the_round_off(leaver, opener):
    with throwing("33 44") as cup:
        state = LIARS.remove_seat(played("15 52 13", "bid:1:5"), leaver, cup)
        assert state.verdict == CALLED_OFF and dice(state) == [2, 2, 2]
        assert LIARS.after_round(state, (), cup).turn == opener


def test_a_false_bid_that_is_raised_is_a_bluff():
    state = played("22 33 44", "bid:1:2 bid:1:6 bid:2:6 doubt")

    assert [score.bluffs for score in state.scores] == [0, 1, 0]


@pytest.mark.parametrize("ones", ["wild", "plain"])
def test_the_chances_are_those_of_counting_every_throw(ones):
    state, own = played("15 22 33", "bid:2:3", ones), (1, 5)

    def counted(bid):
        tables = [own + others for others in product(range(1, 7), repeat=4)]
        return sum(state.options.count(table, bid.face) >= bid.dice for table in tables) / len(tables)

    for bid in (Bid(count, face) for count in range(1, 7) for face in (3, 5)):
        assert odds.chance_of(state, own, bid) == pytest.approx(counted(bid))
    assert odds.likeliest_raise(state, own) == Bid(2, 5)
