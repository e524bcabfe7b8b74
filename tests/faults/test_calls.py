"""A call goes out once, and goes away with its lobby, whatever becomes of Discord's answer."""

import pytest

from bot.demo.loopback.permissions import Permission

from .rig.network import ALWAYS, LOST_ANSWER, Hitch
from .rig.party import Party


@pytest.fixture
def party(night):
    """A lobby of two, and someone else who wants calls."""
    party = Party(night)
    night.world.add_member("Zed").command(party.channel, "pings", calls=True)
    party.type("aces start")
    party.tap("Join", party.members[1])
    return party


def starts_and_tidies_up(night, party):
    party.tap("Start", party.host)
    night.wait(5)
    return not party.showing("Notify me")


def test_a_call_whose_answer_is_lost(night, party):
    night.network.spoil("callback", LOST_ANSWER, ALWAYS)
    party.tap("Call", party.host)
    night.wait(20)
    night.network.mend()
    party.tap("Call", party.host)

    assert len(night.world.pings) == 1 and starts_and_tidies_up(night, party)


def test_a_call_posted_just_before_a_kill(night, party):
    night.network.after_request.append(lambda route: night.kill())
    party.tap("Call", party.host)
    night.network.after_request.clear()
    night.restart()
    night.wait(10)

    assert len(night.world.pings) == 1 and starts_and_tidies_up(night, party)


def test_a_call_that_discord_refuses_begins_no_wait(night, party):
    night.network.spoil("callback", Hitch(400))
    party.tap("Call", party.host)
    assert not night.world.pings

    party.tap("Call", party.host)

    assert len(night.world.pings) == 1


def test_a_call_whose_id_cannot_be_stored_at_first(night, party):
    party.channel.deny(Permission.READ_MESSAGE_HISTORY)
    night.network.after_request.append(lambda route: setattr(night.disk, "full", True))
    party.tap("Call", party.host)
    night.network.after_request.clear()
    night.disk.mend()
    night.wait(10)

    assert len(night.world.pings) == 1 and starts_and_tidies_up(night, party)
