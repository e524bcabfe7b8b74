"""A score sheet: its thirteen boxes, what a hand scores in each, and the two bonuses."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache
from itertools import takewhile

from msgspec.structs import replace

from bot.games.dice import Faces
from bot.games.state import Value, put

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = (
    "three_of_a_kind",
    "four_of_a_kind",
    "full_house",
    "small_straight",
    "large_straight",
    "yacht",
    "chance",
)
BOXES = (*UPPER, *LOWER)
FIXED = {"full_house": 25, "small_straight": 30, "large_straight": 40, "yacht": 50}
BONUS, BONUS_FROM, JOKER_BONUS = 35, 63, 100


@cache
def points_by_box(hand: Faces) -> Mapping[str, int]:
    """What a sorted hand scores in each box."""
    groups, run = sorted(Counter(hand).values(), reverse=True), len(longest_run(hand))
    fits = {
        "three_of_a_kind": groups[0] >= 3,
        "four_of_a_kind": groups[0] >= 4,
        "full_house": groups == [3, 2],
        "small_straight": run >= 4,
        "large_straight": run == 5,
        "yacht": groups == [5],
        "chance": True,
    }
    upper = {box: face * hand.count(face) for face, box in enumerate(UPPER, 1)}
    return upper | {box: FIXED.get(box, sum(hand)) if fits[box] else 0 for box in LOWER}


def longest_run(hand: Faces) -> Faces:
    """Of two alike in length, the lower."""
    runs = (tuple(takewhile(hand.__contains__, range(low, 7))) for low in range(1, 7))
    return max(runs, key=len)


def is_joker(hand: Faces, open_boxes: Collection[str]) -> bool:
    return len(set(hand)) == 1 and "yacht" not in open_boxes


def choices(hand: Faces, open_boxes: Collection[str]) -> dict[str, int]:
    """The boxes that the hand may go in, in the sheet's order, and what it scores in each."""
    if is_joker(hand, open_boxes):
        if (own := UPPER[hand[0] - 1]) in open_boxes:
            return {own: sum(hand)}
        if lower := {box: FIXED.get(box, sum(hand)) for box in LOWER if box in open_boxes}:
            return lower
    return {box: points for box, points in points_by_box(tuple(sorted(hand))).items() if box in open_boxes}


class Sheet(Value, frozen=True):
    boxes: tuple[int | None, ...] = (None,) * len(BOXES)
    jokers: int = 0  # Those that earned their bonus.

    def points(self, box: str) -> int | None:
        return self.boxes[BOXES.index(box)]

    @property
    def open_boxes(self) -> tuple[str, ...]:
        return tuple([box for box, points in zip(BOXES, self.boxes, strict=True) if points is None])

    @property
    def upper(self) -> int:
        return sum(filter(None, self.boxes[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_FROM else 0

    @property
    def rewards_jokers(self) -> bool:
        return bool(self.points("yacht"))

    @property
    def total(self) -> int:
        return sum(filter(None, self.boxes)) + self.bonus + JOKER_BONUS * self.jokers

    def filled(self, box: str, hand: Faces) -> "Sheet":
        """The box must be one of the hand's choices."""
        open_boxes = self.open_boxes
        return replace(
            self,
            boxes=put(self.boxes, BOXES.index(box), choices(hand, open_boxes)[box]),
            jokers=self.jokers + (self.rewards_jokers and is_joker(hand, open_boxes)),
        )
