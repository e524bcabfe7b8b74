"""When each member wants to be told that it is their turn."""

from typing import Literal

from bot.durations import SECOND
from bot.store.database import Database
from bot.store.members import preferences
from bot.store.shards import Shards
from bot.tables.model.players import Player
from bot.tables.model.table import AnyTable

When = Literal["late", "always", "never"]
LATE_AFTER = 15 * SECOND


class Pings:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database, self._shards = database, shards
        self._choices: dict[tuple[int, int], str] = {}

    async def load(self) -> None:
        self._choices = await preferences.ping_choices(self._database, self._shards)

    async def choose(self, guild: int, player: Player, when: When) -> None:
        stored = None if when == "late" else when
        await preferences.choose_pings(self._database, guild, player.id, player.name, stored)
        self._choices[guild, player.id] = when

    def choice_of(self, guild: int, member: int) -> str:
        return self._choices.get((guild, member), "late")

    def due_at(self, table: AnyTable) -> int | None:
        """When the player on turn is to be pinged, if at all."""
        seat = table.on_turn
        if (
            seat is None
            or seat.automatic
            or table.turn_begun
            or table.screen.pinged_turn == table.turn_number
        ):
            return None
        match self.choice_of(table.guild, seat.player):
            case "never":
                return None
            case "always":
                return table.waiting_since
        return table.waiting_since + min(LATE_AFTER, table.manners.clock * SECOND // 2 or LATE_AFTER)
