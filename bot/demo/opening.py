"""The page's shortcut to a game: a lobby that already has a computer in it."""

import asyncio

from bot.chat.inbound.slips import DOUBLE_TAP
from bot.chat.pages.buttons import read_button_id
from bot.demo.loopback.interactions import Interaction
from bot.demo.loopback.messages import Message

OPPONENT_BUTTON = "add"  # The action in its id, which unlike its label is the same in every language.
THUMB_SECONDS = DOUBLE_TAP / 1000 + 0.01


class Opening:
    """It presses Add computer as the host, and holds the lobby back so that no press of theirs is a slip."""

    def __init__(self, command: Interaction) -> None:
        self._command, self._world = command, command.world
        self.held_back: Message | None = None
        self._has_come = False

    @property
    def is_under_way(self) -> bool:
        return bool(self.held_back) or not (self._has_come or self._command.failed)

    def seat_opponent(self) -> None:
        """Do so once, if the lobby has come."""
        if self._has_come or not (lobby := self._command.reply):
            return
        self._has_come = True
        for custom_id in lobby.buttons.values():
            if (button := read_button_id(custom_id)) and button.action == OPPONENT_BUTTON:
                self.held_back = lobby
                asyncio.get_running_loop().call_later(self._rest_due(), self._press, lobby, custom_id)

    def _rest_due(self) -> float:
        theirs = (each for each in self._world.interactions.values() if each.member is self._command.member)
        pressed_at = max((each.sent_at for each in theirs if each.source), default=0)
        return max(pressed_at + THUMB_SECONDS - self._world.clock(), 0)

    def _press(self, lobby: Message, custom_id: str) -> None:
        self._command.member.press_id(lobby, custom_id)
        asyncio.get_running_loop().call_later(THUMB_SECONDS, self._reveal)

    def _reveal(self) -> None:
        self.held_back = None
        self._command.channel.changed()
