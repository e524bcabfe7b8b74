"""While the bot cannot hear a server, its tables' time stands still."""

import pytest

from bot.demo.loopback.permissions import Permission


def has_a_full_clock(night, party):
    night.wait(29)
    waited = party.timeouts == 0
    night.wait(2)
    return waited and party.timeouts == 1


@pytest.mark.parametrize("way_back", ["resume", "identify"])
def test_nobody_is_timed_out_while_the_gateway_is_down(night, timed, way_back):
    night.bot.link.drop()
    night.wait(600)
    getattr(night.bot.link, way_back)()
    assert has_a_full_clock(night, timed)


def test_nobody_is_timed_out_in_a_servers_outage(night, timed):
    timed.channel.guild.begin_outage()
    night.wait(600)
    timed.channel.guild.end_outage()
    assert has_a_full_clock(night, timed)


def test_nobody_is_timed_out_in_an_outage_that_began_before_the_bot_did(night, timed):
    timed.channel.guild.begin_outage()
    night.restart()
    night.wait(600)
    timed.channel.guild.end_outage()
    assert has_a_full_clock(night, timed)


def test_an_outage_during_a_slow_commit_costs_the_next_turn_no_time(night, timed):
    night.disk.commit_seconds = 4
    timed.tap("Roll")
    timed.channel.guild.begin_outage()
    night.wait(3)
    timed.channel.guild.end_outage()
    night.disk.mend()
    night.wait(29)
    assert timed.timeouts == 0


def test_a_press_replayed_on_resuming_counts(night, timed):
    step = timed.stored.step
    night.bot.link.drop()
    timed.tap("Roll")
    night.wait(60)
    night.bot.link.resume()
    night.wait(2)
    assert timed.stored.step > step
    assert timed.timeouts == 0
    assert timed.is_up_to_date


def test_a_new_session_finds_a_board_that_was_deleted_meanwhile(night, aces):
    night.bot.link.drop()
    aces.channel.purge()
    night.bot.link.identify()
    night.wait(2)
    assert aces.is_up_to_date


@pytest.mark.parametrize("what", ["channel", "server"])
def test_a_new_session_closes_a_table_whose_place_went_meanwhile(night, aces, poker, what):
    night.bot.link.drop()
    aces.channel.delete() if what == "channel" else aces.channel.guild.remove_bot()
    night.bot.link.identify()
    night.wait(5)
    assert not aces.is_open
    assert poker.is_open


def test_an_ending_that_cannot_be_posted_is_given_up_in_spite_of_reconnections(night, aces):
    aces.channel.deny(Permission.SEND_MESSAGES)
    question = aces.type("table end").replies[0]
    aces.host.press(question, "Confirm")
    for _ in range(3):
        night.wait(5 * 60 * 60)
        night.bot.link.drop()
        night.bot.link.resume()
    assert not night.bot.client.service.by_id
    assert aces.calls("send")[-1].status == 403
