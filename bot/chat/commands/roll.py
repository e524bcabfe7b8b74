"""`/roll`: plain dice, with or without a table. They count for nothing."""

import secrets

import discord
from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call
from bot.chat.transport import messages
from bot.games.notation import USUAL_SIDES, Dice, Range, Sum, read_roll
from bot.games.page import Look, Page, dotted
from bot.tables.model.names import escape, is_visible
from bot.text import later, number, say, speaking, spoken

LONGEST = 100
MOST_DRAWN_LARGE = 5
_JOINERS = "\u200c\u200d"  # Emoji and some scripts need them.


@app_commands.command(description=later("Throw any dice, just for the throw"))
@app_commands.describe(
    dice=later("Such as 5, 3d8+2, 4d6kh3, 1-100 or 2d6 who starts (default: one die)"),
    private=later("Show the throw only to you"),
)
async def roll(
    interaction: discord.Interaction,
    dice: app_commands.Range[str, 1, LONGEST] | None = None,
    private: bool = False,
) -> None:
    # A slow answer is deferred, and that must already be for the right audience.
    await served(_roll, public=not private, stores=False)(interaction, dice, private)


async def _roll(call: Call, typed: str | None, private: bool) -> None:
    wanted, label = read_roll(typed) if typed else (Sum(), "")
    look = Look(pictures=call.resources.emoji.pictures)
    with speaking(spoken() if private else call.public_language):
        thrower = say("{name} threw {dice}", name=escape(call.player.name), dice=f"`{wanted}`")
        outcome = _draw(wanted) if isinstance(wanted, Range) else _throw(wanted, look)
    page = Page((f"{dotted(thrower, _as_text(label))}\n{outcome}",))
    await call.reply.send(messages.card(page), public=not private)


def _as_text(label: str) -> str:
    printed = "".join(char for char in label if char.isprintable() or char in _JOINERS)
    return escape(printed) if is_visible(printed) else ""


def _draw(wanted: Range) -> str:
    drawn = wanted.low + secrets.randbelow(wanted.high - wanted.low + 1)
    meaning = say("A number from {low} to {high}", low=number(wanted.low), high=number(wanted.high))
    return f"# **{number(drawn)}**\n-# {meaning}"


def _throw(wanted: Sum, look: Look) -> str:
    handfuls = [term for term in wanted.terms if isinstance(term, Dice)]
    total, parts = 0, []
    for term in wanted.terms:
        if isinstance(term, Dice):
            value, shown = _throw_dice(term, look)
            if term.thrown > 1 and (len(handfuls) > 1 or term.sign < 0):
                shown = f"({shown})"
        else:
            value, shown = term, str(abs(term))
        total += value
        parts += ["−" if value < 0 else "+", shown]
    size = "# " if sum(each.thrown for each in handfuls) <= MOST_DRAWN_LARGE else ""
    return f"{size}{' '.join(parts[1:])}\n{say('Total: **{total}**', total=number(total))}"


def _throw_dice(dice: Dice, look: Look) -> tuple[int, str]:
    """What they add to the total, and how they are shown."""
    faces = [secrets.randbelow(dice.sides) + 1 for _ in range(dice.thrown)]
    dropped, value, shown = dice.dropped(faces), 0, []
    for position, face in enumerate(faces):
        if position in dropped:
            shown.append(f"~~{face}~~")  # As a figure, since a picture cannot be struck out.
        else:
            value += face
            shown.append(look.dice((face,)) if dice.sides == USUAL_SIDES else f"`{face}`")
    return dice.sign * value, " ".join(shown)
