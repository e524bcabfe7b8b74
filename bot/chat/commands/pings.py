"""`/pings`."""

from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call
from bot.chat.pages.calls import promise
from bot.chat.publishing.pings import When
from bot.store.members import calls as store
from bot.text import later, say

_PROMISES = {
    "late": later("In this server, I'll ping you only if your turn has waited a while."),
    "always": later("In this server, I'll ping you as each of your turns starts."),
    "never": later("In this server, I'll never ping you for your turn."),
}


@app_commands.command(description=later("Choose when I ping you: for your turn, and for a new table"))
@app_commands.describe(
    when=later("late (default): after 15 seconds; always: as your turn starts; or never"),
    calls=later("Mention me when a table calls for players (default False)"),
)
@served
async def pings(call: Call, when: When | None = None, calls: bool | None = None) -> None:
    if when:
        await call.resources.pings.choose(call.guild, call.player, when)
        for runner in call.service.in_server(call.guild):
            runner.watcher.wake()
    if calls is not None:
        await store.choose(call.database, call.guild, call.member, call.player.name, calls)
    for_turns = say(_PROMISES[call.resources.pings.choice_of(call.guild, call.member)])
    for_calls = promise(await store.wants_calls(call.database, call.guild, call.member))
    await call.reply.tell(f"{for_turns}\n{for_calls}")
