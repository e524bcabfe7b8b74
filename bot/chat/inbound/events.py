"""What each gateway event means for the tables."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import discord
from discord.abc import GuildChannel

from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.inbound.gateway import Gateway
from bot.chat.publishing.extras_writer import is_ping
from bot.chat.publishing.publisher import TablePublisher
from bot.chat.routing import route_press
from bot.errors import Refusal
from bot.store import privacy
from bot.store.database import StoreError
from bot.tables import erasure, match, screen
from bot.tables.runner import Runner
from bot.tables.service import TableService


class Events:
    def __init__(
        self, client: discord.Client, gateway: Gateway, service: TableService, dispatcher: Dispatcher
    ) -> None:
        self._client, self._gateway, self._service, self._dispatcher = client, gateway, service, dispatcher

    def listen(self) -> None:
        for name in dir(self):
            if name.startswith("on_"):
                self._client.event(getattr(self, name))

    # Presses, reactions and chat.

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._dispatcher.serve(interaction, route_press)

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        await self._react(event, added=True)

    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        await self._react(event, added=False)

    async def _react(self, event: discord.RawReactionActionEvent, added: bool) -> None:
        runner, member = self._service.by_channel.get(event.channel_id), event.user_id
        emoji = event.emoji.name.replace("\ufe0f", "")
        if runner is None or event.burst or emoji not in runner.table.game.reactions:
            return
        if runner.table.is_seated(member) and self._dispatcher.lets_in(member):
            intent = partial(match.react, player=member, message=event.message_id, emoji=emoji, added=added)
            with suppress(Refusal, StoreError):  # A reaction has no answer; the board shows what counted.
                await runner.press(None, member, intent)

    async def on_message(self, message: discord.Message) -> None:
        if (runner := self._service.by_channel.get(message.channel.id)) is None:
            return
        if message.author != self._client.user:
            TablePublisher.of(runner).chatter(message.id)
        elif message.components:
            TablePublisher.of(runner).page_overheard(message.id, getattr(message.components[0], "id", None))
        elif is_ping(message.content):
            TablePublisher.of(runner).ping_overheard(message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if runner := self._service.by_channel.get(event.channel_id):
            TablePublisher.of(runner).deleted({event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if runner := self._service.by_channel.get(event.channel_id):
            TablePublisher.of(runner).deleted(event.message_ids)

    # Losing touch and regaining it.

    async def on_shard_connect(self, shard: int) -> None:
        self._gateway.note_connected(shard, new_session=True)
        self._heard_again(self._on_shard(shard), missed_events=True)

    async def on_shard_resumed(self, shard: int) -> None:
        self._gateway.note_connected(shard, new_session=False)
        self._heard_again(self._on_shard(shard), missed_events=False)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._gateway.note_disconnected(shard)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._gateway.outages.add(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id in self._gateway.outages:
            self._gateway.outages.remove(guild.id)
            self._heard_again(self._service.in_server(guild.id), missed_events=True)

    def _on_shard(self, shard: int) -> list[Runner]:
        return [
            each for each in self._service.by_id.values() if self._gateway.shard_of(each.table.guild) == shard
        ]

    @staticmethod
    def _heard_again(runners: Iterable[Runner], missed_events: bool) -> None:
        for runner in runners:
            runner.restart_clock()
            if missed_events:
                TablePublisher.of(runner).recheck(after_outage=True)

    # Access that may have come back.

    async def on_guild_channel_update(self, before: GuildChannel, channel: GuildChannel) -> None:
        self._access_changed(self._within(channel), missed_events=before.overwrites != channel.overwrites)

    async def on_guild_role_update(self, before: discord.Role, role: discord.Role) -> None:
        self._access_changed(
            self._service.in_server(role.guild.id), missed_events=before.permissions != role.permissions
        )

    async def on_member_update(self, before: discord.Member, member: discord.Member) -> None:
        # Without the members intent, this is only ever the bot.
        self._access_changed(
            self._service.in_server(member.guild.id), missed_events=before.roles != member.roles
        )

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self._access_changed(self._service.in_server(event.guild_id))

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._access_changed(self._service.in_server(thread.guild.id))

    def _within(self, channel: GuildChannel) -> list[Runner]:
        """The tables in a channel and, as a table does not know its thread's parent, in any thread."""
        return [
            runner
            for runner in self._service.in_server(channel.guild.id)
            if runner.table.channel == channel.id or channel.guild.get_channel(runner.table.channel) is None
        ]

    @staticmethod
    def _access_changed(runners: Iterable[Runner], missed_events: bool = False) -> None:
        """A channel that the bot could not see has sent it no deletions."""
        for runner in runners:
            if missed_events:
                TablePublisher.of(runner).recheck()
            else:
                TablePublisher.of(runner).access_changed()

    # Channels and servers that go. If the database fails here, later calls and sweeps find out again.

    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        await self._channel_gone(channel.id)
        for runner in self._within(channel):
            TablePublisher.of(runner).recheck()  # Its threads go with it, unannounced.

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    async def _channel_gone(self, channel: int) -> None:
        if runner := self._service.by_channel.get(channel):
            TablePublisher.of(runner).recheck()
            with suppress(StoreError):
                await runner.submit(screen.give_up)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._gateway.outages.discard(guild.id)
        with suppress(StoreError):
            await erasure.note_departure(self._service, guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        with suppress(StoreError):
            await privacy.note_returns(self._service.database, [guild.id])
