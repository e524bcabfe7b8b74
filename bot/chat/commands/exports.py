"""Sending stored data as a private file."""

import logging
from collections.abc import AsyncIterator
from contextlib import ExitStack

from bot.chat.inbound.call import Call
from bot.chat.transport import messages
from bot.chat.transport.packing import packed
from bot.errors import Refusal
from bot.history import exports
from bot.store.members.exports import count_of_member, count_of_server
from bot.text import say

log = logging.getLogger(__name__)


async def send_own_data(call: Call) -> None:
    with call.allowances.reporting(call.member):
        outline = await exports.member_outline(call.database, call.member, call.service.read)
        await _send(
            call,
            say("Your data. Each match's throws are in its `/table record`."),
            "dicenight-my-data.json",
            exports.member_json(call.database, outline),
            await count_of_member(call.database, call.member) * len(exports.COLUMNS),
            f"dicenight export --member {call.member} data.json",
        )


async def send_results(call: Call) -> None:
    with call.allowances.reporting(call.member):
        await _send(
            call,
            say("This server's results: a row for each seat of each match."),
            "dicenight-results.csv",
            exports.server_csv(call.database, call.guild),
            await count_of_server(call.database, call.guild),
            f"dicenight export --server {call.guild} results.csv",
        )


async def _send(
    call: Call, words: str, name: str, pieces: AsyncIterator[bytes], least_lines: int, command: str
) -> None:
    """The `command` is how the operator makes the same file."""
    with ExitStack() as until_sent:
        try:
            file = await packed(name, pieces, least_lines, call.interaction.filesize_limit, until_sent)
        except OSError as error:
            log.warning("Cannot write an export to the temporary folder, which TMPDIR sets: %s", error)
            raise Refusal(
                say(
                    "I couldn't write that export to my temporary folder. "
                    "Ask the bot's operator to check that it has room and can be written."
                )
            ) from None
        if file is None:
            raise Refusal(
                say(
                    "That export is larger than Discord takes, even zipped. "
                    "The bot's operator can make it for you with `{command}`.",
                    command=command,
                )
            )
        await call.reply.send(messages.text(words, file))
