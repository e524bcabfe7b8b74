"""Sending stored data as a private file."""

import io
import zipfile
from functools import partial

from msgspec import json

from bot.chat.inbound.call import Call
from bot.chat.transport import messages
from bot.chat.transport.messages import File
from bot.errors import Refusal
from bot.history import exports
from bot.store.members.exports import results
from bot.text import say


async def send_own_data(call: Call) -> None:
    with call.allowances.reporting(call.member):
        data = await exports.member_data(call.service, call.member)
        text = await call.resources.make(lambda: json.format(json.encode(data), indent=1))
        await send_file(
            call,
            say("Your data. Each match's throws are in its `/table record`."),
            File("dicenight-my-data.json", text),
        )


async def send_results(call: Call) -> None:
    with call.allowances.reporting(call.member):
        parts = [exports.csv_header()]
        async for rows in results(call.database, call.guild):
            parts.append(await call.resources.make(partial(exports.csv_results, rows)))
        file = File("dicenight-results.csv", b"".join(parts))
        await send_file(call, say("This server's results: a row for each seat of each match."), file)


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
