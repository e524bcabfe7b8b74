"""`/table void` and `/table restore`."""

import asyncio
from contextlib import suppress

from discord import app_commands

from bot.chat.commands.access import Access
from bot.chat.commands.records import MatchNumber, match_on_button, past_match
from bot.chat.commands.serving import ask_first, confirmed, served
from bot.chat.commands.table import group
from bot.chat.inbound.call import Call
from bot.chat.pages.buttons import button_id
from bot.chat.transport import messages
from bot.chat.transport.backoff import SOON
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import Message
from bot.chat.transport.pacer import Priority
from bot.durations import SECOND
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.page import Page, dotted
from bot.store.results import matches
from bot.store.results.counting import set_voided
from bot.tables.model.names import escape, shown_apart
from bot.tables.model.players import is_discord_id, stand_in_name
from bot.text import later, listed, say, speaking
from bot.timing import elapsed

_WHICH = later("The match's number, from its ending")
_ALREADY_VOID = later("Match {number} is already voided. `/table restore` puts it back.")


@group.command(description=later("Take an ended match out of the standings (Manage Messages)"))
@app_commands.rename(number="match")
@app_commands.describe(number=_WHICH)
@served
async def void(call: Call, number: MatchNumber) -> None:
    past = await past_match(call, number)
    await _require_right(call, past)
    if past.match.voided:
        raise Refusal(say(_ALREADY_VOID, number=number))
    question = say(
        "**Void match {number}?** It will count for no star, standing, streak, best or championship, "
        "and I'll say so in its channel. Its record stays, and `/table restore` puts it back.",
        number=number,
    )
    seated = [(seat.player_id, seat.name) for seat in past.seats if seat.ended_at is not None]
    names = shown_apart(tuple((id, name if is_discord_id(id) else stand_in_name(id)) for id, name in seated))
    await ask_first(
        call, f"{question}\n-# {dotted(_facts(past), listed(names))}", button_id("void", past.match.id)
    )


async def confirm_void(call: Call, match_id: int, details: list[str]) -> None:
    past = await match_on_button(call, match_id)
    if not await _correct(call, past, True):
        raise Refusal(say(_ALREADY_VOID, number=past.match.number))
    done = say("Match {number} is voided.", number=past.match.number)
    notice = _notice(call, past, later("**{name} voided match {number}.** It no longer counts for anything."))
    if past.match.channel_id != call.channel:
        await confirmed(call, f"{done} {await _tell_its_channel(call, past, notice)}")
        return
    with suppress(CallFailed):  # The channel must hear of it, even if the question is gone.
        await confirmed(call, done)
    await call.reply.send(notice, public=True)


@group.command(description=later("Let a voided match count again (Manage Messages)"))
@app_commands.rename(number="match")
@app_commands.describe(number=_WHICH)
@served
async def restore(call: Call, number: MatchNumber) -> None:
    past = await past_match(call, number)
    if not await _correct(call, past, False):
        raise Refusal(say("Match {number} isn't voided, so it counts already.", number=number))
    notice = _notice(call, past, later("**{name} restored match {number}.** It counts again."))
    if past.match.channel_id == call.channel:
        await call.reply.send(notice, public=True)
    else:
        done = say("Match {number} counts again.", number=number)
        await call.reply.tell(f"{done} {await _tell_its_channel(call, past, notice)}")


async def _require_right(call: Call, past: matches.PastMatch) -> None:
    with call.allowances.reporting(call.member):
        await Access(call).require_correcting(past)


async def _correct(call: Call, past: matches.PastMatch, voided: bool) -> bool:
    await _require_right(call, past)
    with call.allowances.reporting(call.member):
        return await set_voided(call.database, call.guild, past.match.id, voided)


def _notice(call: Call, past: matches.PastMatch, sentence: str) -> Message:
    """For the match's own channel alone: those in another may not be meant to know of it."""
    with speaking(call.public_language):
        words = say(sentence, name=escape(call.player.name), number=past.match.number)
        return messages.card(Page((f"{words}\n-# {_facts(past)}",)), messages.GREY)


async def _tell_its_channel(call: Call, past: matches.PastMatch, notice: Message) -> str:
    """Gives what the member is to be told of that. They are waiting, so it gives up soon."""
    channel, pacer = past.match.channel_id, call.resources.pacer
    for wait in (0, *SOON):
        await asyncio.sleep(wait / SECOND)
        await pacer.turn_to_send(call.guild, Priority.AWAITED)
        pacer.channels[channel].sends.use(elapsed())
        try:
            await call.resources.channels.post(channel, notice, nonce=f"{call.interaction.id:x}!")
            return say("I've said so in {channel}.", channel=f"<#{channel}>")
        except CallFailed as failure:
            if failure.cause is not Cause.PASSING:
                break
    return say("I couldn't say so in {channel}, so please tell its players.", channel=f"<#{channel}>")


def _facts(past: matches.PastMatch) -> str:
    game = GAMES.get(past.match.game)
    return dotted(
        game.name if game else "", f"<#{past.match.channel_id}>", f"<t:{past.match.ended_at // SECOND}:f>"
    )
