"""`dicenight doctor`: it changes nothing that is stored, and is safe while the bot runs."""

import asyncio
import os
import platform
import re
import shutil
import socket
from contextlib import AsyncExitStack, aclosing
from errno import EADDRINUSE
from functools import partial
from http.client import HTTPException
from importlib.metadata import version
from pathlib import Path

import discord
from sqlalchemy import URL

from bot.cli import application
from bot.cli.explain import database_trouble, discord_trouble
from bot.cli.health import ask_the_bot
from bot.cli.logs import start_logging
from bot.cli.network import log_in
from bot.cli.rehearsal import Rehearsal
from bot.cli.report import Report
from bot.cli.stopping import until_stopped
from bot.cli.volumes import volume_warning
from bot.errors import SetupError
from bot.games.page import counted
from bot.settings import Settings, load_settings
from bot.store import schema, snapshots
from bot.store.backups import LEAST_FREE_BYTES
from bot.store.database import Database, shown, sqlite_file
from bot.store.migrate import require_sound, revision_of

DISCORD_SECONDS = 40
# An id, a mention, or a link to the channel or to a message in it.
_CHANNEL = re.compile(r"(?:<?#|https://[\w.]+/channels/[0-9]+/)?([0-9]{1,20})(?:>|/[0-9]*)?")


def doctor(channel: str | None = None) -> None:
    channel_id = None if channel is None else _read_channel(channel)
    settings, report = load_settings(), Report()
    start_logging("CRITICAL", settings.secrets)
    report.ok(
        f"Settings: Dice Night {version('dicenight')}, discord.py {discord.__version__}, "
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    )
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
        await _check_database(settings.database_url, report)
    if settings.metrics_port:
        with report.check():
            _check_metrics(settings.metrics_host, settings.metrics_port, report)
    with report.check():
        token = settings.require_token()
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


async def _check_database(url: URL, report: Report) -> None:
    if file := sqlite_file(url):
        _check_room(file)
        if warning := volume_warning(file):
            report.note(warning)
    if not (revision := await revision_of(url)):
        report.ok(f"Database: {shown(url)} will be created at the next start")
        return
    async with aclosing(Database(url, patient=True)) as database:
        await require_sound(database)
        if revision != schema.REVISIONS[-1]:
            report.ok(f"Database: {shown(url)} will be migrated at the next start")
            return
        report.ok(f"Database: {shown(url)}")
        if ids := await snapshots.set_aside_ids(database):
            report.note(f"Set aside as unreadable, in the table `tables`: {', '.join(map(str, ids))}")


def _check_room(file: Path) -> None:
    nearest = next(folder for folder in file.parents if folder.exists())
    for path in (nearest, file, *(file.with_name(file.name + ending) for ending in ("-wal", ".locks"))):
        if path.exists() and not os.access(path, os.W_OK):
            raise SetupError(f"{path} cannot be written. Give this user access, or change DATABASE_URL.")
    if not nearest.is_dir():
        raise SetupError(f"{nearest} is not a folder. Change DATABASE_URL.")
    if (free := shutil.disk_usage(nearest).free) < LEAST_FREE_BYTES:
        raise SetupError(
            f"Only {free // 2**20} MiB are free in {nearest}. Make room, or moves will be refused."
        )


def _check_metrics(host: str, port: int, report: Report) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        if error.errno != EADDRINUSE or not _is_served_by_the_bot(host, port):
            raise SetupError(
                f"Cannot serve metrics on {host}:{port}: {error.strerror}. "
                "Check METRICS_HOST and METRICS_PORT."
            ) from None
    report.ok(f"Metrics: {host}:{port}")


def _is_served_by_the_bot(host: str, port: int) -> bool:
    try:
        with ask_the_bot(host, port, "/metrics") as answer:
            return b"dicenight_" in answer.read(2**16)
    except (OSError, HTTPException):
        return False
