"""Posting each podium that is owed exactly once, whatever happens to the process or to Discord's answer."""

import logging
from collections.abc import Callable
from functools import partial
from zlib import crc32

from bot.chat.pages.table import LOWEST_TAG
from bot.chat.publishing.podium import podium_message
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.worker import LONGEST_WAIT, PROBE_AFTER, RETRY_AFTER
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.pacer import Priority
from bot.chat.transport.snowflakes import made_at
from bot.durations import DAY, SECOND
from bot.history.podiums import podium_for
from bot.store import announcements
from bot.store.announcements import Announcement
from bot.store.database import StoreError
from bot.store.shards import Shards
from bot.text import speaking
from bot.timing import Alarm, elapsed

log = logging.getLogger(__name__)

PATIENCE = DAY  # With a channel that stays shut.
PAGES_SEARCHED = 20  # Of a hundred messages each, from the press onwards.
LOOK_AGAIN = 5 * SECOND


def nonce_of(owed: Announcement) -> str:
    return f"{owed.id:x}*"


def mark_of(owed: Announcement) -> int:
    """The nonce in a form that stays on the message."""
    return LOWEST_TAG + crc32(nonce_of(owed).encode()) // 4


class Announcer:
    """The database says what is owed. This keeps one delivery going for each."""

    def __init__(self, resources: Resources, shards: Shards) -> None:
        self._resources, self._shards = resources, shards
        self._deliveries: dict[int, Delivery] = {}
        self._alarm = Alarm(elapsed, self.look)

    def deliver(self, owed: Announcement, *, is_new: bool = False, with_picture: bool = True) -> None:
        if owed.id not in self._deliveries:
            forget = partial(self._deliveries.pop, owed.id)
            self._deliveries[owed.id] = Delivery(self._resources, owed, forget, is_new, with_picture)
            self._deliveries[owed.id].wake()

    def look(self) -> None:
        """Take up whatever is owed, as after a start or a commit that was not confirmed."""
        self._resources.tasks.spawn(self._look())

    async def _look(self) -> None:
        try:
            await self.catch_up()
        except StoreError:
            self._alarm.ring_by(elapsed() + LOOK_AGAIN)

    async def catch_up(self) -> None:
        for owed in await announcements.owed(self._resources.database, self._shards):
            self.deliver(owed)

    def stop(self) -> None:
        for alarm in (self._alarm, *(each.alarm for each in self._deliveries.values())):
            alarm.cancel()


class Delivery:
    """A nonce covers a repeat for a few minutes, and a search of the channel covers a later one."""

    def __init__(
        self,
        resources: Resources,
        owed: Announcement,
        done: Callable[[], object],
        is_new: bool,
        picture: bool,
    ) -> None:
        self._resources, self._owed, self._done = resources, owed, done
        self._in_doubt, self._with_picture = not is_new, picture
        self._is_plain = self._is_over = False
        self._failures = 0
        self.alarm = Alarm(elapsed, self.wake)

    def wake(self) -> None:
        self._resources.tasks.spawn(self._attempt())

    async def _attempt(self) -> None:
        try:
            if not self._is_over:
                await self._post()
                self._is_over = True
            await announcements.settle(self._resources.database, self._owed.id)
            self._done()
        except CallFailed as failure:
            self.alarm.ring_by(elapsed() + self._recover(failure))
        except StoreError as error:
            self.alarm.ring_by(elapsed() + self._back_off(RETRY_AFTER, error))
        except Exception as error:
            log.exception("Posting a podium failed")
            self.alarm.ring_by(elapsed() + self._back_off(PROBE_AFTER, error))

    async def _post(self) -> None:
        resources, owed = self._resources, self._owed
        if (podium := await podium_for(resources.database, owed)) is None:
            return
        with speaking(resources.languages.of_server(owed.guild_id)):
            message = await resources.make(
                partial(podium_message, podium, self._with_picture, self._is_plain)
            )
        if self._in_doubt and await self._is_in_channel():
            return
        await resources.pacer.turn_to_send(owed.guild_id, Priority.AWAITED)
        if await announcements.is_owed(resources.database, owed.id):  # Another process may have posted it.
            self._in_doubt = True
            resources.pacer.channels[owed.channel_id].sends.use(elapsed())
            await resources.channels.post(
                owed.channel_id, messages.marked(message, mark_of(owed)), nonce_of(owed)
            )

    async def _is_in_channel(self) -> bool:
        after = self._owed.id
        for _ in range(PAGES_SEARCHED):
            await self._resources.pacer.turn_to_send(self._owed.guild_id, Priority.EXTRA)
            page = await self._resources.channels.after(self._owed.channel_id, after)
            if any(messages.mark_on(each) == mark_of(self._owed) for each in page):
                return True
            if len(page) < 100:
                break
            after = max(int(each["id"]) for each in page)
        return False

    def _recover(self, failure: CallFailed) -> int:
        """Decide what the next attempt is to do, and give the wait before it."""
        cause = failure.cause
        if cause is Cause.BANNED:
            self._resources.pacer.hold_back(elapsed() + (failure.retry_after or LONGEST_WAIT))
        if cause in (Cause.PASSING, Cause.BANNED):
            return max(self._back_off(RETRY_AFTER, failure), min(failure.retry_after, LONGEST_WAIT))
        if cause is Cause.BAD_BODY and not self._is_plain:
            self._is_plain = True
            return 0
        # A message that is gone is one that the nonce found, and a moderator has deleted.
        is_hopeless = cause in (Cause.CHANNEL_GONE, Cause.MESSAGE_GONE, Cause.BAD_BODY)
        is_late = self._resources.clock() - made_at(self._owed.id) > PATIENCE
        if is_hopeless or (is_late and not self._with_picture):
            log.warning("A podium will not be posted in channel %d: %s", self._owed.channel_id, failure)
            self._is_over = True
            return 0
        # Discord does not say which permission is missing, so Attach Files is ruled out first.
        self._with_picture = not self._with_picture
        return self._back_off(PROBE_AFTER, failure) if self._with_picture else 0

    def _back_off(self, delays: tuple[int, ...], error: Exception) -> int:
        if not self._failures:
            log.warning("A podium could not be posted, and will be tried again: %s", error)
        self._failures += 1
        return delays[min(self._failures, len(delays)) - 1]
