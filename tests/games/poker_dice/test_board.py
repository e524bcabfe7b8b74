"""What Poker Dice's pages tell a newcomer, and the one-press Keep."""

from collections import Counter
from itertools import product

import pytest

from bot.chat.pages.table import look_of
from bot.chat.publishing.recap import charted
from bot.demo.club import MEMBERS
from bot.games import hands
from bot.games.holding import solver
from bot.games.poker_dice import wording
from bot.tables.model.players import Player
from tests.games.poker_dice.presses import mean_presses
from tests.tables.limits import readable
from tests.tables.playing import ANA, BEN, CY, loaded, lobby, move, stand_on, start


def begun(*players, **options):
    return readable(start(lobby("pokerdice", *players or (ANA, BEN), **options)))[0]


def after(hands, roll_off="", *players, **options):
    return readable(stand_on(begun(*players, **options), hands, roll_off))[1]


def thrown(dice, **options):
    with loaded(dice):
        return move(begun(**options))


@pytest.mark.parametrize(
    ("played", "said"),
    [
        ("14646 26464", "Ana has that kind of hand too, but [2] beats [1]."),
        ("22555 66444", "Ben has that kind of hand too, but [5] beats [4]."),
        ("66332 66441", "Ana has that kind of hand too, but [4] beats [3]."),
    ],
)
def test_a_result_names_the_deciding_die(played, said):
    assert said in after(played)[0]


def test_final_dice_are_sorted_and_named_in_full_and_the_next_board_recalls_the_round():
    result, board = after("14646 12346")
    assert "[6] [6] [4] [4] [1] Ana\nTwo pair, sixes and fours" in result and "too, but" not in result
    assert "Round 1: Ana takes the round with two pair, sixes and fours" in board


def test_a_roll_off_is_explained_too():
    result, _ = after("12346 12346", "31312 34431", ties="rolloff")
    assert "Ben wins the roll-off" in result and "Ana has that kind of hand too, but [4] beats [3]." in result


def test_the_ending_recalls_the_last_round_and_gives_places():
    *_, ending = after("12346 66666 12346", "", ANA, BEN, CY, rounds=1)
    assert "Round 1: Ben takes" in ending
    assert ending.index("1 · Ben") < ending.index("2 · Ana") < ending.index("2 · Cy")


def test_where_points_decide_nobody_takes_the_round_and_played_hands_count_at_once():
    assert "Points: Ana 40, Ben 0" in after("66661", mode="points")[0]
    result, _ = after("66661 12346", mode="points")
    assert "takes" not in result and "scores 40, now on 40" in result


def test_a_large_table_shows_the_leaders_and_the_player_on_turn():
    players = [Player(number, name) for number, name in enumerate(MEMBERS[:8], 1)]
    [board] = readable(begun(*players, mode="points"))[1]
    assert "Points: Ana 0 · everyone else has 0" in board
    [board] = after("11234 66661 22334 33345", "", *players, mode="points")
    assert "Points: Ben 40, Dee 20, Cy 10, Eli 0 · nobody else has over 5" in board


def test_a_final_hand_stays_on_the_board_while_the_others_play():
    players = [Player(number, name) for number, name in enumerate(MEMBERS[:9], 1)]
    for others in range(1, 8):
        assert "[6] [4] [3] [2] [1] Ana" in after("12346" + " 66554" * others, "", *players)[0]


def test_the_hands_that_end_a_long_round_are_on_the_next_board():
    players = [Player(number, name) for number, name in enumerate(MEMBERS[:9], 1)]
    _, board = after("66554 " * 7 + "12346 22346", "", *players)
    assert "Hana had [6] [4] [3] [2] [1]\nIvo had [2] [2] [6] [4] [3]" in board


def test_before_a_throw_the_only_move_shown_is_roll():
    table = begun()
    rows = table.game.board(table.state, look_of(table)).rows
    assert [button.action for row in rows for button in row] == ["roll"]


def test_advice_on_holding_goes_once_it_has_been_followed():
    table = thrown("66123")
    assert "Hold dice with" in readable(table)[1][0]
    assert "Hold dice with" not in readable(move(table, name="holdA"))[1][0]


def test_the_chart_is_in_finishing_order_and_needs_a_legend_only_for_a_name_that_its_font_lacks():
    for name, needs_legend in (("Zoë", False), ("李明", True)):
        table = stand_on(begun(ANA, Player(BEN.id, name), rounds=2), "12346 66666 66666 12346")
        recap = charted(table, [[0, 0], [1, 2]], 1)
        assert "place 1 with 2; place 2 with 0" in recap.picture.alt_text
        assert recap.needs_legend == needs_legend


def test_a_match_in_which_all_are_level_is_a_draw():
    assert "A draw" in after("12346 12346", mode="chicago", rounds=1)[-1]


def test_chicago_does_not_call_a_pair_the_best_hand_beside_five_sixes():
    assert "Ben hits the target best: pair of twos" in after("66666 22346", mode="chicago")[0]


def test_a_rare_hand_has_its_moment():
    assert "In one throw! 1 in 1,296" in readable(thrown("66666"))[1][0]
    assert "🎉" not in readable(thrown("66612"))[1][0]


def test_the_odds_are_true():
    kinds = Counter(map(hands.kind_of, product(range(1, 7), repeat=5)))
    assert wording.IN_ONE_THROW.items() <= kinds.items()
    assert solver.plan_by_kind((("five of a kind", 1),)).best_mean()[0] == pytest.approx(
        wording.FIVE_IN_THREE_THROWS
    )


@pytest.mark.parametrize(
    ("dice", "options", "label", "kept"),
    [
        ("62631", {}, "Keep 6 6, roll 3", (6, 6)),
        ("62621", {}, "Keep 6 6 2 2, roll 1", (6, 2, 6, 2)),
        ("62431", {}, "Keep 6, roll 4", (6,)),
        ("62621", {"faces": "cards"}, "Keep ♠ ♠ 10 10, roll 1", (6, 2, 6, 2)),
        ("66631", {"mode": "chicago"}, "Keep 6 6, roll 3", (6, 6)),
    ],
)
def test_keep_holds_the_obvious_dice_and_throws_the_rest(dice, options, label, kept):
    table = move(thrown(dice, **options), name="holdE")
    page = table.game.board(table.state, look_of(table))
    [action] = [button.action for row in page.rows for button in row if button.label == label]
    assert move(table, name=action).unsaved[-1].throws[0].kept == kept


def test_a_well_played_turn_takes_about_four_presses():
    assert mean_presses(60) < 4.2 < 5.6 < mean_presses(60, with_keep=False)
