"""A press or a command, with all that its handler needs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from bot.chat.inbound.allowances import Allowances
from bot.chat.publishing.debts import Debts
from bot.chat.publishing.nights import Nights
from bot.chat.publishing.publisher import TablePublisher
from bot.chat.publishing.resources import Resources
from bot.chat.transport.directory import Directory
from bot.chat.transport.private_messages import Inbox
from bot.chat.transport.reply import Reply
from bot.daily.dailies import Dailies
from bot.errors import Refusal
from bot.store.database import Database
from bot.store.results import evenings
from bot.store.results.evenings import Evening
from bot.tables.model import names
from bot.tables.model.players import Player
from bot.tables.running.runner import Runner
from bot.tables.running.service import TableService
from bot.text import Language, say, spoken


def player_from(user: discord.abc.User) -> Player:
    return Player(user.id, names.clean(user.display_name))


def language_in(resources: Resources, interaction: discord.Interaction) -> Language:
    """That of the interaction's server."""
    locale = interaction.guild_locale
    return resources.languages.of_server(interaction.guild_id or 0, locale.value if locale else None)


class ServedElsewhere(Exception):
    """Another process answers this interaction, so this one must say nothing."""


@dataclass(slots=True)
class Call:
    interaction: discord.Interaction
    reply: Reply
    allowances: Allowances
    service: TableService[TablePublisher]
    resources: Resources
    debts: Debts
    dailies: Dailies
    nights: Nights
    guild: int
    channel: int
    made_a_move: bool = False

    @property
    def database(self) -> Database:
        return self.resources.database

    @property
    def member(self) -> int:
        return self.interaction.user.id

    @property
    def player(self) -> Player:
        return player_from(self.interaction.user)

    @property
    def inbox(self) -> Inbox:
        return self.resources.private_messages.of(self.channel, self.member)

    @property
    def is_moderator(self) -> bool:
        granted = self.interaction.permissions
        return granted.manage_messages or granted.administrator

    @property
    def is_manager(self) -> bool:
        granted = self.interaction.permissions
        return granted.manage_guild or granted.administrator

    @property
    def public_language(self) -> Language:
        """A handler speaks its member's language, and must switch to this for whatever everyone sees."""
        return language_in(self.resources, self.interaction)

    @property
    def language_for_rules(self) -> Language:
        """With no board in the channel to match, a rule sheet is wholly in its reader's language."""
        return spoken() if self.channel in self.service.by_channel else spoken().on_its_own()

    async def claim(self) -> None:
        """During a deploy two processes hear everything, and one of them may hear it late."""
        if not await self.service.claim(self.interaction.id):
            raise ServedElsewhere

    async def venue(self) -> int:
        """The channel whose evening this one's matches belong to: its parent, if it is a public thread."""
        here = self.interaction.channel
        if not isinstance(here, discord.Thread) or here.is_private():
            return self.channel
        place = await Directory(self.interaction, self.resources.pacer, self.resources.tasks).place(
            here.parent_id
        )
        return self.channel if place and isinstance(place.channel, discord.ForumChannel) else here.parent_id

    async def evening(self) -> Evening | None:
        """The latest. Before release 3 a thread had evenings of its own."""
        return await evenings.latest(self.database, await self.venue(), self.channel)

    async def table_here(self) -> Runner[TablePublisher]:
        if runner := await self.service.find_open(self.channel):
            runner.watcher.access_changed(self.interaction.app_permissions)
            return runner
        raise Refusal(say("There's no table in this channel. `/help` shows how to open one."))


Handler = Callable[[Call], Awaitable[None]]
