"""Servers that remove the bot. Their tables close, and their history waits in case it comes back."""

from collections.abc import Callable
from math import inf

from bot.durations import DAY
from bot.store.database import StoreError
from bot.store.members import privacy
from bot.tables.running.service import TableService
from bot.tables.steps import screen

KEPT_FOR = 30 * DAY


class Departures:
    """It asks the database only when something is due, so that an idle one can sleep."""

    def __init__(self, service: TableService, has_bot: Callable[[int], bool | None]) -> None:
        """`has_bot` gives None if that is not known."""
        self._service, self._has_bot = service, has_bot
        self._due_at: float = 0

    def look_again(self) -> None:
        self._due_at = 0

    async def note_removal(self, guild: int) -> None:
        self.look_again()
        await self._service.require_current()
        for runner in self._service.in_server(guild):
            await runner.submit(screen.give_up)
        await privacy.note_departures(self._service.database, [guild], self._service.clock())

    async def note_return(self, guild: int) -> None:
        try:
            await self._service.require_current()
            await privacy.note_returns(self._service.database, [guild])
        except StoreError:
            self.look_again()
            raise

    async def long_gone(self) -> list[int]:
        """Catch up with removals and returns, and give the servers that are now to be erased."""
        service = self._service
        if service.clock() < self._due_at:
            return []
        self._due_at = inf
        try:
            departed = await self._catch_up()
        except Exception:
            self.look_again()
            raise
        self._due_at = min([self._due_at, *(at + KEPT_FOR for at in departed.values())])
        return [guild for guild, at in departed.items() if service.clock() - at >= KEPT_FOR]

    async def _catch_up(self) -> dict[int, int]:
        """Gives when each server that is known to be gone removed the bot."""
        database, shards = self._service.database, self._service.shards
        await self._service.require_current()
        departed = await privacy.departed_servers(database, shards)
        await privacy.note_returns(database, [guild for guild in departed if self._has_bot(guild)])
        for guild in await privacy.known_servers(database, shards):
            if self._has_bot(guild) is None:
                self.look_again()
            elif not self._has_bot(guild) and guild not in departed:
                await self.note_removal(guild)
        return {guild: at for guild, at in departed.items() if self._has_bot(guild) is False}
