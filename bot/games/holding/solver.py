"""Exact best holds for any way of valuing a final hand, by working back from the last throw.

A hand is one of the 252 multisets of five faces, and a keep one of the 462 of up to five.
Arrays have a row for each hand or keep, and a column for each problem solved side by side.
"""

from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from bot.games import hands
from bot.games.dice import Faces
from bot.games.hands import HAND_SIZE, WEAKEST_FIRST, Ranking

Values = NDArray[np.float64]
Rows = NDArray[np.int64]

# Among equally good keeps the last in this order is taken: more dice first, then higher faces.
KEEPS = (
    *(keep for size in range(HAND_SIZE) for keep in combinations_with_replacement(range(1, 7), size)),
    *WEAKEST_FIRST,
)
_ROW = {keep: row for row, keep in enumerate(KEEPS)}
_ROW_BITS = len(KEEPS).bit_length()
# Values are compared to this many steps of the largest, so that rounding noise cannot break a tie.
_GRAIN = 2.0**40


@cache
def _rows_of(size: int) -> slice:
    rows = [row for row, keep in enumerate(KEEPS) if len(keep) == size]
    return slice(rows[0], rows[-1] + 1)


@cache
def _one_die_more(size: int) -> Rows:
    """For each face, the rows that the keeps of this size lead to when a die lands on it."""
    keeps = KEEPS[_rows_of(size)]
    return np.array([[_ROW[tuple(sorted((*keep, face)))] for keep in keeps] for face in range(1, 7)])


@cache
def _one_die_fewer(size: int) -> Rows:
    """For each die, the rows that the keeps of this size lead to when it is released."""
    keeps = KEEPS[_rows_of(size)]
    return np.array([[_ROW[part] for part in combinations(keep, size - 1)] for keep in keeps]).T


def _after_throwing(hand_values: Values) -> Values:
    """For each keep, the mean value of the hand that throwing the other dice makes."""
    # Die by die: a matrix product does a hundred times the work, on threads that stall a busy machine.
    values = np.zeros((len(KEEPS), hand_values.shape[1]))
    values[_rows_of(HAND_SIZE)] = hand_values
    for size in reversed(range(HAND_SIZE)):
        means = values[_rows_of(size)]
        for landed in _one_die_more(size):
            means += values[landed]
        means /= 6
    return values


def _best_keeps(keep_values: Values) -> Rows:
    """For each hand, the row of the best keep within it."""
    # With the row in the low bits of the value, one maximum finds both.
    ranked: Rows = (keep_values * (_GRAIN / max(keep_values.max(), 1.0)) + 0.5).astype(np.int64)
    ranked <<= _ROW_BITS
    ranked |= np.arange(len(KEEPS))[:, None]
    for size in range(1, HAND_SIZE + 1):
        best = ranked[_rows_of(size)]
        for released in _one_die_fewer(size):
            np.maximum(best, ranked[released], out=best)
    ranked &= 2**_ROW_BITS - 1
    return ranked[_rows_of(HAND_SIZE)]


class Plan:
    """The best play of a turn, given what each final hand is worth."""

    def __init__(self, worth: Values) -> None:
        self._values = [worth]  # Of each hand, by the number of throws left.
        self._keeps: list[Rows] = []
        for _ in range(2):
            keep_values = _after_throwing(self._values[-1])
            self._keeps.append(_best_keeps(keep_values))
            self._values.append(np.take_along_axis(keep_values, self._keeps[-1], axis=0))

    def keep(self, hand: Faces, throws_left: int) -> Faces:
        """The faces to hold; all five means standing."""
        return KEEPS[int(self._keeps[throws_left - 1][hands.index_of(hand), 0])]

    def value(self, hand: Faces, throws_left: int) -> float:
        return float(self._values[throws_left][hands.index_of(hand), 0])

    def value_of_keep(self, keep: Faces, throws_left: int) -> float:
        """Of throwing the other dice now, and playing on as well as possible."""
        return float(_after_throwing(self._values[throws_left - 1])[_ROW[tuple(sorted(keep))], 0])

    def best_mean(self) -> Values:
        """The mean worth of a whole turn played by this plan."""
        first_throw: Values = _after_throwing(self._values[-1])[_ROW[()]]
        return first_throw

    def mean(self, values: Values) -> Values:
        """As `best_mean`, but for other values of the final hands."""
        for keeps in self._keeps:
            values = np.take_along_axis(_after_throwing(values), keeps, axis=0)
        first_throw: Values = _after_throwing(values)[_ROW[()]]
        return first_throw


@cache
def _at_least(ranking: Ranking) -> Values:
    """Whether the row's hand matches or beats the column's."""
    order = sorted(WEAKEST_FIRST, key=lambda hand: hands.strength(hand, ranking))
    rank = np.argsort([hands.index_of(hand) for hand in order])
    return np.greater_equal.outer(rank, rank).astype(np.float64)


@cache
def _survival(ranking: Ranking, rivals: int) -> Values:
    """For each leading hand, the chance that none of the rivals still to play beats it.

    Each rival plays for their own best chance to win or share, knowing who follows them.
    """
    if not rivals:
        return np.ones(len(WEAKEST_FIRST))
    later, at_least = _survival(ranking, rivals - 1), _at_least(ranking)
    return Plan(at_least * later[:, None]).mean(at_least.T) * later


@lru_cache(maxsize=256)
def plan_to_win(ranking: Ranking, to_beat: Faces | None, rivals: int) -> Plan:
    """Play for the chance to win or share the round."""
    enough = _at_least(ranking)[:, hands.index_of(to_beat)] if to_beat else 1.0
    return Plan((enough * _survival(ranking, rivals))[:, None])


@lru_cache(maxsize=256)
def plan_by_kind(worth: tuple[tuple[str, float], ...]) -> Plan:
    """Play for the mean worth of the final hand's kind; kinds not listed are worth nothing."""
    by_kind = dict(worth)
    return Plan(np.array([[by_kind.get(hands.kind_of(hand), 0.0)] for hand in WEAKEST_FIRST], dtype=float))
