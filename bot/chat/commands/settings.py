"""`/settings`: house rules, the language and the server's data, for those who manage it."""

import asyncio
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.commands import closing, erasing, exports
from bot.chat.commands.daily import redraw_today
from bot.chat.commands.erasing import with_caveat
from bot.chat.commands.games import game_choices, require_game, update_menus
from bot.chat.commands.serving import ask_first, require_manager, served
from bot.chat.commands.stopping import price_of_removing
from bot.chat.inbound.call import Call, player_from
from bot.chat.pages import nights
from bot.chat.pages.buttons import button_id
from bot.chat.pages.lobby import setup_in_words
from bot.daily import calendar
from bot.durations import SECOND
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.options import Option
from bot.games.page import MOST_CHOICES, lines
from bot.history import erasure, record
from bot.store.members import preferences
from bot.store.organising import schedules
from bot.store.results import leagues
from bot.tables.model.names import escape
from bot.tables.model.table import AnyTable, Manners
from bot.tables.steps import removing, screen
from bot.tables.steps.setups import Setup, as_house_rules, by_house_rules
from bot.text import codes, later, say

group = app_commands.Group(
    name="settings",
    description=later("This server's house rules, language, seasons and data"),
    default_permissions=discord.Permissions(manage_guild=True),
)


@group.command(description=later("This server's house rules"))
@served
async def show(call: Call) -> None:
    require_manager(call)
    remembered, parts = await preferences.house_rules_of(call.database, call.guild), []
    for game in GAMES.values():
        words = setup_in_words(*by_house_rules(game, {}, remembered))
        source = say("house rules") if game.key in remembered else say("defaults")
        parts.append(f"**{game.name}** · {source}\n{words}")
    parts.append(say("**Language** · `{code}`", code=call.public_language.code))
    zone = call.dailies.chosen_zone(call.guild) or calendar.USUAL_ZONE
    parts.append(say("**Time zone** · `{zone}`", zone=zone))
    if league := await leagues.of_server(call.database, call.guild):
        parts.append(say("**League** · {channel}", channel=f"<#{league}>"))
    parts.append(await _nights(call))
    parts.append("-# " + say("`/settings remember` keeps the last table's options."))
    await call.reply.tell(lines(*parts))


async def _nights(call: Call) -> str:
    return nights.listing(await schedules.of_server(call.database, call.guild), call.resources.clock())


@group.command(description=later("Make the last table's options this server's house rules"))
@served
async def remember(call: Call) -> None:
    require_manager(call)
    game, options, manners = await _last_setup(call)
    await preferences.remember(
        call.database, call.guild, game.key, as_house_rules(Setup(game, options, manners))
    )
    await update_menus(call)
    await call.reply.tell(
        say(
            "**House rules for {game}**\n{rules}\n-# They fill in whatever `/{key} start` leaves out.",
            game=game.name,
            rules=setup_in_words(game, options, manners),
            key=game.key,
        )
    )


async def _last_setup(call: Call) -> tuple[AnyGame, Any, Manners]:
    # A table that release 1 opened has no row among the setups.
    if runner := await call.service.find_open(call.channel):
        return runner.table.game, runner.table.options, runner.table.manners
    row = await preferences.last_setup(call.database, call.guild, call.channel)
    if row and row.game in GAMES:
        return GAMES[row.game], *record.read_setup(row)
    raise Refusal(
        say("There's no table to remember yet. Open one with the options you like, then try again.")
    )


@group.command(description=later("Drop this server's house rules"))
@app_commands.describe(game=later("One game only (default: all)"))
@app_commands.choices(game=game_choices())
@served
async def reset(call: Call, game: str | None = None) -> None:
    require_manager(call)
    require_game(game)
    await preferences.reset(call.database, call.guild, game)
    await update_menus(call)
    if game:
        await call.reply.tell(
            say("The house rules for {game} are dropped. Its tables use the defaults.", game=GAMES[game].name)
        )
    else:
        await call.reply.tell(say("The house rules are dropped. New tables use the defaults."))


@group.command(description=later("Close the running season, post its podium and begin the next"))
@app_commands.describe(name=later("What the new season is called, in up to 32 characters"))
@served
async def season(call: Call, name: str) -> None:
    require_manager(call)
    await closing.ask_for_season(call, name)


async def confirm_season(call: Call, running: int, name: list[str]) -> None:
    require_manager(call)
    await closing.confirm_season(call, running, ":".join(name))


class _HoldsEvenings(app_commands.Transformer):
    """discord.py's own types would offer forums and categories, or need the channel in its cache."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.voice, kinds.stage_voice]

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Any:
        if value.type not in self.channel_types:
            raise app_commands.TransformerError(value, self.type, self)
        return value


@group.command(
    name="league", description=later("Let one channel decide the season and the all-time standings")
)
@app_commands.describe(
    channel=later("It counts with its public threads. Leave it out to count every channel")
)
@served
async def choose_league(
    call: Call, channel: app_commands.Transform[app_commands.AppCommandChannel, _HoldsEvenings] | None = None
) -> None:
    require_manager(call)
    await leagues.choose(call.database, call.guild, channel.id if channel else None)
    chosen = say("Every channel counts for the season, the all-time standings and the champions.")
    if channel:
        chosen = say(
            "Only {channel} and its public threads count for the season, the all-time standings and the "
            "champions. `/settings league` with no channel undoes this.",
            channel=channel.mention,
        )
    await call.reply.tell(
        f"{chosen}\n-# " + say("No result is lost, and closed seasons stay as they closed.")
    )


@group.command(name="language", description=later("The language of everything that I post for everyone"))
@app_commands.describe(language=later("Private answers follow each member's own Discord"))
@app_commands.choices(language=[app_commands.Choice(name=code, value=code) for code in codes()])
@served
async def choose_language(call: Call, language: str) -> None:
    require_manager(call)
    Option("language", "", choices=codes()).check(language)
    await call.resources.languages.choose(call.database, call.guild, language)
    for runner in call.service.in_server(call.guild):
        await runner.submit(partial(screen.translated, code=language))
    await redraw_today(call)
    await call.reply.tell(
        say(
            "This server's language is `{code}`. Private answers follow each member's own Discord.",
            code=language,
        )
    )


async def _zones_like(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    zones = await asyncio.to_thread(calendar.nearest_zones, typed, MOST_CHOICES)
    return [app_commands.Choice(name=zone, value=zone) for zone in zones]


@group.command(description=later("The time zone by which this server's days begin and end"))
@app_commands.describe(zone=later("Type a large city near you, such as Europe/Berlin (default UTC)"))
@app_commands.autocomplete(zone=_zones_like)
@served
async def timezone(call: Call, zone: app_commands.Range[str, 1, 100]) -> None:
    require_manager(call)
    zone = await asyncio.to_thread(calendar.zone_named, zone)
    has_closed = await call.dailies.choose_zone(call.guild, zone, call.interaction.id)
    await call.nights.load()
    midnight = call.dailies.end_of(call.guild, call.dailies.date_in(call.guild)) // SECOND
    chosen = say(
        "This server's time zone is `{zone}`. Its midnight is at {time} for you.",
        zone=zone,
        time=f"<t:{midnight}:t>",
    )
    await call.reply.tell(
        lines(
            chosen,
            say("It is tomorrow there, so today's daily has closed.") if has_closed else "",
            await _nights(call),
        )
    )


@group.command(description=later("This server's results as a CSV file"))
@served
async def export(call: Call) -> None:
    require_manager(call)
    await exports.send_results(call)


@group.command(description=later("Erase one member's id and names from this server's data"))
@app_commands.describe(member=later("Who; for someone who has left the server, paste their id"))
@served
async def forget(call: Call, member: discord.User) -> None:
    require_manager(call)
    question = say(
        "**Forget {name} in this server?** They leave any table, and their "
        'results become those of a "Former player", for good.',
        name=escape(player_from(member).name),
    )
    if table := _rivals_at(call, member.id):
        question = lines(with_caveat(question), price_of_removing(table, call.member, member.id))
        await ask_first(call, question, button_id("forget", member.id, "rival"))
    else:
        await ask_first(call, with_caveat(question), button_id("forget", member.id))


def _rivals_at(call: Call, member: int) -> AnyTable | None:
    """A table at which forgetting the member would cost the manager their seat."""
    now, tables = call.resources.clock(), (runner.table for runner in call.service.in_server(call.guild))
    return next((each for each in tables if removing.costs_a_seat(each, now, call.member, member)), None)


async def confirm_forget(call: Call, member: int, details: list[str]) -> None:
    require_manager(call)
    if "rival" not in details and _rivals_at(call, member):
        raise Refusal(
            say("You two have become rivals at a table since you asked. Use `/settings forget` again.")
        )
    debt = erasure.of_member(call.interaction.id, call.guild, member, everywhere=False, by=call.member)
    await erasing.erase(call, debt, say("Their id and names are erased from this server's data."))


@group.command(description=later("Erase everything that I store about this server"))
@served
async def erase(call: Call) -> None:
    require_manager(call)
    await ask_first(
        call,
        with_caveat(
            say(
                "**Erase this server's data?** Open tables close, and every match, record, standing and "
                "setting goes for good."
            )
        ),
        button_id("erase", 0),
    )


async def confirm_erase(call: Call, subject: int, details: list[str]) -> None:
    require_manager(call)
    debt = erasure.of_server(call.interaction.id, call.guild)
    await erasing.erase(call, debt, say("This server's data is erased."))
