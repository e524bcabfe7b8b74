"""`doctor`'s checks of the Discord application: whatever would stop `run`, the invite or a press."""

import asyncio
from contextlib import suppress
from typing import Any

import discord
from discord.http import Route

from bot.chat.command_sync import ENTRY_POINT
from bot.chat.transport import permissions
from bot.cli.explain import TOO_FEW_SHARDS
from bot.cli.logins import FEW
from bot.cli.report import Report
from bot.errors import SetupError
from bot.games.page import counted
from bot.settings import Settings
from bot.text import listed

MOST_SERVERS = 200
SERVERS_A_SHARD = 2500
LOOKUPS_AT_ONCE = 4  # The running bot shares the token's rate limit.


async def check_portal(client: discord.Client, settings: Settings, report: Report) -> None:
    application = client.application
    assert application
    if application.interactions_endpoint_url:
        report.fail("No press can reach the bot. Clear Interactions Endpoint URL in the developer portal.")
    if application.bot_require_code_grant:
        report.fail(
            "The invite link cannot add the bot. "
            "Turn off Require OAuth2 Code Grant on the Bot page of the developer portal."
        )
    if application.user_integration_config and not application.guild_integration_config:
        report.fail(
            "The invite link cannot add the bot. "
            "Tick Guild Install on the Installation page of the developer portal."
        )
    if application.bot_public:
        report.note(
            "Anyone can add this bot to a server. To stop that, set Install Link to None on the Installation "
            "page of the developer portal, then turn off Public Bot on its Bot page."
        )


async def check_commands(client: discord.Client, settings: Settings, report: Report) -> None:
    assert client.application_id
    commands = await client.http.get_global_commands(client.application_id)
    launchers = [command["name"] for command in commands if int(command.get("type", 1)) == ENTRY_POINT]
    for name in launchers:
        report.note(f"The Entry Point command {name!r} belongs to an Activity. The bot leaves it in place")
    if registered := len(commands) - len(launchers):
        report.ok(f"Commands: {registered} registered")
    else:
        report.note("No commands are registered yet. `dicenight run` does that")


async def check_server_commands(client: discord.Client, settings: Settings, report: Report) -> None:
    """Dice Night registers none, so any are another bot's. That may still need them, so they stay."""
    application, turns = client.application_id, asyncio.Semaphore(LOOKUPS_AT_ONCE)
    assert application

    async def commands_in(server: Any) -> list[str]:
        async with turns:
            with suppress(discord.Forbidden, discord.NotFound):  # The application has no commands there.
                found = await client.http.get_guild_commands(application, server["id"])
                return [f"/{each['name']}" if each.get("type", 1) == 1 else each["name"] for each in found]
        return []

    servers = await client.http.get_guilds(MOST_SERVERS, with_counts=False)
    for server, names in zip(servers, await asyncio.gather(*map(commands_in, servers)), strict=True):
        if names:
            report.note(
                f"In {server['name']!r} an earlier bot on this application left commands that do not work: "
                f"{listed(names)}. Turn them off in Server Settings, Integrations, or delete them by sending "
                f"[] to Discord's API in a PUT to /applications/{application}/guilds/{server['id']}/commands"
            )


async def check_gateway(client: discord.Client, settings: Settings, report: Report) -> None:
    """It connects without logging in, which would count towards the day's logins."""
    assert client.application
    if (
        settings.shard_count
        and client.application.approximate_guild_count > settings.shard_count * SERVERS_A_SHARD
    ):
        raise SetupError(TOO_FEW_SHARDS)
    gateway = await client.http.request(Route("GET", "/gateway/bot"))
    logins = gateway["session_start_limit"]
    if not logins["remaining"]:
        raise SetupError(
            f"Today's gateway logins are used up. Wait {logins['reset_after'] // 60_000 + 1} minutes, "
            "and stop whatever keeps restarting the bot."
        )
    if logins["remaining"] < FEW * logins["total"]:
        report.note("Few gateway logins are left, so `run` will wait. Stop whatever keeps restarting the bot")
    socket = await client.http.ws_connect(f"{gateway['url']}?v=10&encoding=json")
    await socket.close()
    report.ok(f"Gateway: reached, with {counted(logins['remaining'], 'login')} left today")


async def check_servers(client: discord.Client, settings: Settings, report: Report) -> None:
    assert client.application_id
    servers = await client.http.get_guilds(MOST_SERVERS, with_counts=False)
    complete = 0
    for server in servers:
        granted = discord.Permissions(int(str(server.get("permissions", 0))))
        missing = [name for flag, name in permissions.NAMES.items() if not getattr(granted, flag)]
        if missing and not granted.administrator:
            report.note(f"In {server['name']!r} the bot's roles lack {listed(missing)}")
        else:
            complete += 1
    report.ok(f"Permissions: complete in {complete} of {counted(len(servers), 'server')}")
    if not servers:
        report.note(
            "The bot user is in no server. An app that was added without it has commands, but cannot play"
        )
    if complete < len(servers) or not servers:
        link = permissions.invite_link(client.application_id)
        report.note(f"This link adds the bot to a server with all that it needs: {link}")


CHECKS = (check_portal, check_commands, check_server_commands, check_gateway, check_servers)
