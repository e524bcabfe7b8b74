"""What a table is to play: a game with its options and manners, and the ready-made ones that menus offer."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.durations import SECOND
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.contract import AnyGame
from bot.games.options import Option, options_of, read_options
from bot.games.state import Value
from bot.tables.model.table import AUTOMATIC_TURN, AnyTable, HouseRules, Manners
from bot.tables.steps.manners import read_manners
from bot.text import say


class Setup(NamedTuple):
    game: AnyGame
    options: Value
    manners: Manners

    def minutes(self, members: int, computers: int) -> float:
        """Roughly how long a match takes."""
        seats = min(max(members + computers, self.game.min_seats), self.game.max_seats)
        by_hand = 0 if self.manners.pace == "auto" else max(seats - computers, min(members, seats))
        seconds_a_lap = by_hand * self.game.seconds_a_turn + (seats - by_hand) * AUTOMATIC_TURN / SECOND
        return self.game.mean_turns(self.options, seats) / seats * seconds_a_lap / 60


class Offer(NamedTuple):
    key: str  # The game's, and then a variant's.
    title: str
    setup: Setup


def table_options(game: AnyGame) -> dict[str, Option]:
    offered = options_of(Manners)
    return offered if game.offers_auto else {"clock": offered["clock"]}


def by_house_rules(game: AnyGame, given: Mapping[str, Any], house: HouseRules) -> Setup:
    """What a new table plays: the options given, then the server's house rules."""
    remembered, of_table = house.get(game.key, {}), table_options(game)
    manners = read_manners(
        game, {name: each for name, each in {**remembered, **given}.items() if name in of_table}
    )
    of_game = {name: value for name, value in given.items() if name not in of_table}
    return Setup(game, read_options(game, of_game, remembered), manners)


def with_house_rules(table: AnyTable, now: int, house: HouseRules) -> AnyTable:
    """The table keeps its own options. Its menus go by these, as will whatever they open."""
    return table if table.house_rules == house else replace(table, house_rules=house)


def offers(house: HouseRules) -> Iterator[Offer]:
    for game in GAMES.values():
        yield Offer(game.key, game.name, by_house_rules(game, _plain(game), house))
        for variant in game.variants:
            setup = by_house_rules(game, variant.given, house)
            yield Offer(f"{game.key}:{variant.key}", say(variant.title), setup)


def _plain(game: AnyGame) -> dict[str, Any]:
    """The default of whatever its variants set, so that no house rule turns a game into one of them."""
    defaults = game.complete_options({})
    return {name: getattr(defaults, name) for variant in game.variants for name in variant.given}


def offered_as(key: str, house: HouseRules) -> Setup:
    for offer in offers(house):
        if offer.key == key:
            return offer.setup
    raise Refusal(say("That game is no longer on offer. `/play` has today's."))
