"""Posting an owed message exactly once. A nonce covers a quick repeat, and a search a later one."""

import logging
from abc import ABC, abstractmethod
from zlib import crc32

from bot.chat.pages.table import LOWEST_TAG
from bot.chat.publishing.resources import Resources
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.pacer import Priority
from bot.chat.transport.snowflakes import made_at
from bot.durations import DAY
from bot.store.owed import Debt, as_stored
from bot.text import speaking
from bot.timing import elapsed

log = logging.getLogger(__name__)

PATIENCE = DAY  # With a channel that stays shut.
PAGES_SEARCHED = 20  # Of a hundred messages each, from the press onwards.


def nonce_of(debt: Debt) -> str:
    return f"{debt.id:x}*"


def mark_of(debt: Debt) -> int:
    """The nonce in a form that stays on the message."""
    return LOWEST_TAG + crc32(nonce_of(debt).encode()) // 4


class Delivery(ABC):
    WHAT: str  # For the log.

    def __init__(
        self, resources: Resources, debt: Debt, *, is_new: bool = False, with_picture: bool = True
    ) -> None:
        self._resources, self._debt = resources, debt
        self._in_doubt, self._with_picture, self._is_plain = not is_new, with_picture, False

    @abstractmethod
    async def compose(self) -> messages.Message | None:
        """None if there is no longer anything to say."""

    async def __call__(self) -> None:
        """Post it, in a plainer form if need be, or give it up. It raises if waiting may help."""
        try:
            await self._post()
        except CallFailed as failure:
            if failure.may_pass:
                raise
            if failure.cause is Cause.BAD_BODY and not self._is_plain:
                self._is_plain = True
                await self()
            elif self._is_hopeless(failure):
                log.warning(
                    "A %s will not be posted in channel %d: %s", self.WHAT, self._debt.channel_id, failure
                )
            else:
                # Discord does not say which permission is missing, so Attach Files is ruled out first.
                self._with_picture = not self._with_picture
                if self._with_picture:
                    raise
                await self()

    def _is_hopeless(self, failure: CallFailed) -> bool:
        # A message that is gone is one that the nonce found, and a moderator has deleted.
        if failure.cause in (Cause.CHANNEL_GONE, Cause.MESSAGE_GONE, Cause.BAD_BODY):
            return True
        return self._resources.clock() - made_at(self._debt.id) > PATIENCE and not self._with_picture

    async def _post(self) -> None:
        resources, debt = self._resources, self._debt
        with speaking(resources.languages.of_server(debt.guild_id)):
            if (message := await self.compose()) is None:
                return
        if self._in_doubt and await self._is_in_channel():
            return
        await resources.pacer.turn_to_send(debt.guild_id, Priority.AWAITED)
        if await as_stored(resources.database, debt):  # Another process may have posted it.
            self._in_doubt = True
            resources.pacer.channels[debt.channel_id].sends.use(elapsed())
            await resources.channels.post(
                debt.channel_id, messages.marked(message, mark_of(debt)), nonce_of(debt)
            )

    async def _is_in_channel(self) -> bool:
        after = self._debt.id
        for _ in range(PAGES_SEARCHED):
            await self._resources.pacer.turn_to_send(self._debt.guild_id, Priority.EXTRA)
            page = await self._resources.channels.after(self._debt.channel_id, after)
            if any(messages.mark_on(each) == mark_of(self._debt) for each in page):
                return True
            if len(page) < 100:
                break
            after = max(int(each["id"]) for each in page)
        return False
