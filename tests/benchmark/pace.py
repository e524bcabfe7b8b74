"""Whether each choice of the menu suits a group of each size, and lasts as long as it says."""

import re
from random import Random
from statistics import mean, median
from typing import NamedTuple

from bot.chat.pages.next_game import in_words
from bot.games.dice import Cup, best_seats
from bot.games.moves import computer_turn
from bot.tables.steps.lengths import Group, minutes_of
from bot.tables.steps.offers import offered_as, offers

from .measures import Figure, measure

SECONDS_A_TURN = {"aces": 6, "mia": 11, "liarsdice": 11, "pokerdice": 19, "yacht": 27}
MOST_MINUTES, MOST_SAT_OUT, MOST_SHARED = 20, 5, 1 / 3
MATCHES, RUNS, RACES = 200, 400, 2000


class Played(NamedTuple):
    """Minutes are medians."""

    minutes: float
    sat_out: float
    shared: float

    @property
    def fits(self):
        return self.minutes <= MOST_MINUTES and self.sat_out <= MOST_SAT_OUT and self.shared < MOST_SHARED


def ends_of(game, options, seats, matches, chance):
    """Each match's last state, with the turn on which its first seat went out. Computers make the moves."""
    cup = Cup(iter(lambda: chance.randint(1, 6), None), chance.random)
    for _ in range(matches):
        state, first_out = game.start(options, seats, cup), None
        cup.throws.clear()
        while state.winners is None:
            if first_out is None and len(state.playing) < seats:
                first_out = state.turns_played
            state = game.after_round(state, (), cup) if state.verdict else computer_turn(game, state, cup)
        yield state, first_out or state.turns_played


def by_turns(setup, seats, matches=MATCHES):
    ends = list(ends_of(setup.game, setup.options, seats, matches, Random(seats)))
    a_turn, seeks_a_loser = (
        SECONDS_A_TURN[setup.game.key] / 60,
        getattr(setup.options, "until", "") == "first",
    )
    return Played(
        median(end.turns_played for end, _ in ends) * a_turn,
        median(end.turns_played - first_out for end, first_out in ends) * a_turn,
        0 if seeks_a_loser else mean(len(end.winners) > 1 for end, _ in ends),
    )


def races_of(setup):
    """Runs never meet, so each race is drawn from one stock of them."""
    chance = Random(1)
    runs = [end for end, _ in ends_of(setup.game, setup.options, 1, RUNS, chance)]
    minutes = runs[0].turns_played * SECONDS_A_TURN[setup.game.key] / 60

    def race_of(seats):
        fields = (chance.sample(runs, seats) for _ in range(RACES))
        winners = (best_seats({at: run.scores[0].points for at, run in enumerate(field)}) for field in fields)
        return Played(minutes, 0, mean(len(each) > 1 for each in winners))

    return race_of


def error_of_estimate(setup, seats, played):
    said = float(re.search(r"[\d.]+", in_words(minutes_of(setup, Group(seats))))[0])
    return abs(said / played.minutes - 1)


@measure
def pace(database):
    """Every choice of the menu at every size, in simulated matches with assumed thinking times."""
    fitting = {}  # Whether some choice fits, by game and size.
    for key, _, usual, _ in offers({}, Group(2)):
        race_of, results, errors = usual.manners.is_race and races_of(usual), {}, []
        for seats in range(2, usual.manners.seats_for(usual.game)[-1] + 1):
            setup = offered_as(key, {}, Group(seats)).setup
            # Yacht always takes as long, and its solver is slow.
            results[seats] = (
                race_of(seats) if race_of else by_turns(setup, seats, 20 if key == "yacht" else MATCHES)
            )
            errors.append(error_of_estimate(setup, seats, results[seats]))
            fitting[usual.game.key, seats] = fitting.get((usual.game.key, seats)) or results[seats].fits
        if not (usual.game.fittings or race_of):
            unfit = [seats for seats, each in results.items() if not each.fits]
            yield Figure(f"{key}: no option fits {unfit[0]} to {unfit[-1]} seats", len(unfit), "sizes")
            results = {seats: each for seats, each in results.items() if each.fits}
        minutes, sat_out, shared = map(max, zip(*results.values(), strict=True))
        yield Figure(f"{key}: longest", minutes, "min", at_most=MOST_MINUTES)
        yield Figure(f"{key}: longest sat out", float(sat_out), "min", at_most=MOST_SAT_OUT)
        yield Figure(f"{key}: most often shared", 100.0 * shared, "%", under=100 * MOST_SHARED)
        yield Figure(f"{key}: worst estimate", 100 * max(errors), "% off", at_most=25)
    yield Figure("games and sizes that no choice fits", sum(not each for each in fitting.values()), at_most=0)
