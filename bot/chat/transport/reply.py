"""Answering one interaction within Discord's three seconds, however long the work takes."""

import asyncio
from contextlib import suppress

import discord

from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import PRIVATE, Message
from bot.chat.transport.private_messages import Inbox, Sent
from bot.chat.transport.rest import InteractionToken
from bot.text import Language

DEFER_AFTER_SECONDS = 1.5
_NEW_MESSAGE, _THINKING, _ACKNOWLEDGE, _UPDATE = 4, 5, 6, 7


class Reply:
    """Defers by itself if no answer is ready in time. Each method raises a CallFailed if its call fails."""

    def __init__(
        self, interaction: discord.Interaction, public: bool, inbox: Inbox, language: Language
    ) -> None:
        self._inbox, self._language = inbox, language
        self.id, self.token = interaction.id, InteractionToken(interaction)
        self.is_press = interaction.type is discord.InteractionType.component  # Or a pick from a menu.
        self.is_pick = self.is_press and "values" in (interaction.data or ())
        self.bot_permissions, self._public = interaction.app_permissions, public
        self._answered = self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer)

    @property
    def is_owed(self) -> bool:
        return not self._answered

    async def tell(self, words: str, *, replacing: bool = False, slot: str = "notice") -> None:
        await self.send(messages.text(words), replacing=replacing, slot=slot)

    async def send(
        self, message: Message, *, public: bool = False, replacing: bool = False, slot: str = "notice"
    ) -> None:
        """With `replacing`, the member's last such private message in this channel and `slot` then goes."""
        follow_up = await self._send(message, public)
        if replacing and not public:
            await self._inbox.replace(slot, Sent(self.id, self.token, follow_up))

    async def _send(self, message: Message, public: bool) -> int | None:
        """Gives the message's id if it went as a follow-up."""
        flagged = message if public else message.flagged(PRIVATE)
        if self.is_pick:
            await self.finish()
        if await self._is_first():
            await self._answer(_NEW_MESSAGE, flagged)
            return None
        if self._thinking:
            self._thinking = False
            if public == self._public:
                await self.token.edit_original(message)
                return None
            await self.token.delete_original()  # A deferral's audience cannot be changed.
        return await self.token.follow_up(flagged)

    async def post(self, message: Message) -> int:
        """Answer with a public message, and give its id."""
        if not await self._is_first():
            raise CallFailed(Cause.EXPIRED, "already deferred")
        posted = None
        try:
            posted = await self._answer(_NEW_MESSAGE, message, want_id=True)
        except CallFailed as failure:
            if failure.cause is not Cause.ANSWERED:
                raise
        return posted or await self.token.original_id()

    async def announce(self, message: Message) -> int:
        """Answer a press with a public message, even after deferring, and give its id."""
        if self.is_owed:
            return await self.post(message)
        await self._is_first()
        return await self.token.follow_up(message)

    async def update(self, message: Message) -> None:
        """Replace the message that was pressed."""
        if await self._is_first():
            await self._answer(_UPDATE, message)
        else:
            await self.token.edit_original(message)

    async def dismiss(self, pressed: int) -> None:
        """Take away the private message that was pressed."""
        self._inbox.note_gone(pressed)
        await self.finish()
        with suppress(CallFailed):
            await self.token.delete_original()

    def stand_down(self) -> None:
        """Leave the answer to another process."""
        self._timer.cancel()
        self._answered = True

    async def finish(self) -> None:
        """See that the interaction has had some answer."""
        with suppress(CallFailed):
            if await self._is_first() and self.is_press:
                await self._acknowledge()

    async def _acknowledge(self) -> None:
        """A menu keeps its pick until its message is updated, and until then that option is dead."""
        if self.is_pick:
            with suppress(CallFailed):
                await self._answer(_UPDATE, messages.NO_CHANGE)
            if self._answered:
                return
            self._answered = True  # Its message can no longer be edited, so a bare answer must do.
        await self._answer(_ACKNOWLEDGE)

    async def _is_first(self) -> bool:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        first, self._answered = not self._answered, True
        return first

    async def _answer(self, kind: int, message: Message | None = None, want_id: bool = False) -> int | None:
        posted = await self._call_back(kind, message, want_id)
        if kind != _THINKING:  # A follow-up would take the place of "thinking".
            self._inbox.note_answered(self.token, self._language)
        return posted

    async def _call_back(self, kind: int, message: Message | None, want_id: bool) -> int | None:
        try:
            if want_id:
                return await self.token.answer(kind, message, want_id=True)
            await self.token.answer_quickly(kind, message)
            return None
        except CallFailed as failure:
            # A refused body leaves the interaction open for another answer.
            self._answered = failure.cause not in (Cause.BAD_BODY, Cause.UNEDITABLE, Cause.MESSAGE_GONE)
            if failure.cause is not Cause.PASSING:
                raise
        # Trying again, now with discord.py's own retries, is safe: Discord takes one answer at most.
        return await self.token.answer(kind, message, want_id=want_id)

    def _defer(self) -> None:
        self._answered, self._thinking = True, not self.is_press
        self._deferral = asyncio.create_task(self._send_deferral())

    async def _send_deferral(self) -> None:
        with suppress(CallFailed):
            if self.is_press:
                await self._acknowledge()
            else:
                await self._answer(_THINKING, Message({"flags": 0 if self._public else PRIVATE}))
