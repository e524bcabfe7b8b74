"""`/play`, and `/<game> start` and `/<game> rules`, made for each game from the options that it declares."""

from functools import partial
from inspect import Parameter, Signature
from typing import Any, Literal

from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call
from bot.chat.inbound.opening import open_or_change, open_table
from bot.chat.pages.rules import rule_sheet
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.options import Option, options_of
from bot.store.members import preferences
from bot.tables.model.table import HouseRules
from bot.tables.steps.changing import setup_of, with_house_rules
from bot.tables.steps.setups import by_house_rules, table_options
from bot.text import later, say, speaking

MAX_TEXT_OPTION = 200
OF_THE_TABLE = later("These rules follow this channel's table.")
OTHER_OPTIONS = later("`/{game} start` has other options.")


def game_choices() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=key, value=key) for key in GAMES]


def require_game(key: str | None) -> None:
    if key:
        Option("game", "", choices=tuple(GAMES)).check(key)


async def _house_rules(call: Call) -> HouseRules:
    return await preferences.house_rules_of(call.database, call.guild)


async def update_menus(call: Call) -> None:
    """After the house rules change, so that open tables estimate what their menus will now open."""
    house = await _house_rules(call)
    for runner in call.service.in_server(call.guild):
        await runner.submit(partial(with_house_rules, house=house))


@app_commands.command(description=later("Open a table, and pick its game from a menu"))
@served
async def play(call: Call) -> None:
    first_game, house = next(iter(GAMES.values())), await _house_rules(call)
    await open_table(call, by_house_rules(first_game, {}, house), house, [call.player])


def group_for(game: AnyGame) -> app_commands.Group:
    group = app_commands.Group(name=game.key, description=game.pitch)
    offered = options_of(game.options_type) | table_options(game)

    async def start(call: Call, /, **options: Any) -> None:
        given = {name: value for name, value in options.items() if value is not None}
        house = await _house_rules(call)
        await open_or_change(call, by_house_rules(game, given, house), house, [call.player])

    async def rules(call: Call, public: bool = False) -> None:
        runner = await call.service.find_open(call.channel)
        if runner and runner.table.game is game:
            setup, whose = setup_of(runner.table), OF_THE_TABLE
        else:
            setup, whose = by_house_rules(game, {}, await _house_rules(call)), OTHER_OPTIONS
        with speaking(call.public_language if public else call.language_for_rules):
            pictures, whose = call.resources.emoji.pictures, say(whose, game=game.key)
            sheet = rule_sheet(game, setup.options, pictures, whose, is_race=setup.manners.is_race)
        await call.reply.send(sheet, public=public)

    # discord.py reads a command's options from its callback's signature.
    parameters = [Parameter("call", Parameter.POSITIONAL_OR_KEYWORD), *map(_parameter, offered.values())]
    start.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    describe = app_commands.describe(**{name: option.help for name, option in offered.items()})
    group.command(name="start", description=later("Open a table of this game"))(describe(served(start)))
    describe = app_commands.describe(public=later("Show them to everyone here (default False)"))
    group.command(name="rules", description=later("How this game is played"))(describe(served(rules)))
    return group


def _parameter(option: Option) -> Parameter:
    annotation: Any = option.kind
    if option.choices:
        annotation = Literal[option.choices]
    elif option.limits:
        annotation = app_commands.Range[int, option.limits[0], option.limits[1]]
    elif option.kind is str:
        annotation = app_commands.Range[str, 1, MAX_TEXT_OPTION]
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
