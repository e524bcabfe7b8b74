"""Who may do what in a channel: from the gateway's cache where it knows, and otherwise by asking Discord."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import discord

from bot.chat.transport.failures import CALL_ERRORS, Cause, failure_from
from bot.chat.transport.pacer import Pacer, Priority
from bot.chat.transport.recent import Recent
from bot.durations import MINUTE
from bot.timing import Tasks, elapsed

MOST_ASKED = 25  # Of channels, and as many of threads' members, for one page.
PATIENCE_SECONDS = 5
LEFT_ALONE = MINUTE  # After a refusal, since too many of those get the bot's address banned.

Answer = TypeVar("Answer")


class Place(NamedTuple):
    """A channel, or a thread as its parent."""

    channel: discord.abc.GuildChannel
    private_thread: int | None = None


@dataclass(slots=True)
class _Known:
    """What outlasts an interaction. A thread never changes its parent or its privacy."""

    parent: int | None = None
    is_private: bool = False
    is_deleted: bool = False
    shut_until: int = 0


_KNOWN: WeakKeyDictionary[discord.Client, Recent[_Known]] = WeakKeyDictionary()


class Directory:
    """The lookups for one interaction. Whatever cannot be found out is answered with no."""

    def __init__(self, interaction: discord.Interaction, pacer: Pacer, tasks: Tasks) -> None:
        assert interaction.guild
        self._client, self._guild, self._pacer, self._tasks = (
            interaction.client,
            interaction.guild,
            pacer,
            tasks,
        )
        self._known = _KNOWN.setdefault(self._client, Recent(16384, _Known))
        self._channels_asked = self._threads_asked = 0
        self.is_unsure = False  # Whether some no was only for want of an answer.

    async def place(self, id: int) -> Place | None:
        known = self._known[id]
        found = self._guild.get_channel_or_thread(id) or (None if known.parent else await self._fetch(id))
        if isinstance(found, discord.Thread):
            known.parent, known.is_private = found.parent_id, found.is_private()
        if known.parent:
            parent = await self.place(known.parent)
            return parent and Place(parent.channel, id if known.is_private else None)
        # One that is hidden from the bot comes with its fields nulled, and would pass for open to all.
        return Place(found) if isinstance(found, discord.abc.GuildChannel) and found.name else None

    async def granted(self, member: discord.Member, place: Place) -> discord.Permissions:
        """Nothing, if they cannot view it. Manage Threads opens every private thread."""
        granted, thread = place.channel.permissions_for(member), place.private_thread
        if granted.view_channel and (
            not thread or granted.manage_threads or await self._is_in(thread, member)
        ):
            return granted
        return discord.Permissions.none()

    async def member(self, id: int) -> discord.Member | None:
        """The bot keeps none, so each takes a call."""
        return await self._ask(partial(self._guild.fetch_member, id), _Known())

    async def _fetch(self, id: int) -> object:
        if not self._may_ask(id, self._channels_asked):
            return None
        self._channels_asked += 1
        return await self._ask(partial(self._client.fetch_channel, id), self._known[id])

    async def _is_in(self, thread: int, member: discord.Member) -> bool:
        if not self._may_ask(thread, self._threads_asked):
            return False
        self._threads_asked += 1
        question = partial(self._client.http.get_thread_member, thread, member.id)
        return await self._ask(question, self._known[thread]) is not None

    def _may_ask(self, channel: int, asked: int) -> bool:
        known = self._known[channel]
        if known.is_deleted or elapsed() < known.shut_until:
            return False
        self.is_unsure |= asked >= MOST_ASKED
        return asked < MOST_ASKED

    async def _ask(self, question: Callable[[], Awaitable[Answer]], about: _Known) -> Answer | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._pacer.turn_to_send(self._guild.id, Priority.EXTRA)
                # Cancelling a call that waits on a global 429 would hang all later ones.
                answer: Answer | None = await asyncio.shield(self._tasks.spawn(self._hear(question, about)))
                return answer
        self.is_unsure = True
        return None

    async def _hear(self, question: Callable[[], Awaitable[Answer]], about: _Known) -> Answer | None:
        try:
            return await question()
        except (*CALL_ERRORS, discord.InvalidData) as error:
            failure = failure_from(error)
        if failure.cause is Cause.CHANNEL_GONE:
            about.is_deleted = True
        elif failure.cause is Cause.BLOCKED:
            about.shut_until = elapsed() + LEFT_ALONE
        elif failure.status != 404:  # Which says that there is no such member.
            self.is_unsure = True
            if failure.cause is Cause.BANNED:
                self._pacer.hold_back(elapsed() + LEFT_ALONE)
        return None
