"""Keeping players' private views true: an earlier round's go, and new hidden dice or a run come unasked."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.chat.pages import private
from bot.chat.publishing.resources import Resources
from bot.chat.transport.failures import CallFailed
from bot.chat.transport.messages import Message
from bot.chat.transport.private_messages import HINTS, VIEWS, Inbox
from bot.chat.transport.snowflakes import last_id_at
from bot.games.page import DiePictures
from bot.tables.model import race
from bot.tables.model.table import AnyTable
from bot.tables.steps import screen
from bot.text import speaking


class Dealer:
    """It needs a member's token, which lasts 15 minutes and is never stored. Without one they press Peek."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._cleared_for: int | None = None  # A page.
        self._has_dealt_runs = False

    def follow(self, table: AnyTable) -> None:
        if table.state is None:
            return
        if table.ending:
            self._clear(table, page=-1, before=last_id_at(table.ending.at))
        elif (message := table.screen.message) and screen.page_kind(table) == "board":
            if table.is_racing:
                self._deal_runs(table)
                return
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
                self._resources.tasks.spawn(
                    self._send(partial(private.view, table, number, name), inbox, message)
                )

    def _deal_runs(self, table: AnyTable) -> None:
        """Once, at the start. A run that moved with its scoreboard would do so under its player's thumb."""
        if self._has_dealt_runs:
            return
        self._has_dealt_runs, lobby = True, int(table.salt)
        for number in race.yet_to_throw(table):
            inbox = self._resources.private_messages.known(table.channel, table.seats[number].player)
            if inbox and inbox.take_on(VIEWS, lobby):
                draw = partial(private.run_view, table, table.runs[number])
                self._resources.tasks.spawn(self._send(draw, inbox, lobby))

    async def _send(self, draw: Callable[[DiePictures], Message], inbox: Inbox, below: int) -> None:
        with speaking(inbox.language), suppress(CallFailed):
            await inbox.send_unasked(VIEWS, draw(self._resources.emoji.pictures), below)
