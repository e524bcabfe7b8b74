"""`/table void` and `/table restore`."""

from contextlib import suppress

from discord import app_commands

from bot.chat.commands.records import MatchNumber, match_on_button, past_match
from bot.chat.commands.serving import ask_first, confirmed, served
from bot.chat.commands.table import group
from bot.chat.inbound.call import Call
from bot.chat.pages.buttons import button_id
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.page import Page, dotted
from bot.history import voiding
from bot.store import history
from bot.tables.names import escape, shown_apart
from bot.tables.players import is_discord_id, stand_in_name
from bot.tables.table import SECOND
from bot.text import later, listed, say, speaking

_WHICH = later("The match's number, from its ending")
_ALREADY_VOID = later("Match {number} is already voided. `/table restore` puts it back.")


@group.command(description=later("Take an ended match out of the standings (Manage Messages)"))
@app_commands.rename(number="match")
@app_commands.describe(number=_WHICH)
@served
async def void(call: Call, number: MatchNumber) -> None:
    _require_moderator(call)
    past = await past_match(call, number)
    if past.match.voided:
        raise Refusal(say(_ALREADY_VOID, number=number))
    question = say(
        "**Void match {number}?** It will count for no star, standing, streak, best or championship, "
        "and I'll say so in this channel. Its record stays, and `/table restore` puts it back.",
        number=number,
    )
    seated = [(seat.player_id, seat.name) for seat in past.seats if seat.ended_at is not None]
    names = shown_apart(tuple((id, name if is_discord_id(id) else stand_in_name(id)) for id, name in seated))
    await ask_first(
        call, f"{question}\n-# {dotted(_facts(past), listed(names))}", button_id("void", past.match.id)
    )


async def confirm_void(call: Call, match_id: int, details: list[str]) -> None:
    _require_moderator(call)
    past = await match_on_button(call, match_id)
    if not await _set_voided(call, match_id, True):
        raise Refusal(say(_ALREADY_VOID, number=past.match.number))
    with suppress(CallFailed):  # The channel must hear of it, even if the question is gone.
        await confirmed(call, say("Match {number} is voided.", number=past.match.number))
    await _announce(call, past, later("**{name} voided match {number}.** It no longer counts for anything."))


@group.command(description=later("Let a voided match count again (Manage Messages)"))
@app_commands.rename(number="match")
@app_commands.describe(number=_WHICH)
@served
async def restore(call: Call, number: MatchNumber) -> None:
    _require_moderator(call)
    past = await past_match(call, number)
    if not await _set_voided(call, past.match.id, False):
        raise Refusal(say("Match {number} isn't voided, so it counts already.", number=number))
    await _announce(call, past, later("**{name} restored match {number}.** It counts again."))


def _require_moderator(call: Call) -> None:
    if not call.is_moderator:
        raise Refusal(say("It takes **Manage Messages** to void or restore a match."))


async def _set_voided(call: Call, match_id: int, voided: bool) -> bool:
    with call.allowances.reporting(call.member):
        return await voiding.set_voided(call.database, call.guild, match_id, voided)


async def _announce(call: Call, past: history.PastMatch, sentence: str) -> None:
    with speaking(call.public_language):
        words = say(sentence, name=escape(call.player.name), number=past.match.number)
        page = Page((f"{words}\n-# {_facts(past)}",))
    await call.reply.send(messages.card(page, messages.GREY), public=True)


def _facts(past: history.PastMatch) -> str:
    game = GAMES.get(past.match.game)
    return dotted(
        game.name if game else "", f"<#{past.match.channel_id}>", f"<t:{past.match.ended_at // SECOND}:f>"
    )
