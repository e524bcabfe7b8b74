"""A ping or a call can land long after it was given up, even after its table. It is deleted all the same."""

from dataclasses import dataclass
from functools import partial

from bot.chat.publishing.extras_writer import is_call_of
from bot.chat.publishing.publisher import TablePublisher
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import LONGEST_WAIT, PROBE_AFTER, RETRY_AFTER
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Json
from bot.chat.transport.pacer import Priority
from bot.chat.transport.snowflakes import made_at
from bot.durations import DAY, SECOND
from bot.store.database import StoreError
from bot.tables.running.runner import Runner
from bot.tables.running.service import TableService
from bot.tables.steps import screen
from bot.timing import Alarm, elapsed

LOOK_AGAIN = 5 * SECOND
PATIENCE = DAY  # With a channel that stays shut.


@dataclass(slots=True)
class _Heard:
    guild: int
    channel: int
    id: int
    message: Json
    failures: int = 0


class Strays:
    """Follows each of the bot's pings and calls until a table has taken charge of it, or it is gone."""

    def __init__(self, service: TableService[TablePublisher], resources: Resources) -> None:
        self._service, self._resources = service, resources
        self._followed: set[int] = set()

    async def overheard(self, guild: int, channel: int, id: int, message: Json) -> None:
        if id not in self._followed:
            self._followed.add(id)
            await self._look(_Heard(guild, channel, id, message))

    def deleted(self, ids: set[int]) -> None:
        self._followed -= ids

    async def _look(self, heard: _Heard) -> None:
        try:
            wait = None if await self._settle(heard) else LOOK_AGAIN
        except StoreError:
            wait = LOOK_AGAIN
        except CallFailed as failure:
            wait = self._wait_after(heard, failure)
        if wait is None:
            self._followed.discard(heard.id)
        else:
            Alarm(elapsed, partial(self._look_again, heard)).ring_by(elapsed() + wait)

    def _look_again(self, heard: _Heard) -> None:
        if heard.id in self._followed:
            self._resources.tasks.spawn(self._look(heard))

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

    def _wait_after(self, heard: _Heard, failure: CallFailed) -> int | None:
        is_gone = failure.cause in (Cause.MESSAGE_GONE, Cause.CHANNEL_GONE)
        if is_gone or self._resources.clock() - made_at(heard.id) > PATIENCE:
            return None
        delays = RETRY_AFTER if failure.cause is Cause.PASSING else PROBE_AFTER
        heard.failures += 1
        return max(delays[min(heard.failures, len(delays)) - 1], min(failure.retry_after, LONGEST_WAIT))
