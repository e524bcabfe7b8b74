"""The ready-made games that menus offer, each fitted to the group that would play it."""

from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.tables.model.table import AnyTable, HouseRules
from bot.tables.steps import lengths
from bot.tables.steps.lengths import Group
from bot.tables.steps.setups import Given, Setup, by_house_rules
from bot.text import say


class Offer(NamedTuple):
    key: str  # The game's, and then a variant's.
    title: str  # Marked with `later`.
    setup: Setup
    usual: Setup  # As it was before it was fitted.


def offers(house: HouseRules, group: Group) -> list[Offer]:
    return [
        each for key, game in GAMES.items() for each in _of_game(game, json.encode(house.get(key, {})), group)
    ]


def offered_as(key: str, house: HouseRules, group: Group) -> Offer:
    for offer in offers(house, group):
        if offer.key == key:
            return offer
    raise Refusal(say("That game is no longer on offer. `/play` has today's."))


def refitted(table: AnyTable) -> AnyTable:
    """A game that was picked from a menu fits itself again as people come and go, until Start."""
    if not (table.offer and table.is_lobby):
        return table
    _, options, manners = offered_as(table.offer, table.house_rules, Group.at(table)).setup
    if (options, manners) == (table.options, table.manners):
        return table
    return replace(table, options=options, manners=manners, refits=table.refits + 1)


@lru_cache(maxsize=1024)  # Every lobby and ending asks.
def _of_game(game: AnyGame, rules: bytes, group: Group) -> tuple[Offer, ...]:
    """The race comes first if the game cannot suit the group by turns."""
    house, by_turns = {game.key: json.decode(rules)}, {"pace": "turns"} if game.solo else {}

    def offer(key: str, title: str, given: Given) -> Offer:
        return Offer(key, title, _fitted(game, given, house, group), by_house_rules(game, given, house))

    plain = offer(game.key, game.title, _plain(game) | by_turns)
    variants = [
        offer(f"{game.key}:{each.key}", each.title, {**each.given, **by_turns}) for each in game.variants
    ]
    if not game.solo:
        return plain, *variants
    race = offer(f"{game.key}:race", game.solo.title, {"pace": "together"})
    suits = lengths.fits(plain.setup, group) and group.members <= game.max_seats
    return (plain, *variants, race) if suits else (race, plain, *variants)


def _fitted(game: AnyGame, given: Given, house: HouseRules, group: Group) -> Setup:
    """The first that fits, or else the last that can be played. What the house rules set is left alone."""
    setup = by_house_rules(game, given, house)
    for fitting in () if setup.manners.is_race else game.fittings:
        if lengths.fits(setup, group):
            break
        free = {name: value for name, value in fitting.items() if name not in house[game.key]}
        with suppress(Refusal):
            setup = by_house_rules(game, {**free, **given}, house)
    return setup


def _plain(game: AnyGame) -> dict[str, Any]:
    """The default of whatever its variants set, so that no house rule turns a game into one of them."""
    defaults = game.complete_options({})
    return {name: getattr(defaults, name) for variant in game.variants for name in variant.given}
