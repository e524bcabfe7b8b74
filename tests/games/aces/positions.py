"""Positions of Aces, and turns played from them."""

from msgspec.structs import replace

from bot.games.catalog import GAMES
from bot.games.options import read_options
from tests.games.scripted import throwing

ACES = GAMES["aces"]


def started(seats, digits, **options):
    with throwing(digits) as cup:
        return ACES.start(read_options(ACES, options), seats, cup)


def holding(*dice, turn=0, **options):
    """A first round in which the seats hold so many dice."""
    return replace(started(len(dice), "6".ljust(len(dice), "1"), **options), dice=dice, turn=turn)


def evening(*lives, dice, turn=0):
    state = holding(*dice, turn=turn, mode="evening")
    return replace(state, scores=tuple(replace(state.scores[0], lives=each) for each in lives))


def roll(state, digits):
    with throwing(digits) as cup:
        return ACES.play(state, "roll", cup)


def leave(state, seat):
    with throwing("") as cup:
        return ACES.remove_seat(state, seat, cup)


def go_on(state, entering=()):
    with throwing("") as cup:
        return ACES.after_round(state, entering, cup)


def lives(state):
    return [score.lives for score in state.scores]
