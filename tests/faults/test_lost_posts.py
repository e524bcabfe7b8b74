"""A message that Discord has, and whose id the bot never got or never stored."""

import re

import pytest

from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.routes import NONCE_SECONDS

from .rig.network import ALWAYS, LOST_ANSWER, Hitch
from .rig.party import Party


def kill_at_the_next_post(night):
    night.network.after_request.append(lambda route: route == "send" and night.kill())
    night.until(lambda: not night.is_running, seconds=20)
    night.network.after_request.clear()


@pytest.mark.parametrize("downtime", [1, 2 * NONCE_SECONDS])
def test_a_board_posted_just_before_a_kill_is_not_posted_again(night, aces, downtime):
    aces.board.delete()
    kill_at_the_next_post(night)
    board = aces.board
    night.restart(after=downtime)
    night.wait(5)
    assert aces.showing("Roll") == [board]
    assert aces.stored.screen.message == board.id


@pytest.mark.parametrize("downtime", [1, 2 * NONCE_SECONDS])
def test_a_ping_posted_just_before_a_kill_is_not_repeated_and_goes_with_its_turn(night, aces, downtime):
    kill_at_the_next_post(night)
    night.restart(after=downtime)
    night.wait(60)
    assert len(aces.pings) == 1
    aces.tap("Roll")
    assert aces.pings == []


@pytest.mark.parametrize("denied", [Permission(0), Permission.READ_MESSAGE_HISTORY])
def test_a_ping_whose_answer_is_lost_goes_with_its_turn(night, aces, denied):
    aces.channel.deny(denied)
    night.network.spoil("send", LOST_ANSWER, ALWAYS)
    night.until(lambda: aces.pings, seconds=20)
    aces.tap("Roll")
    night.wait(5)
    assert aces.pings == []


def test_a_ping_that_never_arrived_is_sent_again(night, aces):
    night.network.spoil("send", Hitch(503))
    night.wait(30)
    assert [ping.user_id for ping in aces.pings] == [aces.on_turn.id]


def test_table_show_does_not_double_a_board_whose_post_is_in_doubt(night, aces):
    night.network.spoil("send", Hitch(way_back=60))
    aces.board.delete()
    night.wait(0.05)
    night.bot.link.delays = lambda event: () if event == "MESSAGE_CREATE" else (0,)
    night.wait(10.2)
    night.network.spoil("history", Hitch(503), times=2)
    aces.type("table show")
    night.wait(30)
    assert aces.is_up_to_date


def test_a_lobby_whose_answer_is_lost_is_found_without_reading_the_channel(night):
    party = Party(night)
    party.channel.deny(Permission.READ_MESSAGE_HISTORY)
    night.network.spoil("callback", LOST_ANSWER, times=2)
    party.type("aces start")
    night.wait(10)
    assert [lobby.id for lobby in party.showing("Start")] == [party.stored.screen.message]


def test_of_two_copies_that_are_overheard_during_one_post_the_spare_is_deleted(night):
    party = Party(night)
    party.channel.deny(Permission.READ_MESSAGE_HISTORY)
    night.network.spoil("callback", LOST_ANSWER, times=2)
    night.network.spoil("send", Hitch(way_back=5))
    night.bot.link.delays = lambda event: (2,) if event == "MESSAGE_CREATE" else (0,)
    party.type("aces start")
    night.wait(20)
    assert len(party.calls("send")) == 1
    assert [lobby.id for lobby in party.showing("Start")] == [party.stored.screen.message]


def test_rounds_that_end_while_nothing_can_be_posted_each_get_their_result(night):
    party = Party(night).begin("aces", pace="auto", lives=3, dice=1)
    for route in ("send", "edit"):
        night.network.spoil(route, Hitch(503), ALWAYS)
    night.until(lambda: party.stored.ending, seconds=600, every=5)
    assert len(party.stored.results) > 1
    night.network.mend()
    night.wait(60)
    _heading, *results, ending = party.channel.messages.values()
    rounds = [int(re.search(r"round (\d+)", result.text)[1]) for result in results]
    assert rounds == list(range(1, party.stored.state.round + 1))
    assert ending is party.ending


def test_table_show_does_not_double_a_board_whose_id_is_yet_to_be_stored(night, aces):
    night.network.after_request.append(lambda route: setattr(night.disk, "full", True))
    aces.board.delete()
    night.wait(10)
    night.network.after_request.clear()
    night.disk.mend()
    aces.type("table show")
    night.wait(30)
    assert aces.is_up_to_date
