"""What the boards, reveals and private views of Mia and Liar's Dice tell a newcomer."""

import re

import pytest

from bot.chat.pages.table import look_of
from bot.demo.club import MEMBERS
from bot.games.page import Menu
from bot.games.state import seen_by
from bot.tables.model.players import Player
from bot.tables.steps import seating
from tests.chat.seen import plain
from tests.tables.limits import PICTURES, readable
from tests.tables.playing import NOW, loaded, lobby, move, start


def played(game, dice, moves="", seats=2, **options):
    """Ana opens."""
    players = [Player(number, name) for number, name in enumerate(MEMBERS[:seats], 1)]
    with loaded("6" + "1" * (seats - 1) + dice, then=3):
        table = start(lobby(game, *players, **options))
        for name in moves.split():
            table = move(readable(table)[0], name=name)
    return table


def pages(*position, **options):
    return readable(played(*position, **options))[1]


def view(table, seat, name):
    return table.game.view(seen_by(table.state, seat), seat, name, look_of(table, PICTURES))


def words_on(page):
    return re.sub(r"<:ph?(\d):\d+>", r"[\1]", plain("\n".join(page.blocks)))


def labels_on(table):
    rows = table.game.board(seen_by(table.state, None), look_of(table)).rows
    return [button.label for row in rows if not isinstance(row, Menu) for button in row]


@pytest.mark.parametrize(
    ("bid", "verdict"),
    [
        ("3:6", "😇 Even more! Ana was right.\nBen loses"),
        ("4:6", "🎯 Exactly! Ana was right.\nBen loses"),
        ("5:6", "😱 Just short! Ben was right.\nAna loses"),
        ("6:6", "🤥 Too few! Ben was right.\nAna loses"),
    ],
)
def test_a_reveal_says_that_ones_counted_and_ends_with_who_was_right(bid, verdict):
    result = pages("liarsdice", "61234 66455", f"bid:{bid} doubt")[0]

    assert "[6] [1] [2] [3] [4] Ana · 2 sixes" in result
    assert result.endswith(
        f"The table had 4: 3 sixes and 1 one, as a one counts as any face.\n{verdict} a die: 4 left."
    )


@pytest.mark.parametrize(("dice", "ones"), [("61234 66455", "plain"), ("62234 66455", "wild")])
def test_ones_are_not_mentioned_unless_they_counted(dice, ones):
    result = pages("liarsdice", dice, "bid:3:6 doubt", ones=ones)[0]

    assert "The table had 3 sixes." in result and " one" not in result


def test_a_reveal_in_a_line_says_the_same():
    board = pages("liarsdice", "61234 66455", "bid:4:6 doubt bid:1:2")[-1]

    assert "Ana bid 4 sixes and was right: the table had 4, counting ones." in board


def test_the_opener_is_told_what_raise_does_and_has_nothing_to_doubt():
    table = played("liarsdice", "")

    assert labels_on(table) == ["Raise to open: 1 two · Ana", "Hint"]
    assert "No bid yet, so Raise opens with the lowest" in readable(table)[1][-1]
    assert "likeliest opening bid" in words_on(table.game.hint(table.state, look_of(table)))


@pytest.mark.parametrize("name", ["bid:other", "face:4"])
@pytest.mark.parametrize(("moves", "standing"), [("bid:17:5", "Ana bids 17 × [5]"), ("", "Nobody has bid")])
def test_any_other_bid_has_all_that_a_bid_depends_on(moves, standing, name):
    table = played("liarsdice", "23456" * 2, moves, seats=12)

    words = words_on(view(table, table.state.turn, name))

    assert all(each in words for each in (standing, "60 dice in play", "[2] [3] [4] [5] [6]"))


@pytest.mark.parametrize(
    ("dice", "moves", "told"),
    [
        ("65", "claim:11 doubt", "Ana threw 65, which ranks below 11.\n🤥 Not true! Ben was right."),
        ("11", "claim:65 doubt", "Ana threw 11, which even beats 65.\n😇 True! Ana was right."),
        ("53", "claim:52 pass doubt", "Ana threw 53, as claimed.\n😇 True! Ben was right."),
        ("21", "claim:21 doubt", "Ana threw Mia, as claimed.\n🔥 It really is Mia! Ana was right."),
        ("21", "claim:21 give_up", "Ben was right to give up."),
        ("31", "claim:21 give_up", "Ana's bluff worked!"),
    ],
)
def test_mias_reveal_names_the_thrower_and_who_was_right(dice, moves, told):
    assert told in pages("mia", dice, f"roll {moves}", seats=3)[0]


def test_passed_dice_are_named_for_their_thrower():
    assert "Cy claims 54\nAna's dice" in pages("mia", "", "roll claim:52 pass pass", seats=4)[-1]


@pytest.mark.parametrize(
    ("moves", "told"), [("", "Ana threw [4] [1]\n"), ("roll", "Cy threw [6] [5], and had yet to claim.")]
)
def test_a_round_that_is_called_off_names_the_thrower(moves, told):
    table, _ = readable(played("mia", "41 65", f"roll claim:41 pass {moves}", seats=3))

    assert told in readable(seating.leave(table, NOW, table.on_turn.player))[1][0]


@pytest.mark.parametrize(("seats", "is_explained"), [(2, False), (12, True)])
def test_each_move_is_explained_until_all_have_had_turns(seats, is_explained):
    moves = "roll claim:31 doubt " * 2 + "roll claim:43"

    board = pages("mia", "", moves, seats=seats)[-1]

    assert "round 3" in board
    assert [each in board for each in ("Roll: ", "Pass: claim 51", "Doubt: ")] == [is_explained] * 3


def test_order_leaves_a_thrower_their_dice_and_claims():
    table = played("mia", "53", "roll")

    own, other = view(table, 0, "order"), view(table, 1, "order")

    assert own.rows == view(table, 0, "peek").rows != () and "[5] [3]" in words_on(own)
    assert "lowest to highest" in words_on(own) and "lowest to highest" in words_on(other)
    assert not other.rows and "[5]" not in words_on(other)
