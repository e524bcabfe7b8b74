"""What Discord does without documenting it, or has only lately begun to do."""

import pytest

from bot.demo.loopback.channels import CATEGORY, FORUM, STAGE, TEXT, VOICE
from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.protocol import Response
from tests.loopback.players import HOLD_REACTIONS

from .rig.network import Hitch
from .rig.party import Party


def test_an_option_that_was_refused_can_be_picked_again(night):
    party = Party(night)
    party.type("aces start")
    lobby, guest = party.newest("Start"), party.members[1]
    for _ in range(2):
        pick = guest.choose(lobby, lobby.menus[0]["options"][0]["label"])
        night.wait(5)
        assert pick.reply.private


def test_reactions_come_once_an_unannounced_limit_has_passed(night):
    night.world.throttle("react", seconds=12)
    poker = Party(night).begin("pokerdice", clock=0)
    assert poker.tap("Roll").answered and not poker.board.reactions

    night.wait(15)

    assert list(poker.board.reactions) == list(HOLD_REACTIONS.values())
    assert [call.status for call in poker.calls("react")].count(429) in (1, 2)  # A press may try it sooner.


def test_an_old_board_goes_once_an_unannounced_limit_has_passed(night, aces):
    night.world.throttle("delete", seconds=12)
    aces.type("table show")
    night.wait(3)
    assert len(aces.showing("Roll")) == 2

    night.wait(12)

    assert aces.is_up_to_date
    assert [call.status for call in aces.calls("delete")] == [429, 204]


def test_cloudflares_own_wait_is_kept(night, aces):
    night.network.spoil("send", Hitch(429, answer=Response(429, {"Retry-After": "300"})))
    aces.board.delete()
    night.wait(1)
    banned = night.now
    night.wait(290)
    assert aces.calls(since=banned) == []
    night.wait(30)
    assert aces.is_up_to_date


@pytest.mark.parametrize("kind", [TEXT, VOICE, CATEGORY, STAGE, FORUM])
def test_a_hidden_channel_with_nulled_fields_disturbs_no_table_in_its_server(night, aces, kind):
    hidden = aces.channel.guild.add_channel(kind)
    hidden.deny(Permission.VIEW_CHANNEL)
    hidden.guild.emit("CHANNEL_CREATE", hidden.gateway_payload())
    night.wait(1)
    night.restart()
    night.wait(5)

    assert night.bot.client.get_channel(hidden.id).name == "___hidden___"
    assert aces.tap("Roll").answered and aces.is_up_to_date


@pytest.mark.parametrize("kind", [TEXT, VOICE])
def test_a_table_whose_channel_is_hidden_through_a_restart_goes_on_when_it_is_shown_again(night, kind):
    party = Party(night, night.world.add_guild().add_channel(kind)).begin("aces", clock=0)
    party.channel.deny(Permission.VIEW_CHANNEL)
    night.restart()
    night.wait(30)
    party.channel.allow()
    night.wait(30)
    if party.newest("Resume"):
        party.tap("Resume", party.host)

    assert party.tap("Roll").answered and party.is_up_to_date and party.throws
