"""`/roll`: plain dice, with or without a table. They count for nothing."""

import secrets

from discord import app_commands

from bot.chat.commands.serving import served_in_public
from bot.chat.inbound.call import Call
from bot.chat.transport import messages
from bot.games.notation import USUAL_SIDES, Roll, read_roll
from bot.games.page import Look, Page
from bot.tables.names import escape
from bot.text import later, number, say, speaking

LONGEST = 100
MOST_DRAWN_LARGE = 5


@app_commands.command(description=later("Throw any dice, just for the throw"))
@app_commands.describe(dice=later("Such as 5, 2d6, d20 or 3d8+2 (default: one die)"))
@served_in_public
async def roll(call: Call, dice: app_commands.Range[str, 1, LONGEST] | None = None) -> None:
    wanted = read_roll(dice) if dice else Roll()
    faces = tuple(secrets.randbelow(wanted.sides) + 1 for _ in range(wanted.dice))
    with speaking(call.public_language):
        thrower = say("{name} threw {dice}", name=escape(call.player.name), dice=f"`{wanted}`")
        total = say("Total: **{total}**", total=number(sum(faces) + wanted.added))
    shown = _shown(wanted, faces, Look(pictures=call.resources.emoji.pictures))
    await call.reply.send(messages.card(Page((f"{thrower}\n{shown}\n{total}",))), public=True)


def _shown(wanted: Roll, faces: tuple[int, ...], look: Look) -> str:
    dice = look.dice(faces) if wanted.sides == USUAL_SIDES else " ".join(f"`{face}`" for face in faces)
    added = f" {'+' if wanted.added > 0 else '−'} {abs(wanted.added)}" if wanted.added else ""
    return f"{'# ' if wanted.dice <= MOST_DRAWN_LARGE else ''}{dice}{added}"
