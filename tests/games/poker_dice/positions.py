"""Positions of Poker Dice, and moves played from them."""

from bot.games.catalog import GAMES
from bot.games.options import read_options
from tests.games.scripted import throwing

POKER = GAMES["pokerdice"]


def started(seats=2, **options):
    with throwing("") as cup:
        return POKER.start(read_options(POKER, options), seats, cup)


def play(state, move, digits=""):
    with throwing(digits) as cup:
        return POKER.play(state, move, cup)


def roll(state, digits):
    return play(state, "roll", digits)


def hold(state, letters):
    for letter in letters:
        state = play(state, f"hold{letter}")
    return state


def stand_on(state, hands, roll_off=""):
    """Each seat in turn throws one of the hands and stands."""
    *earlier, last = hands.split()
    for hand in earlier:
        state = play(roll(state, hand), "stand")
    return play(roll(state, last), "stand", roll_off)


def leave(state, seat):
    with throwing("") as cup:
        return POKER.remove_seat(state, seat, cup)


def go_on(state, entering=(), roll_off=""):
    with throwing(roll_off) as cup:
        return POKER.after_round(state, entering, cup)


def points(state):
    return [score.points for score in state.scores]


def round_wins(state):
    return [score.round_wins for score in state.scores]
