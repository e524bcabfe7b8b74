"""`/table`: looking after the channel's table."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call, player_from
from bot.chat.publishing.extras_writer import link_to
from bot.chat.transport import permissions
from bot.tables.model.table import AnyTable, Intent
from bot.tables.steps import manners, screen, seating
from bot.text import later, say

group = app_commands.Group(name="table", description=later("This channel's table"))


async def request(call: Call, intent: Intent) -> AnyTable:
    as_command = partial(manners.as_command, player=call.member, intent=intent)
    return await (await call.table_here()).request(call.interaction.id, as_command)


async def tell(call: Call, table: AnyTable, words: str) -> None:
    """A table that the bot cannot show has no other way to say so than a command's reply."""
    await call.reply.tell(f"{words}\n{say(permissions.CANNOT_POST)}" if table.paused == "blocked" else words)


@group.command(description=later("Bring the board to the foot of the channel"))
@served
async def show(call: Call) -> None:
    runner = await call.table_here()
    permissions.require_posting(call.interaction)
    with runner.watcher.answering(call.reply) as answer:
        await runner.submit(partial(manners.note_presence, player=call.member))
        message = runner.table.screen.message
        if message and screen.is_live(runner.table) and runner.watcher.may_move:
            await runner.request(call.interaction.id, partial(screen.move_down, message=message))
        if await answer.by_posting():
            return
    await tell(call, runner.table, say("The table is here: {link}", link=link_to(runner.table)))


@group.command(description=later("Leave the table. In a match, this concedes it"))
@served
async def leave(call: Call) -> None:
    await leave_table(call)


async def leave_table(call: Call) -> None:
    table = await request(call, partial(seating.leave, player=call.member))
    await tell(call, table, say("You've left the table."))


@group.command(description=later("Pause the match"))
@served
async def pause(call: Call) -> None:
    runner = await call.table_here()
    if runner.table.paused == "blocked":
        permissions.require_posting(call.interaction)
    await runner.press(call.interaction.id, call.member, partial(manners.pause, player=call.member))
    await call.reply.tell(say("Paused. Anyone seated can press {Resume}."))


@group.command(description=later("Resume a paused match"))
@served
async def resume(call: Call) -> None:
    runner = await call.table_here()
    permissions.require_posting(call.interaction)
    await runner.press(call.interaction.id, call.member, partial(manners.resume, player=call.member))
    await call.reply.tell(say("Play goes on."))


@group.command(description=later("Hand over the host's role (host or moderator)"))
@app_commands.describe(member=later("The new host"))
@served
async def host(call: Call, member: discord.User) -> None:
    target = player_from(member)
    intent = partial(seating.pass_host, player=call.member, moderator=call.is_moderator, target=target)
    table = await request(call, intent)
    await tell(call, table, say("{name} is the host now.", name=seating.name_at(table, target)))
