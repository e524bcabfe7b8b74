"""Each member's latest private messages, so that a new one can take an old one's place."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bot.chat.transport.failures import CallFailed
from bot.chat.transport.messages import PRIVATE, Message
from bot.chat.transport.recent import Recent
from bot.chat.transport.rest import InteractionToken
from bot.text import ENGLISH, Language

REMEMBERED = 4096
VIEWS, HINTS = "views", "hints"  # The slots that belong to a round.


class Sent(NamedTuple):
    cause: int  # The id of the interaction or the board that led to it, by which it is newer or older.
    token: InteractionToken
    follow_up: int | None  # The message's id, unless it is the interaction's first answer.

    async def delete(self) -> None:
        """Its reader may have dismissed it, so a failure means nothing."""
        if self.token.is_alive:
            with suppress(CallFailed):
                await self.token.delete(self.follow_up)


class Inbox:
    """One member's private messages in one channel. Each slot holds one."""

    __slots__ = ("_due_from", "_slots", "_token", "language", "turns")

    def __init__(self) -> None:
        self.language = ENGLISH
        self.turns = asyncio.Lock()  # For presses that each redraw the same message.
        self._token: InteractionToken | None = None
        self._slots: dict[str, Sent] = {}
        self._due_from: dict[str, int] = {}  # In each slot, whatever has an older cause is outdated.

    def note_answered(self, token: InteractionToken, language: Language) -> None:
        self._token, self.language = token, language

    async def replace(self, slot: str, sent: Sent) -> None:
        if sent.cause < self._due_from.get(slot, 0):  # It has crossed with a newer one, or a new round.
            await sent.delete()
            return
        other, self._slots[slot], self._due_from[slot] = self._slots.get(slot), sent, sent.cause
        if other:
            await other.delete()

    def note_gone(self, message: int) -> None:
        """It may have held the member's dice, which are then dealt again."""
        self._due_from.pop(VIEWS, None)
        self._slots = {slot: sent for slot, sent in self._slots.items() if sent.follow_up != message}

    def let_stay(self, slot: str) -> None:
        """Its message is worth keeping, so nothing will take it away."""
        self._slots.pop(slot, None)

    def withdraw(self, slots: Iterable[str], before: int) -> list[Sent]:
        """Gives the messages that are outdated from now on, for the caller to delete."""
        outdated = [slot for slot in slots if self._due_from.get(slot, 0) < before]
        self._due_from |= dict.fromkeys(outdated, before - 1)
        return [self._slots.pop(slot) for slot in outdated if slot in self._slots]

    def take_on(self, slot: str, cause: int) -> bool:
        """Whether a message can go unasked, with nothing as new there. If so, the caller must send it."""
        if self._due_from.get(slot, 0) >= cause or not (self._token and self._token.is_alive):
            return False
        self._due_from[slot] = cause
        return True

    async def send_unasked(self, slot: str, message: Message, cause: int) -> None:
        token = self._token
        assert token
        # The old one goes first, so that it goes even if the new one fails.
        if (old := self._slots.get(slot)) and old.cause < cause:
            await self._slots.pop(slot).delete()
        await self.replace(slot, Sent(cause, token, await token.follow_up(message.flagged(PRIVATE))))


class PrivateMessages:
    def __init__(self) -> None:
        self._inboxes = Recent(REMEMBERED, Inbox)

    def of(self, channel: int, member: int) -> Inbox:
        return self._inboxes[channel, member]

    def known(self, channel: int, member: int) -> Inbox | None:
        return self.of(channel, member) if (channel, member) in self._inboxes else None
