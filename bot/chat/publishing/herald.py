"""Calling the players of a scheduled night, once, when its lobby is up."""

from contextlib import suppress
from functools import partial

from bot.chat.pages import calls as pages
from bot.chat.publishing.extras_writer import is_call_of
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport.failures import CallFailed
from bot.chat.transport.pacer import Priority
from bot.nights.weekly import MOST_LATE
from bot.store.members import calls
from bot.tables.model.table import AnyTable, Night
from bot.tables.running import storage
from bot.tables.steps import screen


class Herald(Worker):
    @property
    def is_finished(self) -> bool:
        return not screen.owes_a_call(self.runner.table)

    def next_job(self) -> Job | None:
        if self.runner.table.screen.message is None:
            return None
        return self.paced(self._call, Priority.AWAITED, self.windows.sends)

    async def _call(self) -> None:
        await self.runner.refresh()
        table = self.runner.table
        if table.night is None or self.is_finished:
            return
        if table.screen.call == screen.CALL_IN_DOUBT and (found := await self._search(table)):
            await self.record(partial(screen.called, message=found))
        elif self.resources.clock() - table.night.opened_at <= MOST_LATE:
            await self._post(table, table.night)
        await self.record(screen.night_called)

    async def _post(self, table: AnyTable, night: Night) -> None:
        members = await self._subscribers(table, night)
        if not (members or night.role):
            return
        await self.record(screen.calling_the_night)
        await self.turn_to_send()
        if not self.is_finished:
            call = pages.call_to_a_night(table, members, night.role)
            message = await self.resources.channels.post(table.channel, call, f"{table.id:x}@")
            await self.record(partial(screen.called, message=message))

    async def _subscribers(self, table: AnyTable, night: Night) -> list[int]:
        """They are claimed for the moment of the opening, by which a second try finds the same ones."""
        database, present = self.resources.database, [seat.player for seat in table.seats]
        with suppress(calls.TooSoon):
            return await calls.claim(
                database, storage.setup_row(table), present, night.opened_at, all_can_see=True
            )
        return await calls.claimed_at(database, table.guild, night.opened_at)

    async def _search(self, table: AnyTable) -> int | None:
        await self.turn_to_send()
        recent = await self.resources.channels.own_recent(table.channel)
        return next((int(each["id"]) for each in recent if is_call_of(table, each)), None)

    async def recover(self, failure: CallFailed) -> bool:
        """A call that Discord refuses, or that cannot be looked for, is done without."""
        if failure.may_pass:
            return False
        await self.record(screen.night_called)
        return True
