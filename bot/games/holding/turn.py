"""A turn of up to three throws. Dice keep their places, A to E, and holds carry over."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from msgspec.structs import replace

from bot.games.dice import Cup, Faces, Throw
from bot.games.hands import HAND_SIZE
from bot.games.state import State, without

MAX_THROWS = 3
LETTERS = "ABCDE"
HOLDS = {f"hold{letter}": position for position, letter in enumerate(LETTERS)}
RELEASES = {f"release{letter}": position for position, letter in enumerate(LETTERS)}
ADJUSTMENTS = frozenset(HOLDS | RELEASES)
REACTIONS = dict(zip("🇦🇧🇨🇩🇪", zip(HOLDS, RELEASES, strict=True), strict=True))

Positions = tuple[int, ...]


def keep_move(positions: Positions) -> str:
    """Holds exactly these dice and throws the rest, in one press."""
    return "keep:" + "".join(LETTERS[position] for position in positions)


KEEPS = {keep_move(kept): kept for size in range(HAND_SIZE) for kept in combinations(range(HAND_SIZE), size)}


class HoldingState(State, frozen=True, kw_only=True):
    dice: Faces = ()  # Those of the seat on turn; none before its first throw.
    held: Positions = ()  # In order.
    throws: int = 0

    @property
    def throws_left(self) -> int:
        return MAX_THROWS - self.throws


Holding = TypeVar("Holding", bound=HoldingState)


def adjust(state: Holding, move: str) -> Holding:
    """Hold or release one die."""
    if move in HOLDS:
        return replace(state, held=tuple(sorted({*state.held, HOLDS[move]})))
    return replace(state, held=without(state.held, RELEASES[move]))


def throw(state: Holding, cup: Cup) -> Holding:
    """Throw the dice that are not held into the positions that they left."""
    kept = faces_at(state, state.held)
    fresh = iter(cup.throw(HAND_SIZE - len(kept), state.round, state.turn, kept=kept).dice)
    dice = tuple(state.dice[at] if at in state.held else next(fresh) for at in range(HAND_SIZE))
    return replace(state, dice=dice, throws=state.throws + 1)


def cleared(state: Holding) -> Holding:
    """Ready for the next turn."""
    return replace(state, dice=(), held=(), throws=0)


def faces_at(state: HoldingState, positions: Positions) -> Faces:
    return tuple(state.dice[position] for position in positions)


def largest_group(state: HoldingState) -> Positions:
    """Of two alike in size, the higher."""
    face = max(state.dice, key=lambda face: (state.dice.count(face), face))
    return tuple(position for position, each in enumerate(state.dice) if each == face)


def longest_run(state: HoldingState) -> Positions:
    """One die of each face that the nearest straight needs."""
    faces = max(({*state.dice} - {1}, {*state.dice} - {6}), key=len)
    return positions_of(state, tuple(faces))


def positions_of(state: HoldingState, faces: Faces) -> Positions:
    """Where these faces lie, preferring dice that are held already."""
    wanted, found = Counter(faces), []
    for position in sorted(range(HAND_SIZE), key=lambda position: position not in state.held):
        if wanted[state.dice[position]]:
            wanted[state.dice[position]] -= 1
            found.append(position)
    return tuple(sorted(found))


def adjustments_before(state: HoldingState, throws: Sequence[Throw]) -> tuple[str, ...]:
    """Of equal faces a record does not say which was held, but the order of those kept next can tell."""
    ways = _ways_to_keep(state, throws[0].kept)
    if not ways:
        return ()
    held = next((way for way in ways if _allows(replace(state, held=way), throws)), ways[0])
    return (
        *(move for move, at in HOLDS.items() if at in held and at not in state.held),
        *(move for move, at in RELEASES.items() if at in state.held and at not in held),
    )


def _ways_to_keep(state: HoldingState, kept: Faces) -> list[Positions]:
    return [way for way in combinations(range(len(state.dice)), len(kept)) if faces_at(state, way) == kept]


def _allows(state: HoldingState, throws: Sequence[Throw]) -> bool:
    """Whether the first throw, with these holds, leaves dice from which the last can keep what it does."""
    if len(state.held) + len(throws[0].dice) != HAND_SIZE:
        return False
    return bool(_ways_to_keep(throw(state, Cup(iter(throws[0].dice))), throws[-1].kept))
