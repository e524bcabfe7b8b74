"""`/table end`, `finish` and `kick`: the commands that can cut a match short, and what they ask first."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.commands.serving import ask_first, confirmed, served
from bot.chat.commands.table import group, leave_table, request, tell
from bot.chat.inbound.call import Call, player_from
from bot.chat.pages.buttons import button_id
from bot.chat.publishing.extras_writer import link_to
from bot.errors import Refusal
from bot.games.page import lines
from bot.tables.model.players import Player
from bot.tables.model.table import AnyTable, Intent
from bot.tables.steps import manners, removing, rights, seating, stopping
from bot.text import later, say

_OTHER_WAY = later("To stop without conceding, ask the table with `/table finish`.")
_QUESTIONS = {
    "lobby": later("**Close this lobby?**"),
    "practice": later("**End this practice?** An unfinished sheet is not kept."),
    "abandons": later("**End this match?** Its finished rounds still count, but nobody wins it."),
    "finishes": later("**End this match?** Everyone is placed as they stand, and the result counts."),
    "concedes": later(
        "**Concede this match?** It ends with you behind everyone still in play, and the result counts."
    ),
}


@group.command(description=later("End the match and free the channel (host or moderator)"))
@served
async def end(call: Call) -> None:
    table, now = (await call.table_here()).table, call.resources.clock()
    rights.require_right_to_end(table, now, call.member, call.is_moderator)
    effect = _effect(manners.note_presence(table, now, call.member), now, call.member)
    question = lines(say(_QUESTIONS[effect]), _other_way(table, call.member, effect))
    await ask_first(call, question, button_id("end", table.id, effect))


def _other_way(table: AnyTable, member: int, effect: str) -> str:
    if effect == "concedes":
        return say(_OTHER_WAY)
    is_in_play = table.state and table.seat_of(member) in table.state.playing
    if effect == "abandons" and is_in_play and table.finished_rounds:
        return say("To have the rounds played decide it instead, use `/table finish`.")
    return ""


def _effect(table: AnyTable, now: int, member: int) -> str:
    if table.is_lobby:
        return "lobby"
    return "practice" if table.is_practice else stopping.effect_of_ending(table, now, member)


async def confirm_end(call: Call, table_id: int, details: list[str]) -> None:
    def as_asked(table: AnyTable, now: int) -> AnyTable:
        rights.require_open(table)
        # Buttons from before release 3 name no effect, and promised that nobody would win.
        if _effect(table, now, call.member) not in (details or ("abandons", "practice")):
            raise Refusal(say("Things have changed since you asked. To end it, use `/table end` again."))
        return stopping.end(table, now, call.member, call.is_moderator, call.player.name)

    await _confirm(call, table_id, as_asked)
    await confirmed(call, say("The table is closed, and the channel is free."))


async def _confirm(call: Call, table_id: int, intent: Intent) -> AnyTable:
    runner = await call.service.find(table_id)
    if runner is None or runner.table.channel != call.channel:
        raise Refusal(say("That table has already closed."))
    return await runner.request(
        call.interaction.id, partial(manners.as_command, player=call.member, intent=intent)
    )


@group.command(description=later("Ask the table to finish the match now, as things stand"))
@served
async def finish(call: Call) -> None:
    table = await request(call, partial(stopping.ask_to_finish, player=call.member))
    if table.ending:
        await tell(call, table, say("The table is closed, and the channel is free."))
        return
    asked = later("It's on the board, where the others can press **{Agree}**: {link}")
    await tell(call, table, say(asked, link=link_to(table)))


@group.command(description=later("Remove a player from the table (host or moderator)"))
@app_commands.describe(member=later("Who is to go"))
@served
async def kick(call: Call, member: discord.User) -> None:
    if member.id == call.member:  # The removed give no stars, so a losing host could keep theirs back.
        await leave_table(call)
        return
    target = player_from(member)
    if_free = partial(
        removing.kick, player=call.member, moderator=call.is_moderator, target=target, may_cost=False
    )
    table = await request(call, if_free)
    if table.in_play and table.is_seated(target.id):
        question = say("**Remove {name}?**", name=seating.name_at(table, target))
        price = price_of_removing(table, call.member, target.id)
        await ask_first(call, f"{question} {price}", button_id("kick", table.id, target.id))
    else:
        await tell(call, table, _after_kick(table, target))


def price_of_removing(table: AnyTable, member: int, target: int) -> str:
    if removing.is_duel(table, member, target):
        price = say("They are your only rival, so this concedes the match.")
    else:
        price = say("They are your rival, so it costs you your seat too: you leave the match before them.")
    return lines(price, "" if table.is_racing else say(_OTHER_WAY))


async def confirm_kick(call: Call, table_id: int, details: list[str]) -> None:
    def target_at(table: AnyTable) -> Player:
        for seat in table.seats:
            if [str(seat.player)] == details:
                return seat.as_player
        raise Refusal(say("That player is no longer at this table."))

    def kicked(table: AnyTable, now: int) -> AnyTable:
        return removing.kick(table, now, call.member, call.is_moderator, target_at(table))

    table = await _confirm(call, table_id, kicked)
    gone = "" if table.is_seated(call.member) else say("You've left the table.")
    await confirmed(call, f"{gone} {_after_kick(table, target_at(table))}".strip())


def _after_kick(table: AnyTable, target: Player) -> str:
    if table.is_seated(target.id):
        return say(
            "That has ended the match, so {name} keeps their place.", name=seating.name_at(table, target)
        )
    return say("{name} has been removed from the table.", name=seating.name_at(table, target))
