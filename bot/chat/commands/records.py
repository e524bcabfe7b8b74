"""`/table record`, and finding the match that a command or a button names."""

from functools import partial

from discord import app_commands

from bot.chat.commands.access import Access
from bot.chat.commands.serving import served
from bot.chat.commands.table import group
from bot.chat.inbound.call import Call
from bot.chat.transport import messages
from bot.errors import Refusal
from bot.games.dice import seal_of
from bot.history import record
from bot.store.results import matches
from bot.text import later, say

MatchNumber = app_commands.Range[int, 1, 2**31 - 1]


@group.command(name="record", description=later("Every throw of a match that has ended, as a file"))
@app_commands.rename(number="match")
@app_commands.describe(number=later("The match's number, from its ending (default: this channel's last)"))
@served
async def send_record(call: Call, number: MatchNumber | None = None) -> None:
    with call.allowances.reporting(call.member):
        await _send(call, await past_match(call, number))


async def record_from_ending(call: Call, match_id: int, details: list[str]) -> None:
    with call.allowances.reporting(call.member):
        await _send(call, await match_on_button(call, match_id))


async def _send(call: Call, past: matches.PastMatch) -> None:
    await Access(call).require_match(past)
    name = f"dicenight-match-{past.match.number}.json"
    file = messages.File(name, await call.resources.make(partial(record.record_file, past)))
    words = say(
        "The record of match {number}. `dicenight verify {file}` checks its seal, every die and the rules.\n"
        "-# Seal, which begins as the lobby showed: {seal}\n-# Secret: {secret}",
        number=past.match.number,
        file=name,
        seal=seal_of(bytes.fromhex(past.match.secret)),
        secret=past.match.secret,
    )
    await call.reply.send(messages.text(words, file), replacing=True, slot="records")


async def match_on_button(call: Call, match_id: int) -> matches.PastMatch:
    if (past := await matches.by_id(call.database, call.guild, match_id)) is None:
        raise Refusal(say("That match is no longer on record."))
    return past


async def past_match(call: Call, number: int | None) -> matches.PastMatch:
    if number is None:
        past = await matches.last_in_channel(call.database, call.channel)
    else:
        past = await matches.by_number(call.database, call.guild, number)
    if past is None:
        lack = (
            say("This server has no match {number}.", number=number)
            if number
            else say("No match has ended in this channel.")
        )
        raise Refusal(f"{lack} {say('A match gets its number and its record when it ends.')}")
    return past
