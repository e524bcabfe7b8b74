"""`/help`, and the buttons that lead through it and through a game's rules."""

from discord import app_commands

from bot.chat.commands.serving import served_from_memory
from bot.chat.inbound.call import Call
from bot.chat.inbound.presses import UNKNOWN_BUTTON
from bot.chat.pages.help import help_sheet
from bot.chat.pages.rules import rule_sheet
from bot.chat.transport.messages import Message
from bot.chat.transport.shortcuts import pressed_in_private
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.options import unpacked
from bot.text import later, say, speaking


@app_commands.command(name="help", description=later("How Dice Night works"))
@served_from_memory
async def show_help(call: Call) -> None:
    await call.reply.send(help_sheet())


async def turn_help(call: Call, chapter: int, details: list[str]) -> None:
    await _turn_to(call, help_sheet(chapter))


async def turn_rules(call: Call, chapter: int, details: list[str], is_race: bool = False) -> None:
    try:
        game = GAMES[details[0]]
        options = unpacked(game, details[1:])
    except (LookupError, ValueError, Refusal):
        raise Refusal(say(UNKNOWN_BUTTON)) from None
    with speaking(call.language_for_rules):
        sheet = rule_sheet(game, options, call.resources.emoji.pictures, chapter=chapter, is_race=is_race)
    await _turn_to(call, sheet)


async def _turn_to(call: Call, sheet: Message) -> None:
    """A public sheet stays as it is for the others who are reading it."""
    if pressed_in_private(call.interaction):
        await call.reply.update(sheet)
    else:
        await call.reply.send(sheet, replacing=True, slot="rules")
