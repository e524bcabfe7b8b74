"""Hands of five dice: their kinds, their order and their names."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from typing import Literal

from bot.games.dice import Faces
from bot.games.page import FaceStyle
from bot.text import later, say

Ranking = Literal["standard", "straight-high"]
HAND_SIZE = 5

_BELOW = ("high die", "one pair", "two pair", "three of a kind")
_ABOVE = ("four of a kind", "five of a kind")
KINDS: dict[Ranking, tuple[str, ...]] = {
    "standard": (*_BELOW, "straight", "full house", *_ABOVE),
    "straight-high": (*_BELOW, "full house", "straight", *_ABOVE),
}
"""Weakest first; a kind's index is its place. These are keys: `kind_name` gives the words."""

_KIND_BY_GROUP_SIZES: dict[tuple[int, ...], str] = {
    (5,): "five of a kind",
    (4, 1): "four of a kind",
    (3, 2): "full house",
    (3, 1, 1): "three of a kind",
    (2, 2, 1): "two pair",
    (2, 1, 1, 1): "one pair",
}
_KIND_NAMES = {
    "high die": later("high die"),
    "one pair": later("one pair"),
    "two pair": later("two pair"),
    "three of a kind": later("three of a kind"),
    "straight": later("straight"),
    "full house": later("full house"),
    "four of a kind": later("four of a kind"),
    "five of a kind": later("five of a kind"),
}
_HAND_NAMES = {
    "five of a kind": later("five {faces}"),
    "four of a kind": later("four {faces}"),
    "three of a kind": later("three {faces}"),
    "straight": later("straight to {face}"),
    "one pair": later("pair of {faces}"),
    "high die": later("{face} high"),
}
_ONE_FACE = {
    "pips": (later("one"), later("two"), later("three"), later("four"), later("five"), later("six")),
    "cards": (later("nine"), later("ten"), later("jack"), later("queen"), later("king"), later("ace")),
}
_MANY_FACES = {
    "pips": (later("ones"), later("twos"), later("threes"), later("fours"), later("fives"), later("sixes")),
    "cards": (later("nines"), later("tens"), later("jacks"), later("queens"), later("kings"), later("aces")),
}


@cache
def _read(ordered: Faces) -> tuple[str, Faces]:
    """A sorted hand's kind, and its faces by group: larger group first, then higher face."""
    groups = sorted(((size, face) for face, size in Counter(ordered).items()), reverse=True)
    unmatched = "straight" if ordered[-1] - ordered[0] == HAND_SIZE - 1 else "high die"
    kind = _KIND_BY_GROUP_SIZES.get(tuple(size for size, _ in groups), unmatched)
    return kind, tuple(face for _, face in groups)


def kind_of(hand: Faces) -> str:
    return _read(tuple(sorted(hand)))[0]


def strength(hand: Faces, ranking: Ranking = "standard") -> tuple[int, Faces]:
    """A key by which hands compare; only identical hands tie."""
    kind, faces = _read(tuple(sorted(hand)))
    return KINDS[ranking].index(kind), faces


WEAKEST_FIRST = tuple(sorted(combinations_with_replacement(range(1, 7), HAND_SIZE), key=strength))
"""The 252 distinct hands in the standard ranking. Stored best hands are indexes into it."""
_INDEX = {hand: index for index, hand in enumerate(WEAKEST_FIRST)}


def index_of(hand: Faces) -> int:
    return _INDEX[tuple(sorted(hand))]


STRAIGHTS = tuple(index for index, hand in enumerate(WEAKEST_FIRST) if kind_of(hand) == "straight")
_ABOVE_FULL_HOUSES = index_of((1, 1, 1, 1, 2))
BY_RANK = (
    *WEAKEST_FIRST[:_ABOVE_FULL_HOUSES],
    *(WEAKEST_FIRST[index] for index in STRAIGHTS),
    *WEAKEST_FIRST[_ABOVE_FULL_HOUSES:],
)
"""One order for the hands of all matches, which contradicts neither ranking.

Straights come twice: below the full houses and, if they were thrown under `straight-high`, above them.
"""


def rank(index: int, ranking: Ranking = "standard") -> int:
    """Where a stored hand stands in `BY_RANK`, given the ranking of its match."""
    if ranking == "straight-high" and index in STRAIGHTS:
        return _ABOVE_FULL_HOUSES + STRAIGHTS.index(index)
    return index if index < _ABOVE_FULL_HOUSES else index + len(STRAIGHTS)


def ranking_in(options: object) -> Ranking:
    """A game that offers a choice of rankings calls that option `ranking`."""
    return getattr(options, "ranking", "standard")


def new_best(best: int | None, hand: Faces, ranking: Ranking = "standard") -> int:
    """A seat's best hand of the match, once it has finished a turn with this one."""
    return max(best or 0, index_of(hand), key=lambda index: rank(index, ranking))


def kind_name(kind: str) -> str:
    return say(_KIND_NAMES[kind])


def in_order(hand: Faces) -> Faces:
    """The dice as they compare: larger group first, then higher face."""
    return tuple(face for face in _read(tuple(sorted(hand)))[1] for _ in range(hand.count(face)))


def deciding_faces(better: Faces, worse: Faces) -> tuple[int, int] | None:
    """The first dice in which two hands of one kind differ."""
    if kind_of(better) != kind_of(worse):
        return None
    pairs = zip(in_order(better), in_order(worse), strict=True)
    return next((pair for pair in pairs if pair[0] != pair[1]), None)


def full_name(hand: Faces, style: FaceStyle = "pips") -> str:
    """With both groups of a hand that has two."""
    kind, faces = _read(tuple(sorted(hand)))
    if kind not in ("two pair", "full house"):
        return name_of(hand, style)
    first, second = (say(_MANY_FACES[style][face - 1]) for face in faces[:2])
    if kind == "two pair":
        return say("two pair, {high} and {low}", high=first, low=second)
    return say("full house, {three} and {two}", three=first, two=second)


def name_of(hand: Faces, style: FaceStyle = "pips") -> str:
    """A hand as players call it, such as "three fours" or "five aces"."""
    kind, (top, *_) = _read(tuple(sorted(hand)))
    if kind not in _HAND_NAMES:
        return kind_name(kind)
    return say(_HAND_NAMES[kind], face=say(_ONE_FACE[style][top - 1]), faces=say(_MANY_FACES[style][top - 1]))
