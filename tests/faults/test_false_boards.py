"""A message that shows what is no longer so must not stay that way."""

import sqlite3
from contextlib import closing

import pytest

from bot.demo.loopback.permissions import Permission

from .rig.network import ALWAYS, HELD_REQUEST, LONG_LIMIT, LOST_ANSWER, Hitch
from .rig.party import Party


def lose(night, name):
    night.bot.link.delays = lambda event: () if event == name else (0,)


def hold_an_edit(night, poker, hitch=HELD_REQUEST):
    """A redraw is held up, and is tried again, and then play goes on."""
    poker.tap("Roll")
    night.network.spoil("edit_reply", hitch)
    poker.tap_reaction(poker.on_turn, poker.board, "A")
    night.wait(12)
    poker.tap("Stand")
    assert poker.is_up_to_date


@pytest.mark.parametrize("denied", [Permission(0), Permission.READ_MESSAGE_HISTORY])
@pytest.mark.parametrize(("lost", "mended_after"), [(None, 4), ("MESSAGE_UPDATE", 5)])
def test_an_edit_that_lands_late_is_mended(night, poker, lost, mended_after, denied):
    poker.channel.deny(denied)
    lose(night, lost)
    hold_an_edit(night, poker)
    night.until(lambda: not poker.is_up_to_date, seconds=4)
    night.until(lambda: poker.is_up_to_date, seconds=mended_after)


def test_a_false_board_costs_the_real_player_no_time(night):
    poker = Party(night).begin("pokerdice", clock=30)
    lose(night, "MESSAGE_UPDATE")
    hold_an_edit(night, poker, Hitch(way_out=17))
    night.wait(35)
    assert poker.is_up_to_date and poker.timeouts == 0


@pytest.mark.parametrize("denied", [Permission(0), Permission.READ_MESSAGE_HISTORY])
def test_a_result_that_a_late_edit_overwrites_is_put_back_after_the_match(night, denied):
    poker = Party(night).begin("pokerdice", clock=0, rounds=1)
    board = poker.board
    hold_an_edit(night, poker, Hitch(way_out=100))
    poker.play_out()
    result = board.text
    poker.channel.deny(denied, announce=False)
    night.until(lambda: board.button("Roll"), seconds=100)
    night.wait(1)
    assert board.text == result
    night.wait(600)
    assert not night.bot.client.resources.watched


@pytest.mark.parametrize(("rounds", "mended_after"), [(1, 90), (3, 5)])  # Only an open table hears of access.
def test_a_result_that_is_overwritten_while_its_channel_is_shut_is_put_back(night, rounds, mended_after):
    poker = Party(night).begin("pokerdice", clock=0, rounds=rounds)
    board = poker.board
    hold_an_edit(night, poker, Hitch(way_out=40))
    poker.tap("Roll")
    poker.tap("Stand")
    night.wait(3)
    result = board.text
    night.until(lambda: board.button("Roll"), seconds=40, every=0.01)
    poker.channel.deny(Permission.VIEW_CHANNEL)
    night.wait(20)
    poker.channel.allow(Permission.VIEW_CHANNEL)
    night.wait(mended_after)
    assert board.text == result


def test_a_stale_press_on_the_current_message_redraws_it_but_a_double_tap_does_not(night, aces):
    board, member = aces.board, aces.on_turn
    old, button = board.body, board.button("Roll")
    aces.tap("Roll")
    member.press_id(board, button)
    night.wait(5)
    assert aces.calls("edit", "edit_reply")[1:] == []
    board.edit(old, {})
    member.press(board, "Roll")
    night.wait(1)
    assert aces.is_up_to_date


def test_a_post_that_is_deleted_before_its_id_is_known_gets_a_new_nonce(night, aces):
    lose(night, "MESSAGE_CREATE")
    night.network.spoil("send", LOST_ANSWER)
    aces.board.delete()
    night.until(lambda: aces.board).delete()
    night.wait(3)
    assert [call.code for call in aces.calls("send")][-2:] == [10008, 0]
    assert aces.is_up_to_date


def test_a_long_limit_on_edits_freezes_no_board(night, timed):
    night.network.spoil("edit", LONG_LIMIT, ALWAYS)
    night.wait(29)
    assert timed.timeouts == 1 and timed.is_up_to_date
    assert timed.tap("Roll").latency < 0.2 and timed.is_up_to_date


def test_a_press_is_answered_with_the_board_while_an_edit_hangs(night, poker):
    poker.tap("Roll")
    night.network.spoil("edit_reply", Hitch(way_out=8))
    poker.tap_reaction(poker.on_turn, poker.board, "A")
    night.wait(1)
    poker.tap("Stand")
    night.wait(0.7)
    assert poker.is_up_to_date
    night.wait(7)
    assert poker.is_up_to_date


@pytest.mark.parametrize("clock", [0, 60])
def test_a_backup_from_an_earlier_round_leaves_one_live_board(night, clock):
    poker = Party(night).begin("pokerdice", clock=clock, rounds=3)
    with closing(sqlite3.connect(":memory:")) as backup:
        night.ledger.connection.backup(backup)
        while poker.stored.state.round == 1:
            poker.tap("Stand" if poker.board.button("Stand") else "Roll")
        night.until(lambda: poker.pings, seconds=20)
        night.kill()
        backup.backup(night.ledger.connection)
    night.ledger.histories.clear()
    night.restart()
    night.wait(5)
    assert len(poker.showing("Roll")) == 1 and poker.pings == []
    poker.play_out()
    assert poker.showing("Roll") == []


def test_a_change_that_alters_nothing_visible_costs_no_call(night, poker):
    night.wait(60)
    versions, began = len(night.ledger.histories[poker.stored.id]), night.now
    poker.members[1].react(poker.board, "🎉")
    night.wait(5)
    assert len(night.ledger.histories[poker.stored.id]) == versions + 1
    assert poker.calls(since=began) == poker.calls("edit_reply", since=began) == []
