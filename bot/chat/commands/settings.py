"""`/settings`: house rules and the server's data, for those who manage it."""

from functools import partial
from typing import Any

import discord
from discord import app_commands
from msgspec.structs import asdict

from bot.chat.commands.games import setup_from, table_options
from bot.chat.commands.privacy import MESSAGES_STAY, send_file
from bot.chat.commands.serving import ask_first, confirmed, served
from bot.chat.inbound.call import Call, player_from
from bot.chat.pages.buttons import button_id
from bot.chat.pages.lobby import setup_in_words
from bot.chat.transport.messages import File
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.options import least_given
from bot.store import history, preferences, privacy
from bot.tables import erasure, exports, record
from bot.tables.names import escape
from bot.tables.table import Manners

group = app_commands.Group(
    name="settings",
    description="This server's house rules and data",
    default_permissions=discord.Permissions(manage_guild=True),
)


def _require_manager(call: Call) -> None:
    """Checked here too: admins can open a command to others, and buttons have no permissions."""
    granted = call.interaction.permissions
    if not (granted.manage_guild or granted.administrator):
        raise Refusal("That takes the **Manage Server** permission. Ask someone who has it.")


@group.command(description="This server's house rules")
@served
async def show(call: Call) -> None:
    _require_manager(call)
    remembered, lines = await preferences.house_rules_of(call.database, call.guild), []
    for game in GAMES.values():
        words = setup_in_words(game, *setup_from(game, {}, remembered.get(game.key, {})))
        lines.append(f"**{game.title}** · {'house rules' if game.key in remembered else 'defaults'}\n{words}")
    await call.reply.tell("\n".join([*lines, "-# `/settings remember` keeps the last table's options."]))


@group.command(description="Make the last table's options this server's house rules")
@served
async def remember(call: Call) -> None:
    _require_manager(call)
    game, options, manners = await _last_setup(call)
    of_table = {name: value for name, value in asdict(manners).items() if name in table_options(game)}
    await preferences.remember(call.database, call.guild, game.key, least_given(game, options) | of_table)
    await call.reply.tell(
        f"**House rules for {game.title}**\n{setup_in_words(game, options, manners)}\n"
        f"-# They fill in whatever `/{game.key} start` leaves out."
    )


async def _last_setup(call: Call) -> tuple[AnyGame, Any, Manners]:
    """That of this channel's open table or last match; failing those, of the server's."""
    database, runner = call.database, await call.service.find_open(call.channel)
    past = None if runner else await history.last_in_channel(database, call.channel)
    if not (runner or past):
        runner = max(call.service.in_server(call.guild), key=lambda each: each.table.id, default=None)
    if runner:
        return runner.table.game, runner.table.options, runner.table.manners
    if past := past or await history.last_in_server(database, call.guild):
        return GAMES[past.match.game], *record.setup_of(past)
    raise Refusal("There's no table to remember yet. Open one with the options you like, then try again.")


@group.command(description="Drop this server's house rules")
@served
async def reset(call: Call) -> None:
    _require_manager(call)
    await preferences.reset(call.database, call.guild)
    await call.reply.tell("The house rules are dropped. New tables use the defaults.")


@group.command(description="This server's results as a CSV file")
@served
async def export(call: Call) -> None:
    _require_manager(call)
    with call.allowances.reporting(call.member):
        parts = [exports.csv_header()]
        async for rows in privacy.results(call.database, call.guild):
            parts.append(await call.resources.make(partial(exports.csv_results, rows)))
        file = File("dicenight-results.csv", b"".join(parts))
        await send_file(call, "This server's results: a row for each seat of each match.", file)


@group.command(description="Erase one member's id and names from this server's data")
@app_commands.describe(member="Who; for someone who has left the server, paste their id")
@served
async def forget(call: Call, member: discord.User) -> None:
    _require_manager(call)
    await ask_first(
        call,
        f"**Forget {escape(player_from(member).name)} in this server?** They leave any table, and their "
        f'results become those of a "Former player", for good. {MESSAGES_STAY}',
        button_id("forget", member.id),
    )


async def confirm_forget(call: Call, member: int, details: list[str]) -> None:
    _require_manager(call)
    with call.allowances.reporting(call.member):
        await erasure.forget_member(call.service, member, call.guild)
        await call.resources.pings.load()
    await confirmed(call, f"Their id and names are erased from this server's data. {MESSAGES_STAY}")


@group.command(description="Erase everything that I store about this server")
@served
async def erase(call: Call) -> None:
    _require_manager(call)
    await ask_first(
        call,
        "**Erase this server's data?** Open tables close, and every match, record, standing and setting "
        f"goes for good. {MESSAGES_STAY}",
        button_id("erase", 0),
    )


async def confirm_erase(call: Call, subject: int, details: list[str]) -> None:
    _require_manager(call)
    with call.allowances.reporting(call.member):
        await erasure.erase_server(call.service, call.guild)
        await call.resources.pings.load()
    await confirmed(call, f"This server's data is erased. {MESSAGES_STAY}")
