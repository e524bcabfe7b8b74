"""The permissions that the bot asks for, and naming those that it lacks."""

from collections.abc import Iterable

import discord

from bot.errors import Refusal
from bot.text import later, listed, say

NAMES = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "send_messages_in_threads": later("Send Messages in Threads"),
    "create_public_threads": later("Create Public Threads"),
    "add_reactions": later("Add Reactions"),
    "read_message_history": later("Read Message History"),
    "attach_files": later("Attach Files"),
    "connect": later("Connect"),
}
ASKED_FOR = discord.Permissions(**dict.fromkeys(NAMES, True))
CANNOT_POST = later(
    "I can't post in this channel any more, so the table is paused. It goes on by itself once I have "
    "**View Channel** and **Send Messages** (in a thread, **Send Messages in Threads** and no lock)."
)
ADD_ME = later("I can't reach this private thread. Add me to it by mentioning me here, then try again.")


def require_posting(interaction: discord.Interaction) -> None:
    """Commands arrive even from channels where the bot could not keep a board."""
    channel, granted = interaction.channel, interaction.app_permissions
    needed = [
        "view_channel",
        "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages",
    ]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    if missing := _missing(interaction, needed):
        if interaction.client.get_guild(interaction.guild_id or 0) is None:
            raise Refusal(
                say(
                    "This server has my commands but not my bot user, so I can't run a table. "
                    "Ask someone with Manage Server to [add the bot](<{link}>).",
                    link=invite_link(interaction.application_id),
                )
            )
        raise Refusal(
            say(
                "I can't run a table here without {permissions}. "
                "Ask a moderator to allow that for me in this channel, or play in another.",
                permissions=listed(missing),
            )
        )
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        raise Refusal(
            say("This thread is locked, so I can't run a table here. Ask a moderator to unlock it.")
        )


def require_threads(interaction: discord.Interaction) -> None:
    if missing := _missing(interaction, ("create_public_threads", "send_messages_in_threads")):
        raise Refusal(
            say(
                "I can't split this lobby without {permissions}, so nothing changed. "
                "Ask a moderator to allow that for me in this channel.",
                permissions=listed(missing),
            )
        )


def _missing(interaction: discord.Interaction, needed: Iterable[str]) -> list[str]:
    return [f"**{say(NAMES[name])}**" for name in needed if not getattr(interaction.app_permissions, name)]


def require_mentioning(interaction: discord.Interaction, role: discord.Role) -> None:
    """Nobody has the bot make a mention that they could not make themselves."""
    is_free, own = role.mentionable and not role.is_default(), interaction.permissions
    if not (own.send_messages and (is_free or own.mention_everyone)):
        raise Refusal(say("You can't mention that role here yourself, so I won't for you. Nothing changed."))
    if not (is_free or interaction.app_permissions.mention_everyone):
        raise Refusal(
            say(
                "I can't mention that role without **Mention Everyone**, so nothing changed. "
                "Allow that for me in this channel, or let anyone mention the role in its settings."
            )
        )


def has_threads(channel: object) -> bool:
    return isinstance(channel, discord.TextChannel) and not channel.is_news()


def may_post(interaction: discord.Interaction) -> bool:
    try:
        require_posting(interaction)
    except Refusal:
        return False
    return True


def is_private_thread(channel: object) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


def is_open_to_all(channel: object) -> bool:
    """Whether every member can view it, whatever their roles."""
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and is_open_to_all(channel.parent)
    if not isinstance(channel, discord.abc.GuildChannel) or not (everyone := channel.guild.default_role):
        return False
    shuts_out = any(
        denied.view_channel for _, denied in (each.pair() for each in channel.overwrites.values())
    )
    return channel.permissions_for(everyone).view_channel and not shuts_out


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=ASKED_FOR)
