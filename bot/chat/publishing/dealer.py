"""Keeping players' private views true: an earlier round's go, and new hidden dice come unasked."""

from contextlib import suppress

from bot.chat.pages import private
from bot.chat.publishing.resources import Resources
from bot.chat.transport.failures import CallFailed
from bot.chat.transport.private_messages import HINTS, VIEWS, Inbox
from bot.chat.transport.snowflakes import last_id_at
from bot.tables.model.table import AnyTable
from bot.tables.steps import screen
from bot.text import speaking


class Dealer:
    """It needs a member's token, which lasts 15 minutes and is never stored. Without one they press Peek."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._cleared_for: int | None = None  # A page.

    def follow(self, table: AnyTable) -> None:
        if table.state is None:
            return
        if table.ending:
            self._clear(table, page=-1, before=last_id_at(table.ending.at))
        elif (message := table.screen.message) and screen.page_kind(table) == "board":
            if name := table.game.dealt_view:
                self._deal(table, name, message)
            self._clear(table, table.screen.page, before=message)

    def _clear(self, table: AnyTable, page: int, before: int) -> None:
        if page == self._cleared_for:
            return
        self._cleared_for = page
        for seat in table.seats:
            if inbox := self._resources.private_messages.known(table.channel, seat.player):
                for outdated in inbox.withdraw((VIEWS, HINTS), before):
                    self._resources.tasks.spawn(outdated.delete())

    def _deal(self, table: AnyTable, name: str, message: int) -> None:
        """To each player who has no view below the board, as is also so when the board has moved."""
        assert table.state
        for number in table.state.playing:
            inbox = self._resources.private_messages.known(table.channel, table.seats[number].player)
            if inbox and inbox.take_on(VIEWS, message):
                self._resources.tasks.spawn(self._send(table, number, name, inbox, message))

    async def _send(self, table: AnyTable, seat: int, name: str, inbox: Inbox, below: int) -> None:
        with speaking(inbox.language), suppress(CallFailed):
            view = private.view(table, seat, name, self._resources.emoji.pictures)
            await inbox.send_unasked(VIEWS, view, below)
