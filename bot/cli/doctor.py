"""`dicenight doctor`: it changes nothing, and is safe while the bot runs."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path

import discord
from sqlalchemy import URL, text

from bot.chat.transport import permissions
from bot.cli.explain import database_trouble, discord_trouble
from bot.cli.logs import start_logging
from bot.errors import SetupError
from bot.games.page import counted, listed
from bot.settings import Settings, load_settings
from bot.store import schema, snapshots
from bot.store.database import Database, shown, sqlite_file
from bot.store.migrate import revision_of

LEAST_FREE_BYTES = 50 * 2**20
MOST_SERVERS = 200


def doctor() -> None:
    settings = load_settings()
    start_logging("CRITICAL")
    print("ok    Settings")
    if failures := asyncio.run(_examine(settings)):
        raise SetupError(f"{counted(failures, 'check')} failed.")


async def _examine(settings: Settings) -> int:
    """Each check yields a line for each finding, and raises a SetupError where it fails."""
    failures = 0
    for check in (_database(settings.database_url), _discord(settings)):
        try:
            async for finding in check:
                print(finding)
        except SetupError as error:
            print(f"FAIL  {error}")
            failures += 1
    return failures


async def _database(url: URL) -> AsyncIterator[str]:
    with database_trouble(url):
        if file := sqlite_file(url):
            _check_room(file)
        revision = await revision_of(url)
        if revision != schema.REVISIONS[-1]:
            action = "migrated" if revision else "created"
            yield f"ok    Database: {shown(url)} will be {action} at the next start"
            return
        async with aclosing(Database(url, patient=True)) as database:
            if file and (await database.read(text("PRAGMA quick_check(1)")))[0][0] != "ok":
                raise SetupError(f"The database at {file} is damaged. Restore a backup.")
            yield f"ok    Database: {shown(url)}"
            if ids := await snapshots.set_aside_ids(database):
                yield f"note  Set aside as unreadable, in the table `tables`: {', '.join(map(str, ids))}"


def _check_room(file: Path) -> None:
    nearest = next(folder for folder in file.parents if folder.exists())
    for path in (nearest, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise SetupError(f"{path} cannot be written. Give this user access, or change DATABASE_URL.")
    if not nearest.is_dir():
        raise SetupError(f"{nearest} is not a folder. Change DATABASE_URL.")
    if (free := shutil.disk_usage(nearest).free) < LEAST_FREE_BYTES:
        raise SetupError(
            f"Only {free // 2**20} MiB are free in {nearest}. Make room, or moves will be refused."
        )


async def _discord(settings: Settings) -> AsyncIterator[str]:
    token = settings.require_token()
    with discord_trouble():
        async with discord.Client(intents=discord.Intents.none()) as client:
            await client.login(token)
            application = client.application
            servers = await client.http.get_guilds(MOST_SERVERS, with_counts=False)
    assert application
    yield f"ok    Token: application {application.id}"
    if application.interactions_endpoint_url:
        raise SetupError(
            "No press can reach the bot. Clear Interactions Endpoint URL in the developer portal."
        )
    complete = 0
    for server in servers:
        granted = discord.Permissions(int(str(server.get("permissions", 0))))
        missing = [name for flag, name in permissions.NAMES.items() if not getattr(granted, flag)]
        if missing and not granted.administrator:
            yield f"note  In {server['name']!r} the bot's roles lack {listed(missing)}"
        else:
            complete += 1
    yield f"ok    Permissions: complete in {complete} of {counted(len(servers), 'server')}"
    if complete < len(servers) or not servers:
        link = permissions.invite_link(application.id)
        yield f"note  This link adds the bot to a server with all that it needs: {link}"
