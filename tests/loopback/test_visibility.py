"""Who can see a channel, and how a bot can find that out."""

import discord
import pytest

from bot.demo.loopback.permissions import EVERYDAY, Permission


@pytest.fixture
def ana(world):
    return world.add_member("Ana")


@pytest.fixture
def ben(world):
    return world.add_member("Ben")


def mention(channel, *members, allowed):
    body = {
        "content": " ".join(f"<@{member.id}>" for member in members),
        "allowed_mentions": {"users": [member.id for member in allowed]},
    }
    return channel.world.request("POST", f"/channels/{channel.id}/messages", body=body)


def as_the_library_sees(channel, member):
    state = discord.Client(intents=discord.Intents(guilds=True))._connection
    guild = discord.Guild(data=channel.guild.payload(), state=state)
    found = channel.world.request("GET", f"/guilds/{guild.id}/members/{member.id}").json
    return guild.get_channel(channel.id).permissions_for(discord.Member(data=found, guild=guild, state=state))


def test_overwrites_and_roles_give_each_member_their_own_permissions(world, channel, ana, ben):
    manager = world.add_member("Cleo", EVERYDAY | Permission.MANAGE_GUILD)
    channel.deny(Permission.VIEW_CHANNEL, ana)
    channel.allow(Permission.MANAGE_MESSAGES, ben)
    assert not channel.add_thread().is_visible_to(ana)
    assert not as_the_library_sees(channel, ana).view_channel
    assert as_the_library_sees(channel, ben).manage_messages
    assert not as_the_library_sees(channel.guild.add_channel(), ben).manage_messages
    assert as_the_library_sees(channel, manager).manage_guild
    press = ben.press_id(ben.say(channel), "roll")
    assert Permission.MANAGE_MESSAGES in Permission(int(press.payload()["member"]["permissions"]))


def test_a_member_who_left_is_unknown(world, channel, ana):
    channel.guild.former_members.add(ana.id)
    assert world.request("GET", f"/guilds/{channel.guild.id}/members/{ana.id}").json["code"] == 10007


def test_a_private_thread_is_for_its_members(world, channel, ana, ben):
    thread = channel.add_private_thread(ana)
    assert (thread.is_visible_to(ana), thread.is_visible_to(ben)) == (True, False)
    assert world.request("GET", f"/channels/{thread.id}").json["type"] == 12
    assert world.request("GET", f"/channels/{thread.id}/thread-members/{ana.id}").status == 200
    assert world.request("GET", f"/channels/{thread.id}/thread-members/{ben.id}").json["code"] == 10007
    thread.thread_members.remove(world.bot.id)
    assert world.request("GET", f"/channels/{thread.id}").json["code"] == 50001


def test_a_mention_that_pings_adds_whoever_can_view_the_parent(world, channel, ana, ben):
    thread, cleo = channel.add_private_thread(), world.add_member("Cleo")
    channel.deny(Permission.VIEW_CHANNEL, cleo)
    mention(thread, ana, ben, cleo, allowed=[ana, cleo])
    assert thread.thread_members == {world.bot.id, ana.id}
