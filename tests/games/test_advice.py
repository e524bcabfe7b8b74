"""What a lobby advises comes true when matches are played."""

import re
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from bot.chat.pages.lobby import LONG_MATCH_MINUTES
from bot.games.catalog import GAMES
from bot.games.dice import Cup
from bot.games.moves import computer_turn
from bot.games.options import read_options
from bot.tables.model.table import Manners
from bot.tables.steps.lengths import Group, minutes_of
from bot.tables.steps.setups import Setup
from tests.games.every_option import every_option


def played(game, options, seats, matches):
    chance = Random(1)
    cup = Cup(iter(lambda: int(chance.random() * 6) + 1, None), chance.random)
    for _ in range(matches):
        state = game.start(options, seats, cup)
        while state.winners is None:
            state = game.after_round(state, (), cup) if state.verdict else computer_turn(game, state, cup)
        yield state


def turns(game, options, seats, matches):
    return mean(end.turns_played for end in played(game, options, seats, matches))


@pytest.mark.parametrize(("seats", "dice"), [(7, 4), (8, 5)])
def test_fewer_dice_save_a_third_of_a_round_of_aces(seats, dice):
    game = GAMES["aces"]
    options = read_options(game, {"dice": dice})
    advised = replace(options, dice=int(re.search(r"`dice: (\d)`", game.advice(options, seats))[1]))

    saved = 1 - turns(game, advised, seats, 300) / turns(game, options, seats, 300)

    assert saved == pytest.approx(1 / 3, abs=0.08)


@pytest.mark.parametrize("given", [{}, {"rounds": 1}, {"rounds": 2}, {"ties": "rolloff"}])
def test_points_are_advised_just_where_they_make_a_tie_rarer(given):
    game = GAMES["pokerdice"]
    options = read_options(game, given)

    by_wins, by_points = (
        mean(len(end.winners) > 1 for end in played(game, each, 5, 60))
        for each in (options, replace(options, mode="points"))
    )

    assert bool(game.advice(options, 5)) == (by_wins > max(by_points, 1 / 3))


@pytest.mark.parametrize("key", ["aces", "pokerdice", "mia", "liarsdice"])
def test_a_shortcut_saves_turns_and_is_open_to_every_long_match(key):
    game = GAMES[key]
    name = re.search("`(.+)`", game.shortcut)[1]

    assert turns(game, read_options(game, {name: 2}), 3, 20) < 0.8 * turns(
        game, read_options(game, {name: 4}), 3, 20
    )
    for options in every_option(game):
        if minutes_of(Setup(game, options, Manners(clock=0)), Group(game.max_seats)) > LONG_MATCH_MINUTES:
            assert getattr(options, name) > 1
