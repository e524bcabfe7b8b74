"""One interaction from start to finish: let in, served, and answered whatever happens."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot import metrics
from bot.chat.faults import Fault
from bot.chat.rates import Bucket
from bot.chat.recent import Recent
from bot.chat.reply import Reply
from bot.chat.showing.presenter import Presenter
from bot.chat.showing.venue import Venue
from bot.errors import Refusal
from bot.store.database import StoreError
from bot.tables import names
from bot.tables.players import Player
from bot.tables.runner import Runner
from bot.tables.service import TableService

log = logging.getLogger(__name__)

# What one member may send, apart from moves, which turn-taking already bounds.
MEMBER_BURST, MEMBER_RATE = 60, 5
REPORTS_AT_ONCE = 3
NOT_SAVED = (
    "I can't reach my database just now, so that did not count. Nothing is lost: try again in a moment. "
    "(If the board moves on by itself, it was saved after all.)"
)


def player_from(user: discord.abc.User) -> Player:
    return Player(user.id, names.clean(user.display_name))


@dataclass(slots=True)
class Call:
    interaction: discord.Interaction
    reply: Reply
    desk: "Desk"
    service: TableService
    venue: Venue
    guild: int
    channel: int
    made_a_move: bool = False

    @property
    def member(self) -> int:
        return self.interaction.user.id

    @property
    def player(self) -> Player:
        return player_from(self.interaction.user)

    @property
    def is_moderator(self) -> bool:
        granted = self.interaction.permissions
        return granted.manage_messages or granted.administrator

    async def table_here(self) -> Runner:
        if runner := await self.service.find_open(self.channel):
            Presenter.of(runner).access_changed(self.interaction.app_permissions)
            return runner
        raise Refusal("There's no table in this channel. `/help` shows how to open one.")


Handler = Callable[[Call], Awaitable[None]]


class Desk:
    """Where every press and command comes in."""

    def __init__(self, service: TableService, venue: Venue) -> None:
        self._service, self._venue = service, venue
        self._seen = Recent(4096, lambda: True)
        self._allowances = Recent(4096, partial(Bucket, MEMBER_BURST, MEMBER_RATE))
        self._reports: list[int] = []  # A member for each report that is being made.
        self._serving: set[asyncio.Task[None]] = set()
        self._closed = False

    async def close(self, grace_seconds: float) -> None:
        """Finish what has come in, and leave the rest to whichever process comes next."""
        self._closed = True
        if self._serving:
            await asyncio.wait(self._serving, timeout=grace_seconds)

    def lets_in(self, member: int) -> bool:
        return not self._closed and self._allowances[member].take(self._venue.clock())

    @contextmanager
    def reporting(self, member: int) -> Iterator[None]:
        """Bound one member's share of the slow work: standings, pictures and files."""
        if self._reports.count(member) >= REPORTS_AT_ONCE:
            raise Refusal("I'm still working on what you asked before. Try again when that has come.")
        self._reports.append(member)
        try:
            yield
        finally:
            self._reports.remove(member)

    async def serve(
        self, interaction: discord.Interaction, handler: Handler, *, public: bool = False
    ) -> None:
        """`public` is for a command whose reply everyone sees, which must be known if it is deferred."""
        if self._closed or interaction.id in self._seen:
            return
        self._seen.add(interaction.id)
        began, reply = time.perf_counter(), Reply(interaction, public)
        task = asyncio.current_task()
        assert task
        self._serving.add(task)
        try:
            if trouble := await self._run(interaction, reply, handler):
                with suppress(Fault):
                    await reply.tell(trouble)
            await reply.finish()
        finally:
            self._serving.discard(task)
        metrics.ANSWER_SECONDS.observe(time.perf_counter() - began)

    async def _run(self, interaction: discord.Interaction, reply: Reply, handler: Handler) -> str | None:
        """What the member must be told, if the handler did not get through."""
        guild, channel, member = interaction.guild_id, interaction.channel_id, interaction.user.id
        try:
            if guild is None or channel is None:
                raise Refusal("Dice Night is played in servers. Try me in one of its channels.")
            if not self.lets_in(member):
                raise Refusal("That's a lot at once, so this one did nothing. Wait a second and try again.")
            await handler(call := Call(interaction, reply, self, self._service, self._venue, guild, channel))
            if call.made_a_move:
                self._allowances[member].give_back()
        except Refusal as refusal:
            metrics.REFUSALS.inc()
            return str(refusal)
        except StoreError as error:
            log.warning("The database failed: %s", error)
            return NOT_SAVED
        except Fault as fault:
            log.warning("An answer did not get through: %s", fault)
            return "Discord didn't take my answer. Please try again." if reply.is_owed else None
        except Exception:
            log.exception("Serving an interaction failed")
            return "Something went wrong on my side, and it has been logged. Please try again."
        return None
