"""What a table is to play: a game with its options and manners, from a command and the house rules."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from bot.errors import Refusal
from bot.games.contract import AnyGame
from bot.games.options import Option, least_given, read_options
from bot.games.state import Value
from bot.tables.model.table import HouseRules, Manners
from bot.text import later, say

SHORTEST_CLOCK, LONGEST_CLOCK = 10, 600
_CLOCK = Option(
    "clock", later("Seconds for each decision: 10-600, or 0 for none"), int, limits=(0, LONGEST_CLOCK)
)
_AUTO = Option("pace", later("press (default), or auto: everyone starts on Auto"), choices=("press", "auto"))
_RACE = Option(
    "pace",
    later("turns (default), or together: a race, with everyone playing at once"),
    choices=("turns", "together"),
)
_MINUTES = Option("minutes", later("Time for the whole of a race: 1-60"), int, limits=(1, 60))

Given = Mapping[str, Any]


class Setup(NamedTuple):
    game: AnyGame
    options: Value
    manners: Manners


def table_options(game: AnyGame) -> dict[str, Option]:
    of_pace = (_RACE, _MINUTES) if game.solo else (_AUTO,) if game.offers_auto else ()
    return {option.name: option for option in (_CLOCK, *of_pace)}


def by_house_rules(game: AnyGame, given: Given, house: HouseRules) -> Setup:
    """What a new table plays: the options given, then each of the server's house rules that suits them."""
    remembered = house.get(game.key, {})
    if given.get("pace") == "together" or "minutes" in given:
        return _race(game, given, remembered)
    if remembered.get("pace") == "together" and "pace" not in given:
        with suppress(Refusal):
            return _race(game, given, remembered)
    manners = read_manners(game, {**remembered, **given})
    return Setup(game, read_options(game, _of_game(game, given), remembered), manners)


def read_manners(game: AnyGame, given: Given) -> Manners:
    """For a table that plays by turns."""
    clock = given.get("clock", game.default_clock)
    if clock and not SHORTEST_CLOCK <= clock <= LONGEST_CLOCK:
        limits = later("`clock` must be from {least} to {most} seconds, or 0 for none.")
        raise Refusal(say(limits, least=SHORTEST_CLOCK, most=LONGEST_CLOCK))
    if "pace" in given and (pace := table_options(game).get("pace")):
        pace.check(given["pace"])
    return Manners(clock, "auto" if game.offers_auto and given.get("pace") == "auto" else "press")


def _race(game: AnyGame, given: Given, remembered: Given) -> Setup:
    assert game.solo
    if given.get("pace", "together") != "together":
        raise Refusal(say("`minutes` is the time for a race. Leave it out, or use `pace: together`."))
    if "clock" in given:
        raise Refusal(
            say("Nobody waits for a turn in a race, so it has no `clock`. `minutes` sets its time.")
        )
    options = read_options(game.solo, _of_game(game, given), remembered)
    _MINUTES.check(minutes := given.get("minutes", remembered.get("minutes", game.solo.minutes(options))))
    return Setup(game, options, Manners(0, "together", minutes))


def _of_game(game: AnyGame, given: Given) -> dict[str, Any]:
    return {name: value for name, value in given.items() if name not in table_options(game)}


def as_house_rules(setup: Setup) -> dict[str, Any]:
    game, options, manners = setup
    if game.solo and manners.is_race:
        minutes = {} if manners.minutes == game.solo.minutes(options) else {"minutes": manners.minutes}
        return least_given(game.solo, options) | {"pace": manners.pace} | minutes
    pace = {"pace": manners.pace} if game.offers_auto else {}
    return least_given(game, options) | {"clock": manners.clock} | pace
