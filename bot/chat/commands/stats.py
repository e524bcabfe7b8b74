"""`/stats`."""

import asyncio
from functools import partial

import discord
from discord import app_commands

from bot.chat.commands.serving import report_in_public, served_in_public
from bot.chat.inbound.call import Call, player_from
from bot.chat.pages import stats as pages
from bot.chat.transport import messages
from bot.games.page import Look
from bot.history.careers import career_of, with_open_matches
from bot.pictures.luck import draw_luck, expected_range
from bot.store.results.careers import head_to_head
from bot.tables.model.players import Player
from bot.tables.running import renaming
from bot.text import later, say


@app_commands.command(description=later("Stars, wins, streaks, best hand and luck"))
@app_commands.describe(member=later("Whose (default: yours)"))
@served_in_public
async def stats(call: Call, member: discord.User | None = None) -> None:
    player = player_from(member) if member else call.player
    if isinstance(member, discord.Member):
        await renaming.note_name(call.service, call.guild, player)
    await report_in_public(call, partial(_stats, call, player))


async def _stats(call: Call, player: Player) -> messages.Message:
    career = await career_of(call.database, call.guild, player.id)
    career = with_open_matches(career, player.id, (each.table for each in call.service.in_server(call.guild)))
    low, high = await call.resources.make(partial(expected_range, sum(career.faces)))
    # Together, as each is slow for someone who has played a lot.
    versus, chart = await asyncio.gather(_versus(call, player), _chart(call, career.faces, low, high))
    look = Look(pictures=call.resources.emoji.pictures)
    page = pages.stats(player.name, career, (low, high), look, call.dailies.date_in(call.guild), versus)
    # A phone shows the foot of a message, and the chart only repeats what the text says.
    return messages.card(page, messages.GREEN, chart, picture_first=True)


async def _versus(call: Call, rival: Player) -> str:
    if rival.id == call.member:
        return ""
    ahead, behind = await head_to_head(call.database, call.guild, call.member, rival.id)
    return pages.head_to_head(call.player, rival, ahead, behind)


async def _chart(call: Call, faces: tuple[int, ...], low: int, high: int) -> messages.File | None:
    if not (sum(faces) and call.interaction.app_permissions.attach_files):
        return None
    alt_text = say(
        "How often each face was thrown ({counts}), against an expected {low} to {high}.",
        counts=", ".join(f"{face}: {count}" for face, count in enumerate(faces, 1)),
        low=low,
        high=high,
    )
    return messages.File("luck.png", await call.resources.make(partial(draw_luck, faces)), alt_text)
