"""A podium is posted once, whatever becomes of the process or of Discord's answer."""

from unittest.mock import patch

import pytest

from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.routes import NONCE_SECONDS

from .rig.network import LOST_ANSWER
from .rig.party import Party


@pytest.fixture
def party(night):
    with patch("bot.chat.publishing.podium.draw_podium", lambda *_: b"picture"):
        party = Party(night).begin("pokerdice", rounds=1, ties="rolloff", clock=0)
        party.play_out()
        yield party
        assert night.ledger.count("owed") == 0


def confirm(party):
    party.host.press(party.type("evening end").reply, "Confirm")


def kill_at_the_commit(night, party):
    confirm(party)
    night.disk.after_commit.append(night.kill)
    night.until(lambda: not night.is_running)
    night.disk.after_commit.pop()


def test_a_podium_posted_just_before_a_kill_is_found_under_a_night_of_chat(night, party):
    night.network.after_request.append(lambda route: route == "send" and night.kill())
    confirm(party)
    night.until(lambda: not night.is_running)
    night.network.after_request.clear()
    for _ in range(150):
        party.host.say(party.channel)
    night.restart(after=2 * NONCE_SECONDS)
    night.wait(10)
    assert len(party.showing("Notify me")) == 1


def test_a_podium_whose_answer_was_lost_is_not_posted_again_once_its_nonce_has_lapsed(night, party):
    night.network.spoil("send", LOST_ANSWER)
    confirm(party)
    night.until(lambda: party.showing("Notify me"))
    night.freeze(2 * NONCE_SECONDS)
    night.wait(2 * NONCE_SECONDS + 10)
    assert len(party.showing("Notify me")) == 1


def test_two_processes_that_find_a_podium_owed_post_one(night, party):
    kill_at_the_commit(night, party)
    assert not party.showing("Notify me")
    night.network.spoil("send", LOST_ANSWER, 3)
    night.restart()
    night.start_another()
    night.wait(30)
    assert len(party.showing("Notify me")) == 1


def test_a_commit_that_was_not_confirmed_still_brings_the_podium(night, party):
    night.disk.unconfirmed = True
    confirm(party)
    night.wait(2)
    night.disk.mend()
    night.wait(30)
    assert len(party.showing("Notify me")) == 1


@pytest.mark.parametrize("denied", [Permission.ATTACH_FILES, Permission.SEND_MESSAGES])
def test_a_podium_waits_for_a_shut_channel_but_not_for_its_picture(night, party, denied):
    kill_at_the_commit(night, party)
    party.channel.deny(denied)
    night.restart()
    night.wait(10)
    party.channel.allow(denied)
    night.wait(60)
    [podium] = party.showing("Notify me")
    assert bool(podium.files) == (denied == Permission.SEND_MESSAGES)


def test_a_podium_for_a_channel_that_is_gone_is_dropped(night, party):
    kill_at_the_commit(night, party)
    party.channel.delete()
    night.restart()
    night.wait(10)
    assert [call.status for call in party.calls()][-1] == 404
