"""The computer against a player who always keeps the commonest face."""

from collections import Counter
from math import sqrt
from statistics import fmean, stdev

from msgspec.structs import replace

from bot.games.moves import computer_turn
from tests.games.poker_dice.positions import POKER, started
from tests.games.scripted import seeded_cup


def keep_the_commonest_face(state, cup):
    """Of equally common faces it keeps the highest."""
    state = POKER.play(state, "roll", cup)
    while state.dice:
        counts = Counter(state.dice)
        wanted = max(counts, key=lambda face: (counts[face], face))
        held = tuple(position for position, face in enumerate(state.dice) if face == wanted)
        state = POKER.play(replace(state, held=held), "roll", cup)
    return state


def computers_share(rounds, seed):
    """Its share of the rounds and that figure's standard error. Each starts half; a tie is half a round."""
    deal, cup, shares = started(), seeded_cup(seed), []
    for number in range(rounds):
        state, computer = deal, number % 2
        for seat in (0, 1):
            state = (
                computer_turn(POKER, state, cup) if seat == computer else keep_the_commonest_face(state, cup)
            )
        shares.append((computer in state.verdict.winners) / len(state.verdict.winners))
        cup.throws.clear()
    return fmean(shares), stdev(shares) / sqrt(rounds)
