"""The 21 values that two dice can show, read with the higher first."""

from bot.games.dice import Faces

MIA = 21
PLAIN = tuple(10 * high + low for high in range(3, 7) for low in range(1, high))
DOUBLES = tuple(11 * face for face in range(1, 7))
VALUES = (*PLAIN, *DOUBLES, MIA)
"""From the lowest to the highest."""

RANK = {value: rank for rank, value in enumerate(VALUES)}


def value_of(dice: Faces) -> int:
    return 10 * max(dice) + min(dice)


def above(value: int | None) -> tuple[int, ...]:
    return VALUES if value is None else VALUES[RANK[value] + 1 :]


def is_below(value: int, other: int) -> bool:
    return RANK[value] < RANK[other]


def ways(value: int) -> int:
    """Out of 36 throws."""
    return 1 if value in DOUBLES else 2


def ways_to_beat(value: int | None) -> int:
    return sum(map(ways, above(value)))
