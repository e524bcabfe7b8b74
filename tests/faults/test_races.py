"""Things that happen at once."""

import pytest

from .rig.link import EVENT_SECONDS
from .rig.network import Hitch
from .rig.party import Party


def test_twenty_identical_presses_make_one_throw(night, poker):
    presses = [poker.on_turn.press(poker.board, "Roll") for _ in range(20)]
    night.wait(1)
    assert len(poker.throws) == 1
    assert all(press.answered for press in presses)
    assert poker.is_up_to_date


@pytest.mark.parametrize("slow", [Hitch(way_out=1.2), Hitch(500)], ids=["slow", "retried"])
def test_an_answer_that_is_overtaken_does_not_stay_on_screen(night, poker, slow):
    poker.tap("Roll")
    night.network.spoil("callback", slow)
    poker.tap("A")
    poker.tap("B")
    night.wait(5)
    assert poker.board.button("Roll 3")


def test_of_two_answers_that_cross_the_one_confirmed_last_is_not_taken_to_have_landed_last(night, poker):
    poker.tap("Roll")
    night.network.spoil("callback", Hitch(way_out=2))
    poker.tap("A")
    night.network.spoil("callback", Hitch(way_back=1))
    poker.tap("B")
    night.wait(5)
    assert poker.board.button("Roll 3")


def test_a_redraw_that_is_overtaken_by_a_press_does_not_stay_on_screen(night, poker):
    poker.tap("Roll")
    night.network.spoil("edit_reply", Hitch(way_out=4))
    poker.tap_reaction(poker.on_turn, poker.board, "A")
    night.wait(1)
    press = poker.tap("Roll")
    night.wait(6)
    assert press.answered
    assert len(poker.throws[-1]["kept"]) == 1
    assert poker.is_up_to_date


@pytest.mark.parametrize("offset", [-0.003, -0.001, 0, 0.001, 0.003])
def test_the_final_press_and_the_timeout_make_one_result(night, offset):
    poker = Party(night).begin("pokerdice", rounds=1, clock=10)
    for label in ("Roll", "Stand", "Roll"):
        poker.tap(label)
    night.wait(poker.stored.deadline / 1000 - night.world.clock() - EVENT_SECONDS + offset)
    press = poker.tap("Stand")
    night.wait(5)
    assert press.answered
    assert [entry["type"] for entry in night.ledger.log_of(poker.stored)] == ["thrown", "thrown", "round"]
    assert len(poker.channel.messages) == len(["heading", "result", "ending"])
    assert len(poker.showing("Rematch")) == 1


def test_two_starts_in_the_same_instant_open_one_table(night):
    party = Party(night)
    first = party.members[0].command(party.channel, "aces start")
    second = party.members[1].command(party.channel, "pokerdice start")
    night.wait(1)
    assert list(party.channel.messages.values()) == [first.reply]
    assert second.reply.private
    assert str(party.channel.id) in second.reply.text


def test_a_reaction_counts_while_the_bot_is_still_adding_its_own(night):
    night.network.spoil("react", Hitch(way_out=3), times=5)
    poker = Party(night).begin("pokerdice")
    poker.tap("Roll")
    poker.tap_reaction(poker.on_turn, poker.board, "E")
    night.wait(1)
    assert len(poker.calls("react")) < 5
    assert poker.board.button("Roll 4")


def test_a_hold_that_comes_just_before_roll_counts(night, poker):
    poker.tap("Roll")
    poker.tap_reaction(poker.on_turn, poker.board, "C")
    poker.tap("Roll")
    first, second = poker.throws
    assert second["kept"] == [first["dice"][2]]


def test_news_that_an_old_board_is_gone_is_not_taken_to_be_about_the_new_one(night, aces):
    night.network.spoil("get_message", Hitch(way_out=3))
    night.restart()
    night.wait(0.5)
    aces.type("table show")
    night.wait(10)
    assert [call.code for call in aces.calls("get_message")] == [10008]
    assert aces.is_up_to_date
