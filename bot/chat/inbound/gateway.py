"""Which servers the bot can hear just now."""

import discord

from bot.store.shards import shard_of
from bot.timing import elapsed


class Gateway:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.connected: set[int] = set()  # Shards.
        self.listed: set[int] = set()  # Shards whose servers have all been announced.
        self.outages: set[int] = set()  # Servers.
        self._at_disconnect: dict[int, list[discord.Guild]] = {}  # By shard.
        self._departed: dict[int, discord.Guild] = {}
        self._latest_interaction: dict[int, int] = {}  # By shard.
        self.news_at = 0  # When it last heard of anything that another process may have stored.

    def shard_of(self, guild: int) -> int:
        return shard_of(guild, self._client.shard_count or 1)

    def note_disconnected(self, shard: int) -> None:
        self.connected.discard(shard)
        self._at_disconnect[shard] = self._cached(shard)

    def note_connected(self, shard: int, new_session: bool) -> None:
        self.connected.add(shard)
        before = self._at_disconnect.pop(shard, [])
        if new_session:
            # discord.py replaces each server that a new session lists, and keeps those that it does not.
            self._departed |= {
                guild.id: guild for guild in before if self._client.get_guild(guild.id) is guild
            }

    def note_interaction(self, shard: int, id: int) -> None:
        self.news_at = elapsed()
        self._latest_interaction[shard] = max(id, self._latest_interaction.get(shard, 0))

    def latest_interaction(self, guild: int) -> int:
        """How far this process has got in a server's events: any later interaction is yet to come."""
        return self._latest_interaction.get(self.shard_of(guild), 0)

    def note_listed(self, shard: int) -> None:
        """A server that was out when the session began is not announced as such: it is just never sent."""
        self.listed.add(shard)
        self.outages.update(guild.id for guild in self._cached(shard) if guild.unavailable)

    def hears(self, guild: int) -> bool:
        return self.shard_of(guild) in self.connected and guild not in self.outages

    def locale_of(self, guild: int) -> str | None:
        cached = self._client.get_guild(guild)
        return cached.preferred_locale.value if cached and not cached.unavailable else None

    def has_bot(self, guild: int) -> bool | None:
        """Whether the bot is in a server, or None if that is not known. An outage is not a removal."""
        if self.shard_of(guild) not in self.listed & self.connected:
            return None
        cached = self._client.get_guild(guild)
        return cached is not None and cached is not self._departed.get(guild)

    def _cached(self, shard: int) -> list[discord.Guild]:
        return [guild for guild in self._client.guilds if self.shard_of(guild.id) == shard]
