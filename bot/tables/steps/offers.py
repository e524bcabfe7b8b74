"""The ready-made games that menus offer, and how long a match takes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.durations import SECOND
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.tables.model.table import AUTOMATIC_TURN, HouseRules
from bot.tables.steps.setups import Setup, by_house_rules
from bot.text import say

SLOWEST_RACER = 1.2  # How much longer than the mean they take.


class Offer(NamedTuple):
    key: str  # The game's, and then a variant's.
    title: str
    setup: Setup


def offers(house: HouseRules) -> Iterator[Offer]:
    for game in GAMES.values():
        by_turns = {"pace": "turns"} if game.solo else {}
        yield Offer(game.key, game.name, by_house_rules(game, _plain(game) | by_turns, house))
        for variant in game.variants:
            setup = by_house_rules(game, {**variant.given, **by_turns}, house)
            yield Offer(f"{game.key}:{variant.key}", say(variant.title), setup)
        if game.solo:
            race = by_house_rules(game, {"pace": "together"}, house)
            yield Offer(f"{game.key}:race", say(game.solo.title), race)


def _plain(game: AnyGame) -> dict[str, Any]:
    """The default of whatever its variants set, so that no house rule turns a game into one of them."""
    defaults = game.complete_options({})
    return {name: getattr(defaults, name) for variant in game.variants for name in variant.given}


def offered_as(key: str, house: HouseRules) -> Setup:
    for offer in offers(house):
        if offer.key == key:
            return offer.setup
    raise Refusal(say("That game is no longer on offer. `/play` has today's."))


def minutes_of(setup: Setup, members: int, computers: int) -> float:
    """Roughly how long a match takes."""
    game, options, manners = setup
    if manners.is_race:
        return min(game.mean_turns(options, 1) * game.seconds_a_turn * SLOWEST_RACER / 60, manners.minutes)
    seats = min(max(members + computers, game.min_seats), game.max_seats)
    by_hand = 0 if manners.pace == "auto" else max(seats - computers, min(members, seats))
    seconds_a_lap = by_hand * game.seconds_a_turn + (seats - by_hand) * AUTOMATIC_TURN / SECOND
    return game.mean_turns(options, seats) / seats * seconds_a_lap / 60
