"""Opening a match of bluffs, passing the turn, and settling a round."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

from msgspec.structs import replace

from bot.games import knockout
from bot.games.dice import Chance, Cup
from bot.games.state import StateT, left_of, put

Item = TypeVar("Item")


def opener(seats: int, cup: Cup) -> int:
    """The highest die opens."""
    return cup.throw_off(range(seats), 1, 1, "starter", max)[0]


def mean_rounds(seats: int, lives: int) -> float:
    """Every life goes, but for about half of the winner's."""
    return seats * lives - (lives + 1) / 2


def pass_turn(state: StateT) -> StateT:
    return replace(state, turn=left_of(state.turn, state.playing), turns_played=state.turns_played + 1)


def settle(state: StateT, loser: int, bluffers: Iterable[int], lives: int = 1) -> StateT:
    """Bluffs that got through are counted only now, as the count would give hidden dice away."""
    scores = state.scores
    for seat in bluffers:
        scores = put(scores, seat, replace(scores[seat], bluffs=scores[seat].bluffs + 1))
    return knockout.lose_round(
        replace(state, scores=scores, turns_played=state.turns_played + 1), loser, lives
    )


def weighted(items: Sequence[Item], weights: Sequence[float], chance: Chance) -> Item:
    """A computer's pick, by its own random stream."""
    point = chance() * sum(weights)
    return next(
        (item for item, total in zip(items, accumulate(weights), strict=True) if point < total), items[-1]
    )
