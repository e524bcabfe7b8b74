"""Finding or making a thread for each table of a split, and then dealing the lobby into them."""

import logging
from functools import partial
from itertools import count

from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import Job, Worker
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Json
from bot.chat.transport.pacer import Priority
from bot.chat.transport.snowflakes import made_at, new_id_at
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
        if splitting.is_under_way(self.runner.table):
            return self.paced(self._split, Priority.AWAITED)
        return None

    async def _run_side_tables(self) -> None:
        await self._service.load([side.id for side in self.runner.table.side_tables])
        self._runs_side_tables = True

    async def _split(self) -> None:
        await self.runner.refresh()
        if not splitting.is_under_way(crowd := self.runner.table):
            return
        free = await self._threads_for(crowd, splitting.tables_for(crowd))
        for thread in free:
            runner = await self._service.find_open(thread)
            if runner and splitting.is_under_way(self.runner.table):
                await runner.submit(partial(splitting.make_way, crowd=crowd))
        # Their ids are as old as the crowd's, so an erasure that takes it takes them too.
        places = [(new_id_at(made_at(crowd.id)), thread) for thread in free]
        await self.runner.submit(partial(splitting.deal, places=places))

    async def _threads_for(self, crowd: AnyTable, wanted: int) -> list[int]:
        channels = self.resources.channels
        stored = await threads.of_channel(self.resources.database, crowd.channel)
        free: list[int] = []
        taken_names = set()
        for id in sorted({*stored, *channels.own_threads(crowd.guild, crowd.channel)}):
            if len(free) < wanted and (thread := await self._look_up(id)):
                taken_names.add(thread["name"])
                if not thread["thread_metadata"].get("locked") and await self._is_free(id, crowd):
                    free.append(await self._remember(id))
        numbered = (say("Table {number}", number=number) for number in count(1))
        names = (name for name in numbered if name not in taken_names)
        while len(free) < wanted:
            await self.turn_to_send()
            free.append(await self._remember(await channels.start_thread(crowd.channel, next(names))))
        return free

    async def _remember(self, thread: int) -> int:
        if not (crowd := self.runner.table).ending:  # Its server's data may have been erased meanwhile.
            await threads.remember(self.resources.database, crowd.guild, crowd.channel, thread)
        return thread

    async def _look_up(self, thread: int) -> Json | None:
        await self.turn_to_send()
        try:
            return await self.resources.channels.reach(thread)
        except CallFailed as failure:
            if failure.cause is not Cause.CHANNEL_GONE:
                raise
        await threads.drop(self.resources.database, thread)
        return None

    async def _is_free(self, thread: int, crowd: AnyTable) -> bool:
        runner = await self._service.find_open(thread)
        return runner is None or splitting.is_left_behind(runner.table, crowd)

    async def recover(self, failure: CallFailed) -> bool:
        if failure.may_pass:
            return False
        log.warning("%r cannot be split: %s", self.runner.table, failure)
        await self.record(splitting.refused)
        return True
