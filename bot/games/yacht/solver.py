"""Exact play for the highest mean final score.

All that matters of a sheet is its open boxes, its upper total as far as the bonus, and whether jokers are
rewarded. The table gives the mean of the points still to come for each such position, at the start of a turn.
"""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.games.hands import WEAKEST_FIRST, index_of
from bot.games.holding.solver import Plan, Rows, Values
from bot.games.yacht import sheet as sheets
from bot.games.yacht.sheet import BONUS, BONUS_FROM, BOXES, JOKER_BONUS, UPPER, Sheet

Table = NDArray[np.floating]
"""By whether jokers are rewarded, a bit for each filled box, and the upper total."""

SHAPE = (2, 2 ** len(BOXES), BONUS_FROM + 1)
FILE = files("bot.games.yacht") / "to_come.npz"


class Position(NamedTuple):
    rewards_jokers: int
    filled: int
    upper: int

    @classmethod
    def of(cls, sheet: Sheet) -> "Position":
        filled = sum([1 << bit for bit, points in enumerate(sheet.boxes) if points is not None])
        return cls(int(sheet.rewards_jokers), filled, min(sheet.upper, BONUS_FROM))


@cache
def table() -> Table:
    with FILE.open("rb") as file:
        loaded: Table = np.load(file)["to_come"]
    return loaded


def to_come(sheet: Sheet) -> float:
    return float(table()[Position.of(sheet)])


def mean_final(sheet: Sheet) -> float:
    return sheet.total + to_come(sheet)


@cache
def _plain_points() -> Rows:
    return np.array([[sheets.points_by_box(hand)[box] for hand in WEAKEST_FIRST] for box in BOXES])


def worth_of_hands(known: Table, rewards_jokers: int, filled: int, uppers: Rows) -> Values:
    """For each hand and each of the upper totals: the best box's points, and the mean of those to come."""
    open_bits = [bit for bit in range(len(BOXES)) if not filled >> bit & 1]
    open_boxes = [BOXES[bit] for bit in open_bits]

    def after(bit: int, points: Rows) -> Values:
        gained, reached = points[:, None], uppers[None, :]
        if BOXES[bit] in UPPER:
            reached = np.minimum(reached + gained, BONUS_FROM)
            gained = gained + BONUS * ((reached == BONUS_FROM) & (uppers < BONUS_FROM))
        rewarded = (points[:, None] > 0).astype(int) if BOXES[bit] == "yacht" else rewards_jokers
        return np.asarray(gained + known[rewarded, filled | 1 << bit, reached], dtype=np.float64)

    worth = np.zeros((len(WEAKEST_FIRST), len(uppers)))
    for bit in open_bits:
        np.maximum(worth, after(bit, _plain_points()[bit]), out=worth)
    for hand in ((face,) * 5 for face in range(1, 7) if "yacht" not in open_boxes):
        allowed = sheets.choices(hand, open_boxes).items()
        best = np.max([after(BOXES.index(box), np.array([points]))[0] for box, points in allowed], axis=0)
        worth[index_of(hand)] = best + JOKER_BONUS * rewards_jokers
    return worth


@lru_cache(maxsize=256)
def plan_at(position: Position) -> Plan:
    """Its values leave out the points that the sheet has already."""
    return Plan(worth_of_hands(table(), position.rewards_jokers, position.filled, np.array([position.upper])))
