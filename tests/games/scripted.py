"""Dice written out as digits, such as "51453 34"; the spaces only set the throws apart for the reader."""

import random
from contextlib import contextmanager

from bot.games.dice import Cup


def faces(digits):
    return tuple(int(digit) for digit in digits if digit != " ")


@contextmanager
def throwing(digits):
    """A cup of exactly these faces: drawing more or fewer fails the test."""
    beyond = 0
    script = iter((*faces(digits), beyond))
    cup = Cup(script)
    yield cup
    assert [face for throw in cup.throws for face in throw.dice] == list(faces(digits))


def seeded_cup(seed):
    chance = random.Random(seed)
    return Cup(iter(lambda: int(chance.random() * 6) + 1, None))
