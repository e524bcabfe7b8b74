"""`/table`: looking after the channel's table."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.commands.serving import ask_first, confirmed, served
from bot.chat.inbound.call import Call, player_from
from bot.chat.pages.buttons import button_id
from bot.chat.publishing.extras_writer import link_to
from bot.chat.transport import permissions
from bot.errors import Refusal
from bot.tables import manners, match, rights, screen, seating
from bot.tables.table import AnyTable, Intent
from bot.text import later, say

group = app_commands.Group(name="table", description=later("This channel's table"))


async def _request(call: Call, intent: Intent) -> AnyTable:
    """Unlike a press, this leaves the table as idle as it was, so whoever took it over can go on."""

    def by_someone_present(table: AnyTable, now: int) -> AnyTable:
        return manners.note_presence(intent(table, now), now, call.member)

    return await (await call.table_here()).request(call.interaction.id, by_someone_present)


async def _tell(call: Call, table: AnyTable, words: str) -> None:
    """A table that the bot cannot show has no other way to say so than a command's reply."""
    await call.reply.tell(f"{words}\n{say(permissions.CANNOT_POST)}" if table.paused == "blocked" else words)


@group.command(description=later("Bring the board to the foot of the channel"))
@served
async def show(call: Call) -> None:
    runner = await call.table_here()
    permissions.require_posting(call.interaction)
    with call.publisher_of(runner) as publisher:
        await runner.submit(partial(manners.note_presence, player=call.member))
        message = runner.table.screen.message
        if message and screen.is_live(runner.table) and publisher.may_move:
            await runner.request(call.interaction.id, partial(screen.move_down, message=message))
        if await publisher.answer_with_post(call.reply):
            return
    await _tell(call, runner.table, say("The table is here: {link}", link=link_to(runner.table)))


@group.command(description=later("Leave the table"))
@served
async def leave(call: Call) -> None:
    await _leave(call)


async def _leave(call: Call) -> None:
    table = await _request(call, partial(seating.leave, player=call.member))
    await _tell(call, table, say("You've left the table."))


@group.command(description=later("Pause the match"))
@served
async def pause(call: Call) -> None:
    runner = await call.table_here()
    if runner.table.paused == "blocked":
        permissions.require_posting(call.interaction)
    await runner.press(call.interaction.id, call.member, partial(manners.pause, player=call.member))
    await call.reply.tell(say("Paused. Anyone seated can press Resume."))


@group.command(description=later("Resume a paused match"))
@served
async def resume(call: Call) -> None:
    runner = await call.table_here()
    permissions.require_posting(call.interaction)
    await runner.press(call.interaction.id, call.member, partial(manners.resume, player=call.member))
    await call.reply.tell(say("Play goes on, with a full clock."))


@group.command(description=later("Remove a player from the table (host or moderator)"))
@app_commands.describe(member=later("Who is to go"))
@served
async def kick(call: Call, member: discord.User) -> None:
    if member.id == call.member:  # The removed give no stars, so a losing host could keep theirs back.
        await _leave(call)
        return
    target = player_from(member)
    table = await _request(
        call, partial(seating.kick, player=call.member, moderator=call.is_moderator, target=target)
    )
    await _tell(
        call, table, say("{name} has been removed from the table.", name=seating.name_at(table, target))
    )


@group.command(description=later("Hand over the host's role (host or moderator)"))
@app_commands.describe(member=later("The new host"))
@served
async def host(call: Call, member: discord.User) -> None:
    target = player_from(member)
    intent = partial(seating.pass_host, player=call.member, moderator=call.is_moderator, target=target)
    table = await _request(call, intent)
    await _tell(call, table, say("{name} is the host now.", name=seating.name_at(table, target)))


@group.command(description=later("End the match and free the channel (host or moderator)"))
@served
async def end(call: Call) -> None:
    table = (await call.table_here()).table
    rights.require_right_to_end(table, call.resources.clock(), call.member, call.is_moderator)
    if table.is_lobby:
        await ask_first(call, say("**Close this lobby?**"), button_id("end", table.id, "lobby"))
    elif table.is_practice:
        question = say("**End this practice?** An unfinished sheet is not kept.")
        await ask_first(call, question, button_id("end", table.id))
    else:
        question = say("**End this match?** Its finished rounds still count, but nobody wins it.")
        await ask_first(call, question, button_id("end", table.id))


async def confirm_end(call: Call, table_id: int, details: list[str]) -> None:
    def as_asked(table: AnyTable, now: int) -> AnyTable:
        if "lobby" in details and table.in_play:
            raise Refusal(say("The match has started since you asked. To end it, use `/table end` again."))
        return match.end(table, now, call.member, call.is_moderator, call.player.name)

    runner = await call.service.find(table_id)
    if runner is None or runner.table.channel != call.channel:
        raise Refusal(say("That table has already closed."))
    await runner.request(call.interaction.id, as_asked)
    await confirmed(call, say("The table is closed, and the channel is free."))
