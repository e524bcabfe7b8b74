"""`dicenight doctor`: it changes nothing that is stored, and is safe while the bot runs."""

import asyncio
import re
from contextlib import AsyncExitStack
from functools import partial

import discord

from bot.cli import application, installation
from bot.cli.explain import database_trouble, discord_trouble
from bot.cli.logs import start_logging, versions
from bot.cli.network import log_in
from bot.cli.rehearsal import Rehearsal
from bot.cli.report import Report
from bot.cli.stopping import until_stopped
from bot.errors import SetupError
from bot.games.page import counted
from bot.settings import Settings, load_settings

DISCORD_SECONDS = 40
# An id, a mention, or a link to the channel or to a message in it.
_CHANNEL = re.compile(r"(?:<?#|https://[\w.]+/channels/[0-9]+/)?([0-9]{1,20})(?:>|/[0-9]*)?")


def doctor(channel: str | None = None) -> None:
    channel_id = None if channel is None else _read_channel(channel)
    settings, report = load_settings(), Report()
    start_logging("CRITICAL", settings.secrets)
    report.ok(f"Settings: {versions()}")
    asyncio.run(until_stopped(partial(_examine, settings, channel_id, report)))
    if not report.is_complete:
        raise KeyboardInterrupt
    if report.failures:
        raise SetupError(f"{counted(report.failures, 'check')} failed.")


def _read_channel(text: str) -> int:
    if not (found := _CHANNEL.fullmatch(text.strip())) or not 0 < int(found[1]) < 2**64:
        raise SetupError(
            "--channel takes a channel's ID or link. Right-click the channel and choose Copy Link."
        )
    return int(found[1])


async def _examine(settings: Settings, channel: int | None, report: Report, stack: AsyncExitStack) -> None:
    with report.check(), database_trouble(settings.database_url):
        await installation.check_database(settings, report)
    if settings.metrics_port:
        with report.check():
            installation.check_metrics(settings.metrics_host, settings.metrics_port, report)
    with report.check():
        token = settings.require_token()
        settings.proxies.require_usable()
        client = await stack.enter_async_context(discord.Client(intents=discord.Intents.none()))
        with discord_trouble():
            await asyncio.wait_for(log_in(client, token, settings.proxies), DISCORD_SECONDS)
        report.ok(f"Token: application {client.application_id}")
        for check in application.CHECKS:
            with report.check(), discord_trouble():
                await asyncio.wait_for(check(client, settings, report), DISCORD_SECONDS)
        if channel:
            await Rehearsal(client, channel, report).run(stack)
    report.is_complete = True
