"""How well the computers bluff, and how long they think."""

import time

from bot.games.catalog import GAMES
from bot.games.moves import computer_turn
from bot.games.options import read_options
from tests.games.bluffing_duels import ALWAYS, NEVER, THRESHOLDS, computers_share
from tests.games.scripted import seeded_cup

from .measures import Figure, measure

MATCHES = 1000


@measure
def bluffing(database):
    """The computer's share of 1,000 two-seat matches against each habit, and its slowest move"""
    for key in THRESHOLDS:
        worst = min(computers_share(key, threshold, MATCHES) for threshold in THRESHOLDS[key])
        yield Figure(
            f"{key}: always doubt", 100 * computers_share(key, ALWAYS[key], MATCHES), "%", at_least=60
        )
        yield Figure(f"{key}: never doubt", 100 * computers_share(key, NEVER[key], MATCHES), "%", at_least=60)
        yield Figure(f"{key}: the hardest threshold", 100 * worst, "%", at_least=50)
        yield Figure(f"{key}: slowest move, CPU", max(_move_milliseconds(GAMES[key])), "ms", under=5)


def _move_milliseconds(game):
    for seed in range(3):
        state = game.start(read_options(game, {}), game.max_seats, cup := seeded_cup(seed))
        while state.winners is None:
            began = time.thread_time()
            state = game.after_round(state, (), cup) if state.verdict else computer_turn(game, state, cup)
            yield (time.thread_time() - began) * 1000
