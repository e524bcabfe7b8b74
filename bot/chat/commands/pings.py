"""`/pings`."""

from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call
from bot.chat.publishing.pings import When
from bot.text import later, say

_PROMISES = {
    "late": later("In this server, I'll ping you only if your turn has waited a while."),
    "always": later("In this server, I'll ping you as each of your turns starts."),
    "never": later("In this server, I'll never ping you for your turn."),
}


@app_commands.command(description=later("Choose when I ping you for your turn"))
@app_commands.describe(when=later("late (default): after 15 seconds; always: as your turn starts; or never"))
@served
async def pings(call: Call, when: When | None = None) -> None:
    if when:
        await call.resources.pings.choose(call.guild, call.player, when)
        for runner in call.service.in_server(call.guild):
            call.publisher_of(runner).wake()
    await call.reply.tell(say(_PROMISES[call.resources.pings.choice_of(call.guild, call.member)]))
