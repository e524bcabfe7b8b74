"""Threads that the bot starts."""

import discord
import pytest

from bot.demo.loopback.channels import VOICE
from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.protocol import Fault


def start(channel, **changes):
    body = {"name": "Table 1", "type": 11, "auto_archive_duration": 60} | changes
    return channel.world.request("POST", f"/channels/{channel.id}/threads", body=body)


def started(channel):
    return channel.world.channels[int(start(channel).json["id"])]


def send(channel):
    return channel.world.request("POST", f"/channels/{channel.id}/messages", body={"content": "Hi"})


def active(guild):
    found = guild.world.request("GET", f"/guilds/{guild.id}/threads/active").json
    return [int(thread["id"]) for thread in found["threads"]]


def test_a_new_thread_is_announced_and_leaves_a_line_in_its_parent(world, channel):
    events = []
    world.subscribers.append(events.append)
    response = start(channel)
    assert response.status == 201
    assert [event.name for event in events] == ["THREAD_CREATE", "MESSAGE_CREATE"]
    state = discord.Client(intents=discord.Intents(guilds=True))._connection
    guild = discord.Guild(data=channel.guild.payload(), state=state)
    thread = discord.Thread(guild=guild, state=state, data=events[0].data)
    assert (thread.name, thread.owner_id, thread.parent_id) == ("Table 1", world.bot.id, channel.id)
    assert thread.auto_archive_duration == 60
    line = discord.Message(state=state, channel=thread.parent, data=events[1].data)
    assert (line.type, line.reference.channel_id) == (discord.MessageType.thread_created, thread.id)
    assert world.request("GET", f"/channels/{thread.id}").json == response.json
    assert world.request("PATCH", f"/channels/{channel.id}/messages/{line.id}", body={}).json["code"] == 50021


def test_an_interaction_in_a_thread_names_its_parent(world, channel):
    ana = world.add_member("Ana")
    place = ana.press_id(ana.say(started(channel)), "roll").payload()["channel"]
    assert (place["type"], place["parent_id"]) == (11, str(channel.id))


@pytest.mark.parametrize(
    ("denied", "code"), [(Permission.CREATE_PUBLIC_THREADS, 50013), (Permission.VIEW_CHANNEL, 50001)]
)
def test_starting_one_takes_permissions(channel, denied, code):
    channel.deny(denied)
    response = start(channel)
    assert (response.status, response.json["code"]) == (403, code)
    assert channel.guild.channels == [channel] and not channel.messages


def test_only_a_text_channel_has_threads(channel):
    for place in (channel.add_thread(), channel.guild.add_channel(VOICE)):
        assert start(place).json["code"] == 50024


@pytest.mark.parametrize(
    "changes", [{"name": ""}, {"name": "x" * 101}, {"name": None}, {"auto_archive_duration": 5}, {"type": 0}]
)
def test_a_bad_body_is_a_problem(world, channel, changes):
    assert start(channel, **changes).json["code"] == 50035
    assert world.problems and not active(channel.guild)


def test_posting_follows_the_parents_permission_for_threads(channel):
    thread = started(channel)
    channel.deny(Permission.SEND_MESSAGES)
    assert send(thread).status == 200
    channel.deny(Permission.SEND_MESSAGES_IN_THREADS)
    assert send(thread).json["code"] == 50013


def test_archived_and_deleted_threads_are_not_active(channel):
    older, newer = started(channel), started(channel)
    assert active(channel.guild) == [newer.id, older.id]
    older.archive()
    newer.delete()
    assert not active(channel.guild)
    assert (send(older).status, send(newer).json["code"]) == (200, 10003)
    assert active(channel.guild) == [older.id]


def test_a_start_can_be_throttled_or_lose_its_answer(world, channel):
    world.throttle("start_thread", seconds=1)
    assert start(channel).status == 429 and not active(channel.guild)
    world.clock.now += 2
    world.fault = lambda request: Fault(lost=True)
    assert start(channel).lost and len(active(channel.guild)) == 1
    assert {call.route for call in world.calls} == {"start_thread", "active_threads"}
