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

# Among equally good keeps the last in this order is taken: more dice first, then higher faces.
KEEPS = (
    *(keep for size in range(HAND_SIZE) for keep in combinations_with_replacement(range(1, 7), size)),
    *WEAKEST_FIRST,
)
_ROW = {keep: row for row, keep in enumerate(KEEPS)}
_ROW_BITS = len(KEEPS).bit_length()
_FIRST_HAND = len(KEEPS) - len(WEAKEST_FIRST)
# Values are compared to this many steps of the largest, so that rounding noise cannot break a tie.
_GRAIN = 2.0**40


@cache
def _landing_chances() -> Values:
    """For each keep, the chance of each hand after throwing the other dice."""
    chances = np.zeros((len(KEEPS), len(WEAKEST_FIRST)))
    chances[_FIRST_HAND:] = np.identity(len(WEAKEST_FIRST))
    for row in reversed(range(_FIRST_HAND)):
        one_more = [_ROW[tuple(sorted((*KEEPS[row], face)))] for face in range(1, 7)]
        chances[row] = chances[one_more].mean(axis=0)
    return chances


@cache
def _one_die_fewer() -> list[tuple[slice, NDArray[np.intp]]]:
    """For each size of keep from one up: its rows, and for each die the rows that releasing it leads to."""
    levels = []
    for size in range(1, HAND_SIZE + 1):
        rows = [row for row, keep in enumerate(KEEPS) if len(keep) == size]
        fewer = [[_ROW[part] for part in combinations(KEEPS[row], size - 1)] for row in rows]
        levels.append((slice(rows[0], rows[-1] + 1), np.array(fewer).T))
    return levels


def _best_keeps(keep_values: Values) -> NDArray[np.int64]:
    """For each hand, the row of the best keep within it."""
    # With the row in the low bits of the value, one maximum finds both.
    ranked: NDArray[np.int64] = (keep_values * (_GRAIN / max(keep_values.max(), 1.0)) + 0.5).astype(np.int64)
    ranked <<= _ROW_BITS
    ranked |= np.arange(len(KEEPS))[:, None]
    for rows, releases in _one_die_fewer():
        for fewer in releases:
            np.maximum(ranked[rows], ranked[fewer], out=ranked[rows])
    ranked &= 2**_ROW_BITS - 1
    return ranked[_FIRST_HAND:]


class Plan:
    """The best play of a turn, given what each final hand is worth."""

    def __init__(self, worth: Values) -> None:
        self._values = [worth]  # Of each hand, by the number of throws left.
        self._keeps: list[NDArray[np.int64]] = []
        for _ in range(2):
            keep_values = _landing_chances() @ self._values[-1]
            self._keeps.append(_best_keeps(keep_values))
            self._values.append(np.take_along_axis(keep_values, self._keeps[-1], axis=0))

    def keep(self, hand: Faces, throws_left: int) -> Faces:
        """The faces to hold; all five means standing."""
        return KEEPS[int(self._keeps[throws_left - 1][hands.index_of(hand), 0])]

    def value(self, hand: Faces, throws_left: int) -> float:
        return float(self._values[throws_left][hands.index_of(hand), 0])

    def mean(self, outcome: Values | None = None) -> Values:
        """The mean worth of a whole turn played by this plan, or the mean of another outcome."""
        values = self._values[0] if outcome is None else outcome
        for keeps in self._keeps:
            values = np.take_along_axis(_landing_chances() @ values, keeps, axis=0)
        first_throw: Values = _landing_chances()[0]
        return first_throw @ values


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
