"""`/<game> start` and `/<game> rules`, made for each game from the options that it declares."""

from inspect import Parameter, Signature
from typing import Any, Literal

from discord import app_commands

from bot.chat.commands.serving import served
from bot.chat.inbound.call import Call
from bot.chat.inbound.opening import open_lobby
from bot.chat.transport import messages
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.options import Option, options_of, read_options
from bot.games.page import Look, Page
from bot.store import preferences
from bot.tables.manners import read_manners
from bot.tables.table import Manners
from bot.text import later, say

MAX_TEXT_OPTION = 200


def game_choices() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=key, value=key) for key in GAMES]


def require_game(key: str | None) -> None:
    if key:
        Option("game", "", choices=tuple(GAMES)).check(key)


def table_options(game: AnyGame) -> dict[str, Option]:
    offered = options_of(Manners)
    return offered if game.offers_auto else {"clock": offered["clock"]}


async def _house_setup(call: Call, game: AnyGame, given: dict[str, Any]) -> tuple[Any, Manners]:
    remembered = await preferences.house_rules_of(call.database, call.guild)
    return setup_from(game, given, remembered.get(game.key, {}))


def setup_from(game: AnyGame, given: dict[str, Any], house: dict[str, Any]) -> tuple[Any, Manners]:
    """The options of a new table: those given, then the server's house rules."""
    of_table = table_options(game)
    manners = read_manners(game, {name: value for name, value in (house | given).items() if name in of_table})
    of_game = {name: value for name, value in given.items() if name not in of_table}
    return read_options(game, of_game, house), manners


def group_for(game: AnyGame) -> app_commands.Group:
    group = app_commands.Group(name=game.key, description=game.pitch)
    offered = options_of(game.options_type) | table_options(game)

    async def start(call: Call, /, **options: Any) -> None:
        given = {name: value for name, value in options.items() if value is not None}
        await open_lobby(call, game, *await _house_setup(call, game, given), [call.player])

    async def rules(call: Call) -> None:
        runner = await call.service.find_open(call.channel)
        if runner and runner.table.game is game:
            options, whose = runner.table.options, say("These rules follow this channel's table.")
        else:
            options, whose = (
                (await _house_setup(call, game, {}))[0],
                say("`/{game} start` has other options.", game=game.key),
            )
        rulebook = game.rulebook(options, Look(pictures=call.resources.emoji.pictures))
        await call.reply.send(messages.card(Page((rulebook,), small_print=whose)))

    # discord.py reads a command's options from its callback's signature.
    parameters = [Parameter("call", Parameter.POSITIONAL_OR_KEYWORD), *map(_parameter, offered.values())]
    start.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    describe = app_commands.describe(**{name: option.help for name, option in offered.items()})
    group.command(name="start", description=later("Open a table of this game"))(describe(served(start)))
    group.command(name="rules", description=later("How this game is played"))(served(rules))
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
