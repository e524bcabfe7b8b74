"""Channels that only some can view."""

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType


def role_of(member):
    """The one that carries the permissions they were made with."""
    [id] = member.club.backend.get_member(member.room.guild.id, member.id).role_ids
    return discord.Object(id, type=discord.Role)


async def overwrite(room, whom, **permissions):
    allowed, denied = discord.PermissionOverwrite(**permissions).pair()
    kind = OverwriteType.ROLE if isinstance(whom, discord.Object) else OverwriteType.MEMBER
    room.club.backend.set_overwrite(room.id, Overwrite(whom.id, kind, allow=allowed.value, deny=denied.value))
    await room.club.wait()


async def hidden_beside(room, *insiders):
    """A new channel for the bot and these members or roles alone."""
    hidden = room.neighbour()
    await overwrite(hidden, discord.Object(room.guild.id), view_channel=False)
    for each in (room.club.backend.bot_user, *insiders):
        await overwrite(hidden, each, view_channel=True)
    return hidden
