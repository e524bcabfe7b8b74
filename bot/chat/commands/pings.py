"""`/pings`."""

from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call
from bot.chat.publishing.pings import When

_PROMISES = {
    "late": "I'll ping you only if your turn has waited a while.",
    "always": "I'll ping you as each of your turns starts.",
    "never": "I'll never ping you.",
}


@app_commands.command(description="Choose when I ping you for your turn")
@app_commands.describe(when="late (default): after 15 seconds; always: as your turn starts; or never")
@served
async def pings(call: Call, when: When = "late") -> None:
    await call.resources.pings.choose(call.guild, call.player, when)
    for runner in call.service.in_server(call.guild):
        call.publisher_of(runner).wake()
    await call.reply.tell(f"In this server, {_PROMISES[when]}")
