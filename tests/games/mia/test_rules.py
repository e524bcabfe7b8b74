"""Mia by example. Seat 0 opens each match."""

import pytest

from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.mia.rules import Options
from bot.games.mia.values import VALUES, ways_to_beat
from bot.games.moves import time_out
from bot.games.state import CALLED_OFF, seen_by
from tests.games.scripted import throwing

MIA = GAMES["mia"]


def played(moves, dice, seats=3, lives=3):
    with throwing("6" + "1" * (seats - 1) + dice) as cup:
        state = MIA.start(Options(lives=lives), seats, cup)
        for move in moves.split():
            state = MIA.play(state, move, cup)
    return state


def lives(state):
    return [score.lives for score in state.scores]


def next_round(state, entering=()):
    with throwing("") as cup:
        return MIA.after_round(state, entering, cup)


def test_the_order_of_values():
    assert " ".join(map(str, VALUES)) == "31 32 41 42 43 51 52 53 54 61 62 63 64 65 11 22 33 44 55 66 21"
    assert [ways_to_beat(value) for value in (None, 31, 65, 66, 21)] == [36, 34, 8, 2, 0]


@pytest.mark.parametrize(
    ("moves", "dice", "after"),
    [
        pytest.param("roll claim:43 doubt", "34", [3, 2, 3], id="a true claim costs the doubter"),
        pytest.param("roll claim:51 doubt", "43", [2, 3, 3], id="a lie costs its teller"),
        pytest.param("roll claim:43 doubt", "11", [3, 2, 3], id="claiming less is no lie"),
        pytest.param("roll claim:11 doubt", "65", [2, 3, 3], id="the lowest double beats 65"),
        pytest.param("roll claim:43 pass doubt", "43", [3, 2, 3], id="a passed claim is the passer's"),
        pytest.param("roll claim:43 pass doubt", "51", [3, 3, 2], id="a pass is the next value up"),
        pytest.param("roll claim:65 roll claim:22 doubt", "31 22", [3, 3, 2], id="only the last dice count"),
        pytest.param("roll claim:21 doubt", "12", [3, 1, 3], id="doubting a true Mia costs two"),
        pytest.param("roll claim:21 doubt", "66", [2, 3, 3], id="a false Mia costs one"),
        pytest.param("roll claim:21 give_up", "66", [3, 2, 3], id="giving up costs one"),
        pytest.param("roll claim:66 pass doubt", "21", [3, 3, 1], id="66 passes as Mia"),
    ],
)
def test_who_pays(moves, dice, after):
    state = played(moves, dice)

    assert lives(state) == after and state.verdict.winners == ()
    assert next_round(state).turn == after.index(min(after))


@pytest.mark.parametrize(
    ("moves", "dice", "refused"),
    [
        ("", "", "doubt pass claim:31 give_up"),
        ("roll", "43", "roll doubt pass claim:12 claim:043 claim:"),
        ("roll claim:43", "43", "claim:51 give_up"),
        ("roll claim:43 roll", "43 66", "claim:43 claim:31 doubt"),
        ("roll claim:21", "43", "roll pass"),
    ],
)
def test_what_may_not_be_done(moves, dice, refused):
    for move in refused.split():
        with pytest.raises(Refusal), throwing("") as cup:
            MIA.play(played(moves, dice), move, cup)


def test_lives_stop_at_none_and_the_next_seat_opens():
    state = played("roll claim:21 doubt", "21", lives=1)

    assert lives(state) == [1, 0, 1] and state.scores[1].lives_lost == 1
    assert next_round(state).turn == 2
    assert next_round(played("roll claim:21 doubt", "21", seats=2, lives=2)).winners == (0,)


def test_dice_are_their_throwers_to_see_until_they_are_thrown_again():
    def seen(state):
        return [[each.dice for each in seen_by(state, seat).hidden] for seat in (0, 1, 2, None)]

    assert seen(played("roll claim:43 pass", "43")) == [[(4, 3)], [], [], []]
    assert seen(played("roll claim:43 pass roll", "43 55")) == [[], [], [(5, 5)], []]


@pytest.mark.parametrize(
    ("moves", "dice", "thrown", "made"),
    [
        ("", "", "66", "claim:31"),
        ("roll claim:54 roll", "54 66", "", "claim:61"),
        ("roll claim:54", "54", "", "doubt"),
        ("roll claim:21", "54", "", "give_up"),
    ],
)
def test_the_clock(moves, dice, thrown, made):
    with throwing(thrown) as cup:
        time_out(MIA, played(moves, dice), cup)

    assert [move.move for move in cup.moves] == [made]


@pytest.mark.parametrize(("leaver", "opener"), [(0, None), (1, 2), (2, 3), (3, None)])
def test_a_leaver_on_turn_or_with_the_claim_calls_the_round_off(leaver, opener):
    with throwing("") as cup:
        state = MIA.remove_seat(played("roll claim:43 pass", "43", seats=4), leaver, cup)

    assert state.verdict == (CALLED_OFF if opener else None) and lives(state) == [3] * 4
    assert not opener or (next_round(state).turn, next_round(state).claims) == (opener, ())


def test_a_latecomer_gets_as_many_lives_as_the_poorest_seat():
    assert lives(next_round(played("roll claim:21 doubt", "21"), entering=(3,))) == [3, 1, 3, 1]


def test_only_lies_that_were_not_caught_count_as_bluffs():
    moves, dice = "roll claim:43 roll claim:51 roll claim:21", "31 66 41"

    assert [score.bluffs for score in played(moves, dice).scores] == [0, 0, 0]
    assert [score.bluffs for score in played(f"{moves} doubt", dice).scores] == [1, 0, 0]
    assert [score.bluffs for score in played(f"{moves} give_up", dice).scores] == [1, 0, 1]
