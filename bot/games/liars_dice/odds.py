"""The chance that a bid is true, as one seat can reckon it."""

from functools import lru_cache
from math import comb

from bot.games.dice import Faces
from bot.games.liars_dice.rules import Bid, LiarsState, Options, legal_bids


def chance_a_die(options: Options) -> float:
    return 2 / 6 if options.ones == "wild" else 1 / 6


@lru_cache(maxsize=1024)
def spread(dice: int, chance: float) -> tuple[float, ...]:
    """For each count, the chance that exactly so many of the dice fit."""
    return tuple(comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits) for hits in range(dice + 1))


def chance_of(state: LiarsState, own: Faces, bid: Bid) -> float:
    """Exact, with every other die taken as it falls."""
    needed = bid.dice - state.options.count(own, bid.face)
    return 1.0 if needed <= 0 else sum(spread(state.total - len(own), chance_a_die(state.options))[needed:])


def likeliest_raise(state: LiarsState, own: Faces) -> Bid | None:
    """Among equals, the face of which the seat has most."""

    def merit(bid: Bid) -> tuple[float, int]:
        return chance_of(state, own, bid), state.options.count(own, bid.face)

    lowest_of_each_face = legal_bids(state)[: len(state.options.faces)]
    return max(lowest_of_each_face, key=merit, default=None)
