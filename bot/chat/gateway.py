"""Which servers the bot can hear just now."""

import discord

from bot.store.shards import shard_of


class Gateway:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.connected: set[int] = set()  # Shards.
        self.listed: set[int] = set()  # Shards whose servers have all been announced.
        self.outages: set[int] = set()  # Servers.

    def shard_of(self, guild: int) -> int:
        return shard_of(guild, self._client.shard_count or 1)

    def note_listed(self, shard: int) -> None:
        """A server that was out when the session began is not announced as such: it is just never sent."""
        self.listed.add(shard)
        self.outages.update(
            guild.id for guild in self._client.guilds if guild.unavailable and guild.shard_id == shard
        )

    def hears(self, guild: int) -> bool:
        return self.shard_of(guild) in self.connected and guild not in self.outages

    def has_bot(self, guild: int) -> bool | None:
        """Whether the bot is in a server, or None if that is not known. An outage is not a removal."""
        known = self.shard_of(guild) in self.listed & self.connected
        return self._client.get_guild(guild) is not None if known else None
