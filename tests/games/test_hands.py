"""The kinds of hand, their order and their names."""

from collections import Counter
from itertools import product

import pytest

from bot.games import hands
from tests.games.scripted import faces

ALL_THROWS = list(product(range(1, 7), repeat=5))
WEAKEST_FIRST = """
    12346 12356 12456 13456 11234 11235 11245 11345 11236 11246 11346 11256 11356 11456 12234 12235 12245
    22345 12236 12246 22346 12256 22356 22456 12334 12335 13345 23345 12336 13346 23346 13356 23356 33456
    12344 12445 13445 23445 12446 13446 23446 14456 24456 34456 12355 12455 13455 23455 12556 13556 23556
    14556 24556 34556 12366 12466 13466 23466 12566 13566 23566 14566 24566 34566 11223 11224 11225 11226
    11233 11334 11335 11336 12233 22334 22335 22336 11244 11344 11445 11446 12244 22344 22445 22446 13344
    23344 33445 33446 11255 11355 11455 11556 12255 22355 22455 22556 13355 23355 33455 33556 14455 24455
    34455 44556 11266 11366 11466 11566 12266 22366 22466 22566 13366 23366 33466 33566 14466 24466 34466
    44566 15566 25566 35566 45566 11123 11124 11134 11125 11135 11145 11126 11136 11146 11156 12223 12224
    22234 12225 22235 22245 12226 22236 22246 22256 12333 13334 23334 13335 23335 33345 13336 23336 33346
    33356 12444 13444 23444 14445 24445 34445 14446 24446 34446 44456 12555 13555 23555 14555 24555 34555
    15556 25556 35556 45556 12666 13666 23666 14666 24666 34666 15666 25666 35666 45666 12345 23456 11122
    11133 11144 11155 11166 11222 22233 22244 22255 22266 11333 22333 33344 33355 33366 11444 22444 33444
    44455 44466 11555 22555 33555 44555 55566 11666 22666 33666 44666 55666 11112 11113 11114 11115 11116
    12222 22223 22224 22225 22226 13333 23333 33334 33335 33336 14444 24444 34444 44445 44446 15555 25555
    35555 45555 55556 16666 26666 36666 46666 56666 11111 22222 33333 44444 55555 66666
"""
IN_ORDER = [faces(hand) for hand in WEAKEST_FIRST.split()]


def test_all_7776_throws_fall_into_the_known_counts():
    assert Counter(map(hands.kind_of, ALL_THROWS)) == {
        "five of a kind": 6,
        "four of a kind": 150,
        "full house": 300,
        "straight": 240,
        "three of a kind": 1200,
        "two pair": 1800,
        "one pair": 3600,
        "high die": 480,
    }


def test_the_252_hands_are_in_their_known_order():
    # Stored best hands are indexes into this order, so it can never change.
    assert list(hands.WEAKEST_FIRST) == IN_ORDER
    assert [hands.index_of(hand[::-1]) for hand in IN_ORDER] == list(range(252))


def test_straight_high_only_moves_the_two_straights_above_the_full_houses():
    low = IN_ORDER.index(faces("12345"))
    straights, full_houses = IN_ORDER[low : low + 2], IN_ORDER[low + 2 : low + 32]
    ranked = sorted(IN_ORDER, key=lambda hand: hands.strength(hand, "straight-high"))
    assert ranked == IN_ORDER[:low] + full_houses + straights + IN_ORDER[low + 32 :]


@pytest.mark.parametrize("ranking", ["standard", "straight-high"])
def test_only_identical_hands_tie_in_whatever_order_they_fell(ranking):
    strengths = {(tuple(sorted(throw)), hands.strength(throw, ranking)) for throw in ALL_THROWS}
    assert len(strengths) == len({strength for _, strength in strengths}) == 252


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        pytest.param("33322", "22266", id="the larger group first"),
        pytest.param("66112", "55446", id="then the higher face"),
        pytest.param("66442", "66441", id="down to the last odd die"),
        pytest.param("64253", "12345", id="the higher straight"),
        pytest.param("22222", "11111", id="ones are low"),
        pytest.param("11234", "34561", id="a straight does not wrap round"),
    ],
)
def test_one_hand_beats_another(better, worse):
    assert hands.strength(faces(better)) > hands.strength(faces(worse))


@pytest.mark.parametrize(
    ("hand", "pips", "cards"),
    [
        ("66666", "five sixes", "five aces"),
        ("51555", "four fives", "four kings"),
        ("12121", "full house", "full house"),
        ("54321", "straight to five", "straight to king"),
        ("46441", "three fours", "three queens"),
        ("33226", "two pair", "two pair"),
        ("11456", "pair of ones", "pair of nines"),
        ("12346", "six high", "ace high"),
    ],
)
def test_a_hand_is_named_by_its_pips_or_as_cards(hand, pips, cards):
    assert (hands.name_of(faces(hand)), hands.name_of(faces(hand), "cards")) == (pips, cards)
