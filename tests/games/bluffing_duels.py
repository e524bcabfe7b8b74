"""Seeded two-seat matches between the computer and players with one simple habit."""

from functools import partial
from random import Random

from bot.games.bluffing.wording import dice_of
from bot.games.catalog import GAMES
from bot.games.dice import Cup
from bot.games.liars_dice import odds
from bot.games.mia.values import MIA, RANK, VALUES, above, value_of
from bot.games.moves import computer_turn, finish_turn
from bot.games.options import read_options


def mia_player(doubts_from, state):
    """Tells the truth where it may, and otherwise the smallest lie. It doubts from that value up."""
    if state.must_claim:
        truth, allowed = value_of(dice_of(state, state.turn)), above(state.claimed)
        return f"claim:{truth if truth in allowed else allowed[0]}"
    return "doubt" if state.claims and RANK[state.claimed] >= RANK[doubts_from] else "roll"


def liars_player(doubts_below, state):
    """Makes the likeliest raise, and doubts a bid whose chance is below that."""
    own = dice_of(state, state.turn)
    best = odds.likeliest_raise(state, own)
    doubts = best is None or (state.standing and odds.chance_of(state, own, state.standing) < doubts_below)
    return "doubt" if doubts else best.move


# The habits are thresholds, of which these are the extremes.
ALWAYS, NEVER = {"mia": VALUES[0], "liarsdice": 2}, {"mia": MIA, "liarsdice": 0}
THRESHOLDS = {"mia": VALUES[1:-1], "liarsdice": tuple(step / 10 for step in range(1, 10))}
PLAYERS = {"mia": mia_player, "liarsdice": liars_player}


def computers_share(key, threshold, matches, rival=None, **given):
    game, chance = GAMES[key], Random(f"{key} {threshold}")
    options, rival, wins = read_options(game, given), rival or partial(PLAYERS[key], threshold), 0
    faces = iter(lambda: int(chance.random() * 6) + 1, None)
    for number in range(matches):
        cup, computer = Cup(faces, chance.random), number % 2
        state = game.start(options, 2, cup)
        while state.winners is None:
            if state.verdict:
                state = game.after_round(state, (), cup)
            elif state.turn == computer:
                state = computer_turn(game, state, cup)
            else:
                state = finish_turn(game, state, cup, rival)
        wins += state.winners == (computer,)
    return wins / matches
