"""A ping or a call can land long after it was given up, even after its table. It is deleted all the same."""

from functools import partial
from typing import NamedTuple

from bot.chat.publishing.chore import Chore
from bot.chat.publishing.extras_writer import is_call_of
from bot.chat.publishing.publisher import TablePublisher
from bot.chat.publishing.resources import Resources
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Json
from bot.chat.transport.pacer import Priority
from bot.chat.transport.snowflakes import made_at
from bot.durations import DAY, SECOND
from bot.tables.running.runner import Runner
from bot.tables.running.service import TableService
from bot.tables.steps import screen

LOOK_AGAIN = 5 * SECOND
PATIENCE = DAY  # With a channel that stays shut.


class _Heard(NamedTuple):
    guild: int
    channel: int
    id: int
    message: Json


class Strays:
    """Follows each of the bot's pings and calls until a table has taken charge of it, or it is gone."""

    def __init__(self, service: TableService[TablePublisher], resources: Resources) -> None:
        self._service, self._resources = service, resources
        self._followed: dict[int, Chore] = {}

    async def overheard(self, guild: int, channel: int, id: int, message: Json) -> None:
        if id not in self._followed:
            look = partial(self._look, _Heard(guild, channel, id, message))
            chore = self._followed[id] = Chore(self._resources, "delete a stray message", look, LOOK_AGAIN)
            await chore.run()

    def forget(self, ids: set[int]) -> None:
        for id in ids & self._followed.keys():
            self._followed.pop(id).stop()

    async def _look(self, heard: _Heard) -> None:
        try:
            if not await self._settle(heard):
                return
        except CallFailed as failure:
            is_gone = failure.cause in (Cause.MESSAGE_GONE, Cause.CHANNEL_GONE)
            if not is_gone and self._resources.clock() - made_at(heard.id) <= PATIENCE:
                raise
        self.forget({heard.id})

    async def _settle(self, heard: _Heard) -> bool:
        """Whether it is dealt with. A table that waits for its ping's id cannot say yet if this is it."""
        if runner := await self._runner_in(heard):
            if runner.watcher.has_deleted(heard.id):
                return True
            if runner.table.is_lobby and is_call_of(runner.table, heard.message):
                runner.watcher.call_posted(heard.id)
                return True
            table = await runner.submit(partial(screen.stray_unless_its_ping, message=heard.id))
            if not table.retired:
                return table.screen.ping != screen.PING_IN_DOUBT
        await self._resources.pacer.turn_to_send(heard.guild, Priority.EXTRA)
        await self._resources.channels.delete(heard.channel, heard.id)
        return True

    async def _runner_in(self, heard: _Heard) -> Runner[TablePublisher] | None:
        """The channel's open table, or else one that is still tidying up."""
        service = self._service
        runner = service.by_channel.get(heard.channel)
        if runner and runner.table.screen.ping in (heard.id, screen.PING_IN_DOUBT):
            return runner  # As with nearly every ping, which so costs no read.
        if runner := await service.find_open(heard.channel):  # Another process may have opened the next.
            return runner
        return next((each for each in service.by_id.values() if each.table.channel == heard.channel), None)
