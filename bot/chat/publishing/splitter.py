"""Finding or making a thread for each table of a split, and then dealing the lobby into them."""

import logging
from functools import partial
from itertools import count

from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Json
from bot.chat.transport.pacer import Priority
from bot.chat.transport.snowflakes import new_id_at
from bot.store.organising import threads
from bot.tables.model.table import AnyTable
from bot.tables.running.runner import Runner
from bot.tables.running.service import TableService
from bot.tables.steps import splitting
from bot.text import say

log = logging.getLogger(__name__)


class Splitter(Worker):
    """Nobody moves until its last step, so it can be cut off anywhere and begin again."""

    def __init__(self, resources: Resources, runner: Runner, service: TableService) -> None:
        super().__init__(resources, runner)
        self._service = service
        self._runs_side_tables = False

    @property
    def is_finished(self) -> bool:
        return self._runs_side_tables

    def next_job(self) -> Job | None:
        if self.runner.table.side_tables:
            return self._run_side_tables
        return (
            self.paced(self._split, Priority.AWAITED) if splitting.is_under_way(self.runner.table) else None
        )

    async def _run_side_tables(self) -> None:
        await self._service.load([side.id for side in self.runner.table.side_tables])
        self._runs_side_tables = True

    async def _split(self) -> None:
        await self.runner.refresh()
        if splitting.is_under_way(crowd := self.runner.table):
            free = await self._threads_for(crowd, splitting.tables_for(crowd))
            places = [(new_id_at(self.resources.clock()), thread) for thread in free]
            await self.runner.submit(partial(splitting.deal, places=places))

    async def _threads_for(self, crowd: AnyTable, wanted: int) -> list[int]:
        database, channels = self.resources.database, self.resources.channels
        known = {
            *await threads.of_channel(database, crowd.channel),
            *channels.own_threads(crowd.guild, crowd.channel),
        }
        free: list[int] = []
        taken_names = set()
        for id in sorted(known):
            if len(free) < wanted and (thread := await self._look_up(id)):
                taken_names.add(thread["name"])
                if not thread["thread_metadata"].get("locked") and await self._is_vacated(id, crowd):
                    await threads.remember(database, crowd.guild, crowd.channel, id)
                    free.append(id)
        names = (
            name for number in count(1) if (name := say("Table {number}", number=number)) not in taken_names
        )
        while len(free) < wanted:
            await self.turn_to_send()
            free.append(await channels.start_thread(crowd.channel, next(names)))
            await threads.remember(database, crowd.guild, crowd.channel, free[-1])
        return free

    async def _look_up(self, thread: int) -> Json | None:
        await self.turn_to_send()
        try:
            return await self.resources.channels.reach(thread)
        except CallFailed as failure:
            if failure.cause is not Cause.CHANNEL_GONE:
                raise
        await threads.drop(self.resources.database, thread)
        return None

    async def _is_vacated(self, thread: int, crowd: AnyTable) -> bool:
        runner = await self._service.find_open(thread)
        return runner is None or bool((await runner.submit(partial(splitting.make_way, crowd=crowd))).ending)

    async def recover(self, failure: CallFailed) -> bool:
        if failure.may_pass:
            return False
        log.warning("%r cannot be split: %s", self.runner.table, failure)
        await self.record(splitting.refused)
        return True
