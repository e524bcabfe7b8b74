"""Options as members give them: defaults, what they imply, refusals and house rules."""

import pytest
from msgspec import json
from msgspec.structs import asdict

from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.options import least_given, read_options

ACES, POKER = GAMES["aces"], GAMES["pokerdice"]
TABLE = (8, 7, 6, 5, 4, 3, 2, 1)


def changed(game, given, house=None):
    """The options that differ from the defaults."""
    options, defaults = asdict(read_options(game, given, house)), asdict(read_options(game, {}))
    return {name: value for name, value in options.items() if value != defaults[name]}


def test_the_defaults():
    assert asdict(read_options(ACES, {})) == {
        "mode": "wins",
        "lives": 3,
        "dice": 5,
        "starter": "die",
        "until": "last",
    }
    assert asdict(read_options(POKER, {})) == {
        "mode": "wins",
        "rounds": 3,
        "ranking": "standard",
        "ties": "share",
        "faces": "pips",
        "points": (50, 40, 30, 25, 20, 10, 5, 0),
        "hints": True,
    }


@pytest.mark.parametrize(
    ("game", "given", "result"),
    [
        (ACES, {"lives": 3}, {"mode": "evening"}),
        (ACES, {"lives": 1, "mode": "evening"}, {"mode": "evening", "lives": 1}),
        (POKER, {"mode": "chicago"}, {"mode": "chicago", "rounds": 7}),
        (POKER, {"mode": "chicago", "rounds": 20}, {"mode": "chicago", "rounds": 20}),
        (POKER, {"points": TABLE}, {"mode": "points", "points": TABLE}),
        (POKER, {"points": TABLE, "mode": "chicago"}, {"mode": "chicago", "rounds": 7, "points": TABLE}),
    ],
)
def test_what_an_option_implies(game, given, result):
    assert changed(game, given) == result


@pytest.mark.parametrize(
    ("game", "given", "cause"),
    [
        (ACES, {"lives": 3, "mode": "wins"}, "`lives` is for `mode: evening`"),
        (ACES, {"lives": 2, "mode": "loses"}, "not `mode: loses`"),
        (ACES, {"lives": 0}, "`lives` .* 1 to 5"),
        (ACES, {"lives": 6}, "`lives` .* 1 to 5"),
        (ACES, {"dice": 0}, "`dice` .* 1 to 5"),
        (ACES, {"dice": 6}, "`dice` .* 1 to 5"),
        (ACES, {"dice": "5"}, "`dice` .* whole number"),
        (ACES, {"starter": "coin"}, "`starter` .* die, poker"),
        (POKER, {"rounds": 0}, "`rounds` .* 1 to 20"),
        (POKER, {"rounds": 21}, "`rounds` .* 1 to 20"),
        (POKER, {"mode": "evening"}, "`mode` must be one of: wins"),
        (POKER, {"points": TABLE, "mode": "wins"}, "not `mode: wins`"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(game, given, cause):
    with pytest.raises(Refusal, match=cause):
        read_options(game, given)


@pytest.mark.parametrize("separator", [",", ";", "/", " ", ", ", " / "])
def test_points_take_any_of_four_separators(separator):
    given = separator.join(["1000", "7", "6", "5", "4", "3", "20", "0"])
    assert read_options(POKER, {"points": f" {given} "}).points == (1000, 7, 6, 5, 4, 3, 20, 0)


@pytest.mark.parametrize("word", ["1001", "-1", "+1", "2.5", "1e2", "1_0", "ten", "²", "5²", "9" * 5000])
def test_points_that_are_no_whole_number_in_range_are_refused_by_place(word):
    with pytest.raises(Refusal, match=r"eight whole numbers from 0 to 1000.*number 3 "):
        read_options(POKER, {"points": f"8 7 {word} 5 4 3 2 1"})


@pytest.mark.parametrize(
    "typed",
    [
        "1000，40，30，25，20，10，5，0",
        "１０００、４０、３０、２５、２０、１０、５、０",
        "١٠٠٠، ٤٠، ٣٠، ٢٥، ٢٠، ١٠، ٥، ٠",
        "१००० ४० ३० २५ २० १० ५ ०",
        "1,000 40 30 25 20 10 5 0",
        "1,000,40,30,25,20,10,5,0",
        "1.000; 40; 30; 25; 20; 10; 5; 0",
        "1\u202f000／40／30／25／20／10／5／0",
        "[1’000, 40, 30, 25, 20, 10, 5, 0]\u200e",
    ],
)
def test_points_read_the_same_from_any_keyboard(typed):
    assert read_options(POKER, {"points": typed}).points == (1000, 40, 30, 25, 20, 10, 5, 0)


@pytest.mark.parametrize(
    ("word", "quote"), [("1001", "1001"), ("1,500", "1,500"), ("2.000", "2000"), ("`@x", "'@x")]
)
def test_a_refusal_of_points_quotes_its_cause(word, quote):
    with pytest.raises(Refusal, match=f"number 1 is `{quote}`"):
        read_options(POKER, {"points": f"{word} 40 30 25 20 10 5 0"})


@pytest.mark.parametrize(
    ("points", "rises"),
    [("0 5 10 20 25 30 40 50", True), ("8 7 5 6 4 3 2 1", True), ("9 9 9 0 0 0 0 0", False)],
)
def test_a_table_of_points_that_rises_is_pointed_out(points, rises):
    assert ("weaker hand scores more" in POKER.describe(read_options(POKER, {"points": points}))) == rises


@pytest.mark.parametrize(("given", "count"), [("", 0), ("1 2 3 4 5 6 7", 7), ("1 2 3 4 5 6 7 8 9", 9)])
def test_more_or_fewer_than_eight_points_are_refused_with_the_count(given, count):
    with pytest.raises(Refusal, match=f"eight whole numbers.*counted {count}"):
        read_options(POKER, {"points": given})


@pytest.mark.parametrize(
    ("game", "house", "given", "result"),
    [
        pytest.param(
            ACES, {"dice": 3}, {"lives": 3}, {"dice": 3, "mode": "evening"}, id="fill what is omitted"
        ),
        pytest.param(ACES, {"dice": 3}, {"dice": 5}, {}, id="give way to the same option"),
        pytest.param(
            ACES,
            {"mode": "evening", "lives": 2, "dice": 3},
            {"mode": "loses"},
            {"mode": "loses", "dice": 3},
            id="give way where they conflict",
        ),
        pytest.param(
            ACES, {"mode": "loses"}, {"lives": 3}, {"mode": "evening"}, id="give way to what lives imply"
        ),
        pytest.param(
            POKER,
            {"mode": "points", "points": list(TABLE), "ties": "rolloff"},
            {"mode": "wins"},
            {"ties": "rolloff"},
            id="drop their points for wins",
        ),
        pytest.param(
            POKER,
            {"mode": "chicago"},
            {"points": TABLE},
            {"mode": "chicago", "rounds": 7, "points": TABLE},
            id="keep a mode that takes points",
        ),
        pytest.param(ACES, {"dice": 9, "retired": 1, "clock": 20}, {}, {}, id="are skipped if out of date"),
    ],
)
def test_house_rules(game, house, given, result):
    assert changed(game, given, house) == result


@pytest.mark.parametrize(
    ("game", "given"),
    [
        (ACES, {}),
        (ACES, {"mode": "evening"}),
        (ACES, {"mode": "evening", "lives": 2, "starter": "poker"}),
        (POKER, {"mode": "chicago"}),
        (POKER, {"mode": "chicago", "rounds": 3}),
        (POKER, {"mode": "points", "points": TABLE, "hints": False}),
    ],
)
def test_remembered_options_are_the_fewest_that_bring_the_same_table_back(game, given):
    options = read_options(game, given)
    remembered = least_given(game, options)
    assert remembered == given
    assert read_options(game, {}, json.decode(json.encode(remembered))) == options
