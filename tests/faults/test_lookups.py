"""Asking Discord who can view a channel: sparingly, and with no for an answer when it does not say."""

import pytest

from bot.demo.loopback.permissions import EVERYDAY, Permission

from .rig.network import ALWAYS, LOST_ANSWER, Hitch
from .rig.party import Party


@pytest.fixture
def hall(night):
    return night.world.add_channel()


def evening_in(night, channel):
    party = Party(night, channel)
    channel.thread_members |= {member.id for member in party.members}
    party.begin("pokerdice", rounds=1).play_out()
    question = party.type("evening end")
    night.wait(1)
    party.host.press(question.original, "Confirm")
    night.wait(3)
    return channel


def answer(night, member, channel, words, **options):
    asked = member.command(channel, words, **options)
    night.wait(6)
    return asked.original.text


def lookups(night):
    return sum(call.route == "get_channel" for call in night.world.calls)


def test_archived_threads_are_asked_for_once_and_a_few_at_a_time(night, hall, monkeypatch):
    monkeypatch.setattr("bot.chat.transport.directory.MOST_ASKED", 1)

    async def own_evening(call):  # As forum posts have, and as release 2 gave every thread.
        return call.channel

    monkeypatch.setattr("bot.chat.inbound.call.Call.venue", own_evening)
    older, newer = (evening_in(night, hall.add_thread()) for _ in range(2))
    older.archive()
    newer.archive()
    zed, before = night.world.add_member("Zed"), lookups(night)

    first = answer(night, zed, hall, "evening history")
    assert str(newer.id) in first and str(older.id) not in first and "may be missing" in first

    for _ in range(2):
        again = answer(night, zed, hall, "evening history")
        assert str(newer.id) in again and str(older.id) in again and "may be missing" not in again
    assert lookups(night) - before == 2


@pytest.mark.parametrize("hitch", [Hitch(503), Hitch(way_back=60)])
def test_without_an_answer_they_cannot_see_it_until_there_is_one(night, hall, hitch):
    evening_in(night, hall.add_thread()).archive()
    zed = night.world.add_member("Zed")
    night.network.spoil("get_channel", hitch, ALWAYS)
    assert "Discord didn't tell me" in answer(night, zed, hall, "table record", match=1)

    night.network.mend()
    night.wait(60)

    assert "The record of match 1" in answer(night, zed, hall, "table record", match=1)


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_thread_that_is_shut_or_gone_is_not_asked_for_again_and_again(night, hall, is_deleted):
    zed = night.world.add_member("Zed")
    thread = evening_in(night, hall.add_private_thread(zed))
    thread.archive()
    thread.delete() if is_deleted else thread.thread_members.remove(night.world.bot.id)
    before = lookups(night)

    for _ in range(3):
        assert "only for its players" in answer(night, zed, hall, "table record", match=1)
    assert lookups(night) - before == 1


def test_a_channel_is_told_of_a_void_once_although_the_answer_is_lost(night, hall):
    channel = evening_in(night, hall.guild.add_channel())
    question = night.world.add_member("Max", EVERYDAY | Permission.MANAGE_GUILD).command(
        hall, "table void", match=1
    )
    night.wait(1)
    night.network.spoil("send", LOST_ANSWER)

    question.member.press(question.original, "Confirm")
    night.wait(5)

    assert sum("voided match 1" in each.text for each in channel.messages.values()) == 1
    assert "I've said so" in question.original.text
