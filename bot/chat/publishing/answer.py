"""Answering a press or a command with the table's page, which costs none of the bot's rate limit."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.publishing.page_writer import PageWriter, lobby_refused
from bot.chat.publishing.post import Status
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import SILENT, Message
from bot.chat.transport.reply import Reply
from bot.errors import Refusal
from bot.store.database import StoreError
from bot.tables.model.table import Screen
from bot.tables.steps import screen


class Answer:
    """It stands in for the page writer, which does afterwards whatever is left to do."""

    def __init__(self, writer: PageWriter, reply: Reply) -> None:
        self._writer, self._reply = writer, reply
        self._runner, self._post, self._sender = writer.runner, writer.post, writer.sender

    async def by_editing(self, pressed: int) -> None:
        """Replace the pressed message with the page, if it carries the page and is staying where it is."""

        def is_due() -> bool:
            table, now = self._runner.table, self._writer.resources.clock()
            is_staying = table.is_lobby or self._post.reposting.moves_at(table, now) is None
            kind = screen.page_kind(table)
            is_paced = kind == "board" and table.is_racing  # A scoreboard keeps its own rate of edits.
            return table.screen.message == pressed and is_staying and kind != "ending" and not is_paced

        async with self._sender.writing_soon():
            if await self._send(self._reply.update, is_due):
                self._post.keep_token(self._reply.token, pressed)

    async def by_posting(self) -> bool:
        """Post the page, if it has no message. False if the member needs telling where it will be.

        A lobby that Discord will not take is closed, with a Refusal.
        """
        post, reply = self._post, self._reply
        posted: list[tuple[Screen, int]] = []

        def is_due() -> bool:
            return not self._runner.table.screen.message and screen.is_live(self._runner.table)

        async def call(page: Message) -> None:
            table = self._runner.table
            posted.append((table.screen, await reply.post(page.flagged(SILENT) if table.state else page)))

        async with self._sender.writing_soon() as has_turn:
            table = self._runner.table
            # An answer has no nonce, so it would double an earlier post whose fate is unknown.
            is_own = has_turn and reply.id in (table.id, *table.handled)
            if not is_due() or not (is_own or post.status is Status.ABSENT):
                return False
            post.keep_token(reply.token, None)  # To say why, should no page ever come.
            if reply.is_pick:  # Its answer must go to the menu's own message.
                await reply.finish()
                return True
            if await self._send(call, is_due):
                post.keep_token(reply.token, posted[0][1])
                with suppress(StoreError):  # The page writer keeps trying to record it.
                    await self._writer.note_posted(*posted[0])
                return True
        if self._writer.has_no_lobby_to_show:
            await self._runner.submit(screen.give_up)
            raise Refusal(lobby_refused(self._sender.drafts.fallback.last_refusal))
        return False

    async def _send(self, call: Callable[[Message], Awaitable[None]], is_due: Callable[[], bool]) -> bool:
        """A refused body leaves the interaction open, so a barer form can follow at once."""
        while is_due() and not self._sender.drafts.are_all_refused:
            try:
                await self._sender.send(call)
            except CallFailed as failure:
                if failure.cause is not Cause.BAD_BODY:
                    break
            else:
                return True
        return False
