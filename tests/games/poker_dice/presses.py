"""How many presses a turn takes when every hold is the solver's, with no use of Hint."""

from bot.games.catalog import GAMES
from bot.games.holding.turn import keep_move
from bot.games.options import read_options
from bot.games.poker_dice import board, strategy
from tests.games.scripted import seeded_cup

POKER = GAMES["pokerdice"]


def mean_presses(matches, seats=4, with_keep=True, **options):
    cup, presses, turns = seeded_cup(1), 0, 0
    for _ in range(matches):
        state = POKER.start(read_options(POKER, options), seats, cup)
        while state.winners is None:
            move, cost = _next_move(state, with_keep)
            state, presses = POKER.play(state, move, cup), presses + cost
            if state.verdict:
                state = POKER.after_round(state, (), cup)
        turns += state.turns_played
    return presses / turns


def _next_move(state, with_keep):
    if not state.dice:
        return "roll", 1
    best = strategy.best_hold(state)
    if len(best) == 5:
        return "stand", 1
    obvious = board.obvious_hold(state) if with_keep else None
    if obvious is not None and sorted(state.dice[at] for at in obvious) == sorted(
        state.dice[at] for at in best
    ):
        return keep_move(obvious), 1
    return keep_move(best), len(set(best) ^ set(state.held)) + 1
