"""When each member wants to be told that it is their turn."""

from typing import Literal, NamedTuple

from bot.durations import SECOND
from bot.store.database import Database
from bot.store.members import preferences
from bot.store.shards import Shards
from bot.tables.model import race
from bot.tables.model.players import Player
from bot.tables.model.table import AnyTable

When = Literal["late", "always", "never"]
LATE_AFTER = 15 * SECOND


class Due(NamedTuple):
    at: int
    members: list[int]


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

    def due(self, table: AnyTable) -> Due | None:
        """Who is to be pinged, and when."""
        if table.is_racing:
            return self._due_in_race(table)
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
                return Due(table.waiting_since, [seat.player])
        wait = min(LATE_AFTER, table.manners.clock * SECOND // 2 or LATE_AFTER)
        return Due(table.waiting_since + wait, [seat.player])

    def _due_in_race(self, table: AnyTable) -> Due | None:
        """A race has one ping, for all who have yet to throw."""
        if table.screen.pinged_turn is not None or table.paused:
            return None
        members = [table.seats[number].player for number in race.overdue(table)]
        willing = [member for member in members if self.choice_of(table.guild, member) != "never"]
        return Due(race.when_used(table, race.PINGED_AFTER), willing) if willing else None
