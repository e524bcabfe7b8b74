"""`/privacy`: a member's own data."""

import io
import zipfile
from functools import partial

from discord import app_commands
from msgspec import json

from bot.chat.commands.serving import ask_first, confirmed, served
from bot.chat.inbound.call import Call
from bot.chat.pages.buttons import button_id
from bot.chat.transport import messages
from bot.chat.transport.messages import File
from bot.errors import Refusal
from bot.history import erasure, exports
from bot.text import later, say

MESSAGES_STAY = later("Messages that I have already posted stay; a moderator can delete them.")
group = app_commands.Group(name="privacy", description=later("Your data"))


def with_caveat(words: str) -> str:
    return f"{words} {say(MESSAGES_STAY)}"


async def send_file(call: Call, words: str, file: File) -> None:
    """Send an export privately, zipped if Discord would not take it otherwise."""
    limit = call.interaction.filesize_limit
    if len(file.content) > limit:
        file = await call.resources.make(partial(_zipped, file))
    if len(file.content) > limit:
        raise Refusal(
            say("That export is larger than Discord takes, even zipped. Ask the bot's operator for it.")
        )
    await call.reply.send(messages.text(words, file))


def _zipped(file: File) -> File:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.content)
    return File(f"{file.name}.zip", packed.getvalue())


@group.command(description=later("Everything that I store about you, as a file"))
@served
async def export(call: Call) -> None:
    with call.allowances.reporting(call.member):
        data = await exports.member_data(call.service, call.member)
        text = await call.resources.make(lambda: json.format(json.encode(data), indent=1))
        await send_file(
            call,
            say("Your data. Each match's throws are in its `/table record`."),
            File("dicenight-my-data.json", text),
        )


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
    with call.allowances.reporting(call.member):
        await erasure.forget_member(call.service, call.member, None)
        await call.resources.pings.load()
    await confirmed(call, with_caveat(say("Your id and names are erased.")))
