"""A ping or a call that lands after the bot has given it up."""

import pytest

from .rig.network import Hitch
from .rig.night import Night
from .rig.party import Party

LATE = Hitch(way_out=40)


def close(party):
    for member in party.members:
        member.command(party.channel, "table leave")


def close_and_open_another(night, party):
    close(party)
    night.wait(2)
    party.type("pokerdice start")


MEANWHILE = {
    "play goes on": lambda night, party: None,
    "the bot restarts": lambda night, party: night.restart(),
    "the table closes": lambda night, party: close(party),
    "another table opens": close_and_open_another,
}


def hold_up_a_ping(night, party):
    """It is given up 10 seconds later, and its turn ends before it can be sent again."""
    for member in party.members:
        if member is not party.on_turn:
            member.command(party.channel, "pings", when="never")
    night.network.spoil("send", LATE)
    night.wait(18)
    party.tap("Roll")
    night.wait(8)
    assert not night.world.pings


@pytest.mark.parametrize("meanwhile", MEANWHILE)
def test_a_late_ping_is_deleted_once(night, aces, meanwhile):
    hold_up_a_ping(night, aces)
    MEANWHILE[meanwhile](night, aces)
    night.wait(30)

    assert night.world.pings and aces.pings == []
    night.wait(15)
    assert {call.status for call in aces.calls("delete")} == {204}


def test_a_late_ping_is_deleted_though_that_fails_at_first(night, aces):
    hold_up_a_ping(night, aces)
    close(aces)
    night.wait(5)
    night.network.spoil("delete", Hitch(503), times=3)
    night.wait(35)

    assert night.world.pings and aces.pings == []


def test_a_late_ping_is_not_taken_for_the_one_on_its_way(night, aces):
    hold_up_a_ping(night, aces)
    night.wait(22)
    night.network.spoil("send", Hitch(way_back=8))
    aces.on_turn.command(aces.channel, "pings", when="always")
    aces.type("table show")
    night.wait(30)

    assert len(night.world.pings) == 2 and [ping.user_id for ping in aces.pings] == [aces.on_turn.id]


@pytest.mark.parametrize("meanwhile", ["the table closes", "another table opens"])
def test_a_late_call_is_deleted(night, meanwhile):
    party = Party(night)
    night.world.add_member("Zed").command(party.channel, "pings", calls=True)
    party.type("aces start")
    night.disk.commit_seconds = 1  # The press is deferred, so the call goes as a follow-up.
    night.network.spoil("follow_up", LATE)
    party.tap("Call", party.host)
    night.wait(15)
    night.disk.mend()
    MEANWHILE[meanwhile](night, party)
    night.wait(30)

    assert night.world.pings and party.pings == []


@pytest.mark.parametrize("gateway_lag", [0, 3])
def test_a_ping_that_is_wanted_costs_one_call_to_delete(night, aces, gateway_lag):
    night.bot.link.delays = lambda event: (gateway_lag * event.startswith("MESSAGE"),)
    night.until(lambda: aces.pings, seconds=20)
    aces.tap("Roll")
    night.wait(10)

    assert [call.status for call in aces.calls("delete")] == [204]


def test_a_process_that_has_missed_a_new_table_leaves_its_ping_alone(migrated_postgres_url):
    with Night(postgres_url=migrated_postgres_url) as night:
        night.start()
        night.wait(3)
        party = Party(night)
        for member in party.members:
            member.command(party.channel, "pings", when="always")
        party.type("aces start")
        behind = night.start_another()
        night.wait(1)
        behind.link.delays = lambda event: () if event == "INTERACTION_CREATE" else (0,)
        party.type("table leave")
        party.begin("aces", clock=0)

        assert len(party.pings) == 1 and night.errors == []
