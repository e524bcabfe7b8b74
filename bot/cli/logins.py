"""Sparing the day's gateway logins: Discord resets the token of a bot that a crash loop takes past them."""

import asyncio
import logging
from math import ceil

import discord

from bot.games.page import counted

log = logging.getLogger(__name__)

FEW = 0.1  # Of the day's logins.
RESERVE = 10  # For the reconnections of a bot that then stays up.


async def wait_for_logins(client: discord.AutoShardedClient) -> None:
    """When few are left, spread the starts that they allow over the time until Discord renews them."""
    while True:
        recommended, _, logins = await client.http.get_bot_gateway()
        needed = len(client.shard_ids or range(client.shard_count or recommended))
        starts = max(logins["remaining"] - RESERVE, 0) // needed
        if starts and logins["remaining"] >= FEW * logins["total"]:
            return
        seconds = max(ceil(logins["reset_after"] / 1000 / (starts + 1)), 1)
        log.warning(
            "Only %d of today's %d gateway logins are left, and Discord resets the token of a bot that goes "
            "over. Waiting %s before logging in. Find what keeps restarting the bot, or shares its token.",
            logins["remaining"],
            logins["total"],
            counted(seconds, "second") if seconds < 120 else counted(ceil(seconds / 60), "minute"),
        )
        await asyncio.sleep(seconds)
        if starts:
            return
