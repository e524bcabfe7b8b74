"""A gateway session: which events one login gets, their numbers, and their replay."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from bot.demo.loopback.protocol import Event, Json
from bot.demo.loopback.snowflakes import shard_of

if TYPE_CHECKING:
    from bot.demo.loopback.channels import Guild
    from bot.demo.loopback.world import World

Deliver = Callable[[Json], None]

GUILDS, GUILD_MESSAGES, GUILD_REACTIONS = 1 << 0, 1 << 9, 1 << 10
USUAL_INTENTS = GUILDS | GUILD_MESSAGES | GUILD_REACTIONS
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
REPLAY_LIMIT = 1000


def intent_for(event_name: str) -> int:
    if event_name == "INTERACTION_CREATE":
        return 0
    if event_name.startswith("MESSAGE_REACTION"):
        return GUILD_REACTIONS
    return GUILD_MESSAGES if event_name.startswith("MESSAGE") else GUILDS


class Session:
    """`deliver` takes each dispatch packet. While it is None, packets wait for a resume."""

    def __init__(
        self, world: World, deliver: Deliver, shard: Sequence[int] = (0, 1), intents: int = USUAL_INTENTS
    ) -> None:
        self.world, self.shard, self.intents = world, tuple(shard), intents
        self.deliver: Deliver | None = deliver
        self.id = f"session-{world.new_id()}"
        self._sequence = 0
        self._recent: deque[Json] = deque(maxlen=REPLAY_LIMIT)

    def open(self) -> None:
        """Send READY and each server's GUILD_CREATE, then follow the world."""
        self._dispatch("READY", self.ready_payload())
        for guild in self.guilds():
            if guild.available:
                self._dispatch("GUILD_CREATE", guild.payload())
        self.world.subscribers.append(self._on_event)

    def close(self) -> None:
        self.world.subscribers.remove(self._on_event)
        self.deliver = None

    def resume(self, deliver: Deliver, last_seen: int) -> bool:
        """Replay what came after `last_seen`. False if too much did."""
        missed = [packet for packet in self._recent if packet["s"] > last_seen]
        if len(missed) < self._sequence - last_seen:
            return False
        self.deliver = deliver
        for packet in missed:
            deliver(packet)
        self._dispatch("RESUMED", {})
        return True

    def serves(self, guild_id: int) -> bool:
        shard_id, shard_count = self.shard
        return shard_of(guild_id, shard_count) == shard_id

    def guilds(self) -> list[Guild]:
        return [guild for guild in self.world.guilds.values() if guild.has_bot and self.serves(guild.id)]

    def ready_payload(self) -> Json:
        return {
            "v": 10,
            "session_id": self.id,
            "resume_gateway_url": self.world.gateway_url,
            "shard": list(self.shard),
            "user": self.world.bot.payload(),
            "application": {"id": str(self.world.bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in self.guilds()],
        }

    def _on_event(self, event: Event) -> None:
        needed = intent_for(event.name)
        if self.intents & needed == needed and self.serves(event.guild_id):
            self._dispatch(event.name, event.data)

    def _dispatch(self, name: str, data: Json) -> None:
        self._sequence += 1
        packet = {"op": 0, "t": name, "s": self._sequence, "d": data}
        self._recent.append(packet)
        if self.deliver:
            self.deliver(packet)
