"""What all tables share in order to be shown."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from typing import TypeVar

from bot.chat.publishing.emoji import DiceEmoji
from bot.chat.publishing.languages import Languages
from bot.chat.publishing.pings import Pings
from bot.chat.transport.clock import DiscordClock
from bot.chat.transport.messages import Json
from bot.chat.transport.pacer import Pacer
from bot.chat.transport.private_messages import PrivateMessages
from bot.chat.transport.rest import Channels
from bot.store.database import Database
from bot.timing import Tasks

Made = TypeVar("Made")


@dataclass(frozen=True)
class Resources:
    database: Database
    clock: DiscordClock
    channels: Channels
    pacer: Pacer
    pings: Pings
    languages: Languages
    emoji: DiceEmoji = field(default_factory=DiceEmoji)
    private_messages: PrivateMessages = field(default_factory=PrivateMessages)
    tasks: Tasks = field(default_factory=Tasks)
    # One thread, so that however many pictures and files are asked for, moves keep the other cores.
    drawing_thread: ThreadPoolExecutor = field(
        default_factory=lambda: ThreadPoolExecutor(1, "drawing_thread")
    )
    # The messages on which an old edit may still land, and who is to hear of their edits.
    watched: dict[int, Callable[[Json], None]] = field(default_factory=dict)

    def note_edit(self, message: Json) -> None:
        if self.watched and (overhear := self.watched.get(int(message["id"]))):
            overhear(message)

    async def make(self, work: Callable[[], Made]) -> Made:
        """Draw a picture or build a file off the event loop, in the language being spoken."""
        return await asyncio.get_running_loop().run_in_executor(self.drawing_thread, copy_context().run, work)
