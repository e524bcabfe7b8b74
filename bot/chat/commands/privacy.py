"""`/privacy`: a member's own data."""

from discord import app_commands

from bot.chat.commands import exports
from bot.chat.commands.erasing import erase, with_caveat
from bot.chat.commands.serving import ask_first, served
from bot.chat.inbound.call import Call
from bot.chat.pages.buttons import button_id
from bot.history import erasure
from bot.text import later, say

group = app_commands.Group(name="privacy", description=later("Your data"))


@group.command(description=later("Everything that I store about you, as a file"))
@served
async def export(call: Call) -> None:
    await exports.send_own_data(call)


@group.command(description=later("Erase your id and names from everything that I store"))
@served
async def forget(call: Call) -> None:
    await ask_first(
        call,
        with_caveat(
            say(
                "**Forget you, in every server?** You leave any table, which concedes its match, and your "
                'results become those of a "Former player", for good.'
            )
        ),
        button_id("forget-me", 0),
    )


async def confirm_forget(call: Call, subject: int, details: list[str]) -> None:
    debt = erasure.of_member(call.interaction.id, call.guild, call.member, everywhere=True)
    await erase(call, debt, say("Your id and names are erased."))
