"""What each gateway event means for the tables."""

from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any

import discord
from discord.abc import GuildChannel

from bot.chat.inbound.call import Handler, player_from
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.inbound.gateway import Gateway
from bot.chat.inbound.reactions import react
from bot.chat.pages.table import LOWEST_TAG
from bot.chat.publishing.extras_writer import is_ping_message, table_called_to
from bot.chat.publishing.publisher import TablePublisher
from bot.chat.publishing.reactions import plain_emoji
from bot.chat.publishing.strays import Strays
from bot.chat.transport.clock import DiscordClock
from bot.chat.transport.messages import Json
from bot.chat.transport.shortcuts import pressed_message
from bot.chat.transport.snowflakes import last_id_at
from bot.history.departures import Departures
from bot.store.database import StoreError
from bot.tables.running import renaming
from bot.tables.running.runner import Runner
from bot.tables.running.service import TableService
from bot.tables.steps import screen

Published = Runner[TablePublisher]
Listener = Callable[..., Coroutine[Any, Any, None]]


def _as_json(message: discord.Message) -> Json:
    parts = [part.to_dict() for part in message.components]
    return {"content": message.content, "components": parts, "webhook_id": message.webhook_id}


class Events:
    def __init__(
        self,
        client: discord.Client,
        gateway: Gateway,
        service: TableService[TablePublisher],
        dispatcher: Dispatcher,
        route_press: Handler,
        strays: Strays,
        departures: Departures,
        clock: DiscordClock,
    ) -> None:
        self._clock = clock
        self._client, self._gateway, self._service, self.dispatcher = client, gateway, service, dispatcher
        self._route_press, self._strays, self._departures = route_press, strays, departures

    def listen(self) -> None:
        listeners: tuple[Listener, ...] = (
            self.on_interaction,
            self.on_raw_reaction_add,
            self.on_raw_reaction_remove,
            self.on_raw_reaction_clear,
            self.on_raw_reaction_clear_emoji,
            self.on_message,
            self.on_raw_message_delete,
            self.on_raw_bulk_message_delete,
            self.on_shard_connect,
            self.on_shard_resumed,
            self.on_shard_disconnect,
            self.on_guild_unavailable,
            self.on_guild_available,
            self.on_guild_channel_update,
            self.on_guild_role_update,
            self.on_member_update,
            self.on_raw_thread_update,
            self.on_thread_join,
            self.on_guild_channel_delete,
            self.on_raw_thread_delete,
            self.on_guild_remove,
            self.on_guild_join,
        )
        for listener in listeners:
            self._client.event(listener)

    # Presses, reactions and chat.

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._gateway.note_interaction(self._gateway.shard_of(interaction.guild_id or 0), interaction.id)
        if interaction.type is discord.InteractionType.component:
            await self.dispatcher.serve(interaction, self._route_press)
            if runner := self._service.by_channel.get(interaction.channel_id or 0):
                data: Any = interaction.data
                runner.watcher.pressed(pressed_message(interaction), data["custom_id"], interaction.id)

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        await self._react(event, added=True)

    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        if self._client.user and event.user_id == self._client.user.id:
            self._reactions_lost(event.channel_id, event.message_id, event.emoji)
        else:
            await self._react(event, added=False)

    async def on_raw_reaction_clear(self, event: discord.RawReactionClearEvent) -> None:
        self._reactions_lost(event.channel_id, event.message_id, None)

    async def on_raw_reaction_clear_emoji(self, event: discord.RawReactionClearEmojiEvent) -> None:
        self._reactions_lost(event.channel_id, event.message_id, event.emoji)

    def _reactions_lost(self, channel: int, message: int, emoji: discord.PartialEmoji | None) -> None:
        if runner := self._service.by_channel.get(channel):
            lost = [plain_emoji(emoji.name)] if emoji else runner.table.reactions
            runner.watcher.reactions_lost(message, lost)

    async def _react(self, event: discord.RawReactionActionEvent, added: bool) -> None:
        runner, member = self._service.by_channel.get(event.channel_id), event.user_id
        if runner is None or not runner.table.is_seated(member):
            return
        table, emoji = runner.table, plain_emoji(event.emoji.name)
        is_at_table = emoji in table.reactions or event.message_id == table.screen.message
        if is_at_table and self.dispatcher.lets_in(member):
            if emoji in table.reactions:
                self.dispatcher.slips.note_hold_by_reaction(event.channel_id, member)
            await react(runner, self._gateway, member, event.message_id, emoji, added)

    async def on_message(self, message: discord.Message) -> None:
        if message.flags.ephemeral:
            return
        self._clock.hear(message.id)
        # Pings and calls have plain words, which a page never has.
        own = _as_json(message) if message.author == self._client.user and message.content else None
        if runner := self._service.by_channel.get(message.channel.id):
            await self._tell_table(runner, message, is_ping=own is not None and is_ping_message(own))
        if message.guild and own and (is_ping_message(own) or table_called_to(own)):
            await self._strays.overheard(message.guild.id, message.channel.id, message.id, own)

    async def _tell_table(self, runner: Published, message: discord.Message, is_ping: bool) -> None:
        is_own, parts = message.author == self._client.user, message.components
        if is_own and parts and (tag := getattr(parts[0], "id", None) or 0) >= LOWEST_TAG:
            runner.watcher.page_overheard(message.id, tag)
        elif is_ping:
            runner.watcher.ping_overheard(message.id)
        else:
            runner.watcher.chatter(message.id)
            if renaming.is_outdated(runner.table, author := player_from(message.author)):
                await renaming.note_name(self._service, runner.table.guild, author)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    def _deleted(self, channel: int, ids: set[int]) -> None:
        if runner := self._service.by_channel.get(channel):
            runner.watcher.deleted(ids)
        self._strays.forget(ids)

    # Losing touch and regaining it.

    async def on_shard_connect(self, shard: int) -> None:
        self._gateway.note_connected(shard, new_session=True)
        self._gateway.note_interaction(shard, last_id_at(self._service.clock()))  # No earlier one will come.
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

    def _on_shard(self, shard: int) -> list[Published]:
        return [
            each for each in self._service.by_id.values() if self._gateway.shard_of(each.table.guild) == shard
        ]

    @staticmethod
    def _heard_again(runners: Iterable[Published], missed_events: bool) -> None:
        for runner in runners:
            runner.turn_clock.restart()
            if missed_events:
                runner.watcher.recheck(after_outage=True)
            else:
                runner.watcher.resumed()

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

    def _within(self, channel: GuildChannel) -> list[Published]:
        """The tables in a channel and, as a table does not know its thread's parent, in any thread."""
        return [
            runner
            for runner in self._service.in_server(channel.guild.id)
            if runner.table.channel == channel.id or channel.guild.get_channel(runner.table.channel) is None
        ]

    @staticmethod
    def _access_changed(runners: Iterable[Published], missed_events: bool = False) -> None:
        """A channel that the bot could not see has sent it no deletions."""
        for runner in runners:
            if missed_events:
                runner.watcher.recheck()
            else:
                runner.watcher.access_changed()

    # Channels and servers that go. If the database fails here, later calls and sweeps find out again.

    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        await self._channel_gone(channel.id)
        for runner in self._within(channel):
            runner.watcher.recheck()  # Its threads go with it, unannounced.

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    async def _channel_gone(self, channel: int) -> None:
        if runner := self._service.by_channel.get(channel):
            runner.watcher.recheck()
            with suppress(StoreError):
                await runner.submit(screen.give_up)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._gateway.outages.discard(guild.id)
        with suppress(StoreError):
            await self._departures.note_removal(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        with suppress(StoreError):
            await self._departures.note_return(guild.id)
