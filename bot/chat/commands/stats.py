"""`/stats`."""

import asyncio
from functools import partial

import discord
from discord import app_commands

from bot.chat.commands.serving import report_in_public, served_in_public
from bot.chat.inbound.call import Call, player_from
from bot.chat.pages import standings as pages
from bot.chat.transport import messages
from bot.games.page import Look
from bot.pictures.luck import draw_luck, expected_range
from bot.store import standings as store
from bot.tables import renaming
from bot.tables.players import Player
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
    numbers = _with_open_matches(call, player.id, await store.stats(call.database, call.guild, player.id))
    honours = await store.honours(call.database, call.guild, player.id)
    low, high = await call.resources.make(partial(expected_range, sum(numbers.faces)))
    # Together, as each is slow for someone who has played a lot.
    versus, chart = await asyncio.gather(_versus(call, player), _chart(call, numbers.faces, low, high))
    look = Look(pictures=call.resources.emoji.pictures)
    return messages.card(
        pages.stats(player.name, numbers, (low, high), look, honours, versus), messages.GREEN, chart
    )


async def _versus(call: Call, rival: Player) -> str:
    if rival.id == call.member:
        return ""
    ahead, behind = await store.head_to_head(call.database, call.guild, call.member, rival.id)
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


def _with_open_matches(call: Call, player: int, numbers: store.Stats) -> store.Stats:
    """People ask about their luck in the middle of a long evening, so its rounds and dice count already."""
    for runner in call.service.in_server(call.guild):
        table, number = runner.table, runner.table.seat_of(player)
        if number is None or table.seats[number].unasked or table.is_practice:
            continue
        if (state := table.in_play) and table.seats[number].dealt_in:
            score, faces = state.scores[number], table.seats[number].faces
            best = [hand for hand in (numbers.best_hand, score.best_hand) if hand is not None]
            numbers = numbers._replace(
                round_wins=numbers.round_wins + score.round_wins,
                lives_lost=numbers.lives_lost + score.lives_lost,
                best_hand=max(best, default=None),
                faces=tuple(map(sum, zip(numbers.faces, faces, strict=True))),
            )
    return numbers
