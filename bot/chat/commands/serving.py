"""What the command files share: taking a Call in place of an Interaction, reports, and asking first."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import discord

from bot.chat.inbound.call import Call
from bot.chat.transport import messages
from bot.errors import Refusal
from bot.games.page import Button, Page
from bot.tables.running import renaming
from bot.text import say, speaking, spoken

Report = Callable[[], Awaitable[messages.Message]]
Options = ParamSpec("Options")
Served = Callable[Concatenate[Call, Options], Awaitable[None]]
Callback = Callable[Concatenate[discord.Interaction[Any], Options], Coroutine[Any, Any, None]]


def served(handler: Served[Options], public: bool = False, stores: bool = True) -> Callback[Options]:
    """Make a command's callback. One that `stores` nothing may run twice, and works without the database."""

    @wraps(handler)
    async def callback(
        interaction: discord.Interaction[Any], /, *args: Options.args, **options: Options.kwargs
    ) -> None:
        async def serve(call: Call) -> None:
            if stores:
                await call.claim()
            await renaming.note_name(call.service, call.guild, call.player)
            await handler(call, *args, **options)

        await interaction.client.dispatcher.serve(interaction, serve, public=public)

    return callback


def served_in_public(handler: Served[Options]) -> Callback[Options]:
    return served(handler, public=True)


def served_from_memory(handler: Served[Options]) -> Callback[Options]:
    return served(handler, stores=False)


def require_manager(call: Call) -> None:
    """Checked here too: admins can open a command to others, and buttons have no permissions."""
    if not call.is_manager:
        raise Refusal(say("That takes the **Manage Server** permission. Ask someone who has it."))


async def report(call: Call, make: Report, *, public: bool = False) -> messages.Message:
    """Make a slow page within the member's allowance, in the language of those who will read it."""
    with call.allowances.reporting(call.member), speaking(call.public_language if public else spoken()):
        return await make()


async def report_in_public(call: Call, make: Report) -> None:
    await call.reply.send(await report(call, make, public=True), public=True)


async def ask_first(call: Call, question: str, confirm_id: str) -> None:
    page = Page(
        (question,),
        ((Button(say("Confirm"), confirm_id, "danger"),),),
        say("Dismiss this to change nothing."),
    )
    await call.reply.send(messages.card(page))


async def confirmed(call: Call, outcome: str) -> None:
    await call.reply.update(messages.card(Page((outcome,))))
