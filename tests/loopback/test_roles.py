"""Roles, whom a mention of one notifies, and the options that name a role or a channel."""

import discord
import pytest
from discord.app_commands import Namespace

from bot.demo.loopback.permissions import Permission


@pytest.fixture
def ana(world):
    return world.add_member("Ana")


def mention(channel, role, allowed, also=""):
    body = {"content": f"<@&{role.id}> {also}", "allowed_mentions": allowed}
    return channel.world.request("POST", f"/channels/{channel.id}/messages", body=body).json


@pytest.mark.parametrize(
    ("mentionable", "may_mention_everyone", "allowing", "notifies"),
    [
        (True, False, "listed", True),
        (True, False, "parsed", True),
        (True, False, "unsaid", True),
        (True, True, "users", False),
        (False, False, "listed", False),
        (False, True, "listed", True),
    ],
)
def test_who_a_role_mention_notifies(channel, ana, mentionable, may_mention_everyone, allowing, notifies):
    role = channel.guild.add_role("Dice", ana, mentionable=mentionable)
    if may_mention_everyone:
        channel.allow(Permission.MENTION_EVERYONE)
    forms = {"listed": {"roles": [role.id]}, "parsed": {"parse": ["roles"]}, "users": {"parse": ["users"]}}
    assert mention(channel, role, forms.get(allowing))["mention_roles"] == [str(role.id)] * notifies
    assert [(ping.user_id, ping.role_id) for ping in channel.world.pings] == [(ana.id, role.id)] * notifies


def test_holders_are_notified_once_and_only_where_they_can_look(world, channel, ana):
    ben = world.add_member("Ben")
    role = channel.guild.add_role("Dice", ana, ben, mentionable=True)
    channel.deny(Permission.VIEW_CHANNEL, ben)
    mention(channel, role, None, also=f"<@{ana.id}>")
    assert [(ping.user_id, ping.role_id) for ping in world.pings] == [(ana.id, None)]


def test_roles_cannot_be_both_parsed_and_listed(channel):
    role = channel.guild.add_role("Dice")
    assert mention(channel, role, {"parse": ["roles"], "roles": [role.id]})["code"] == 50035


def test_the_library_reads_role_and_channel_options(world, channel, ana):
    role, thread = channel.guild.add_role("Dice", ana, mentionable=True), channel.add_thread("Table 1")
    options = [{"name": "role", "type": 8}, {"name": "channel", "type": 7, "channel_types": [0, 11]}]
    world.commands = [{"id": "1", "name": "pick", "options": options}]
    state = discord.Client(intents=discord.Intents(guilds=True))._connection
    state.user = discord.ClientUser(state=state, data=world.bot.payload())
    state._add_guild_from_data(channel.guild.payload())
    for place in (channel, thread):
        payload = ana.command(channel, "pick", role=role, channel=place).payload()
        interaction = discord.Interaction(data=payload, state=state)
        picked = Namespace(interaction, payload["data"]["resolved"], payload["data"]["options"])
        assert (picked.role.id, picked.role.mentionable) == (role.id, True)
        assert (picked.channel.id, picked.channel.name) == (place.id, place.name)
        assert interaction.user.get_role(role.id)
    with pytest.raises(LookupError, match="takes channels"):
        ana.command(channel, "pick", channel=channel.add_private_thread(ana))
