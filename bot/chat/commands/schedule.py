"""`/evening schedule`: a channel's weekly night."""

import discord
from discord import app_commands

from bot.chat.commands.evening import group
from bot.chat.commands.serving import confirmed, require_manager, served
from bot.chat.inbound.call import Call
from bot.chat.pages import nights as pages
from bot.chat.transport import permissions
from bot.errors import Refusal
from bot.nights import typed
from bot.store.organising import schedules
from bot.store.organising.schedules import Schedule
from bot.text import later, say

Typed = app_commands.Range[str, 1, 40]


@group.command(description=later("See this channel's weekly night, or set it (Manage Server)"))
@app_commands.describe(
    day=later("The day of the week, such as Friday"),
    time=later("In this server's time zone, such as 20:00 or 8pm"),
    role=later("A role to call as well"),
)
@served
async def schedule(
    call: Call, day: Typed | None = None, time: Typed | None = None, role: discord.Role | None = None
) -> None:
    if day or time or role:
        await _choose(call, day, time, role)
    if (chosen := await schedules.in_channel(call.database, await call.venue())) is None:
        raise Refusal(
            say(
                "This channel has no weekly night. Someone with Manage Server sets one like this: {example}",
                example=pages.example(),
            )
        )
    may_stop = call.is_manager and chosen.channel_id == call.channel
    await call.reply.send(pages.scheduled(chosen, call.resources.clock(), may_stop))


async def _choose(call: Call, day: str | None, time: str | None, role: discord.Role | None) -> None:
    require_manager(call)
    here = call.interaction.channel
    if isinstance(here, discord.Thread):
        raise Refusal(say("A thread is archived when it goes quiet, so schedule the night in a channel."))
    if not (day and time):
        raise Refusal(
            say("A night needs both a day and a time, like this: {example}", example=pages.example())
        )
    weekday, minute = typed.weekday_in(day), typed.minute_in(time)
    permissions.require_posting(call.interaction)
    if role:
        permissions.require_mentioning(call.interaction, role)
    after, earlier = call.resources.clock(), await schedules.in_channel(call.database, call.channel)
    if earlier and (earlier.weekday, earlier.minute) == (weekday, minute):  # Tonight's must not come again.
        after = max(after, earlier.due_after)
    role_id, may_split = role.id if role else None, permissions.has_threads(here)
    chosen = Schedule(call.channel, call.guild, weekday, minute, role_id, may_split, after)
    await schedules.choose(call.database, chosen)
    await call.nights.load()


async def stop(call: Call, subject: int, shown: list[str]) -> None:
    require_manager(call)
    chosen = await schedules.in_channel(call.database, call.channel)
    if chosen and shown != [str(chosen.weekday), str(chosen.minute)]:
        raise Refusal(say("The night has been changed since. `/evening schedule` shows it as it is now."))
    await schedules.stop(call.database, call.channel)
    await confirmed(call, say("This channel's weekly night is stopped. `/evening schedule` sets another."))
