"""Calling players to a lobby, and asking to be called."""

from contextlib import suppress
from functools import partial

from bot.chat.inbound.call import Call
from bot.chat.inbound.presses import press
from bot.chat.pages import calls as pages
from bot.chat.transport import permissions
from bot.chat.transport.directory import Directory
from bot.chat.transport.failures import CallFailed
from bot.durations import SECOND
from bot.errors import Refusal
from bot.store.database import StoreError
from bot.store.members import calls
from bot.tables.model.table import AnyTable
from bot.tables.running import storage
from bot.tables.steps import rights, screen
from bot.text import say, speaking


async def call_players(call: Call, table_id: int, details: list[str]) -> None:
    def from_a_seat(table: AnyTable, now: int) -> AnyTable:
        rights.require_lobby(table)
        rights.require_seat(table, call.member)
        return table

    if permissions.is_private_thread(call.interaction.channel):
        raise Refusal(
            say(
                "I don't call players to a private thread, as my mention would let them in. "
                "Mention the friends you want here."
            )
        )
    table, now = await press(call, table_id, from_a_seat, redraws=False), call.resources.clock()
    permissions.require_posting(call.interaction)
    all_can_see = permissions.is_open_to_all(call.interaction.channel)
    runner, members = await call.table_here(), await _claim(call, table, now, all_can_see)
    try:
        await runner.submit(partial(screen.called, message=screen.CALL_IN_DOUBT))
        with speaking(call.public_language):
            message = await call.reply.announce(pages.call(table, call.member, members))
    except (CallFailed, StoreError) as failure:
        if isinstance(failure, StoreError) or not failure.may_take_effect:
            await calls.take_back(call.database, call.guild, call.channel, now)
        raise
    runner.watcher.call_posted(message)
    if not all_can_see:
        call.resources.tasks.spawn(_start_waits(call, members, now))
    if runner.table.retired:
        with suppress(CallFailed):  # The lobby has closed meanwhile, and nothing is left to tidy after it.
            await call.resources.channels.delete(call.channel, message)


async def _start_waits(call: Call, members: list[int], called_at: int) -> None:
    """For those who turn out to have seen the call. Only Discord knows their roles."""
    directory = Directory(call.interaction, call.resources.pacer, call.resources.tasks)
    if (place := await directory.place(call.channel)) is None:
        return
    with suppress(StoreError):
        for id in members:
            if (member := await directory.member(id)) and (
                await directory.granted(member, place)
            ).view_channel:
                await calls.start_wait(call.database, call.guild, id, called_at)
            if directory.is_unsure:
                return


async def _claim(call: Call, table: AnyTable, now: int, all_can_see: bool) -> list[int]:
    present = [*(seat.player for seat in table.seats), *(each.id for each in table.queued), *table.barred]
    try:
        members = await calls.claim(call.database, storage.setup_row(table), present, now, all_can_see)
    except calls.TooSoon as wait:
        when = f"<t:{-(-wait.ready_at // SECOND)}:R>"
        raise Refusal(
            say("This channel has just had a call. The next can go out {when}.", when=when)
        ) from None
    if not members:
        raise Refusal(
            say(
                "There's nobody to call just now. Friends sign up with `/pings calls: True`, "
                "and get one call in 30 minutes at most."
            )
        )
    return members


async def notify_me(call: Call, subject: int, details: list[str]) -> None:
    await calls.choose(call.database, call.guild, call.member, call.player.name, wanted=True)
    await call.reply.send(pages.signed_up(), replacing=True)


async def stop_calls(call: Call, subject: int, details: list[str]) -> None:
    await calls.choose(call.database, call.guild, call.member, call.player.name, wanted=False)
    await call.reply.update(pages.signed_off())
