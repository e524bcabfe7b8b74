"""Poker Dice solved the slow way, in exact fractions, sharing no code with the game or its solver."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import lcm
from operator import mul

SHAPES = {
    "standard": ["11111", "2111", "221", "311", "straight", "32", "41", "5"],
    "straight-high": ["11111", "2111", "221", "311", "32", "straight", "41", "5"],
}


@cache
def rank(hand, ranking):
    """The place of the hand's kind, weakest first, and then its dice in the order that they compare."""
    shape = "".join(sorted((str(hand.count(face)) for face in set(hand)), reverse=True))
    place = SHAPES[ranking].index("straight" if hand in ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6)) else shape)
    return place, sorted(hand, key=lambda face: (-hand.count(face), -face))


@cache
def landings(keep):
    """In how many of 7,776 ways each hand follows from throwing the dice that are not kept."""
    throws = product(range(1, 7), repeat=5 - len(keep))
    counts = Counter(tuple(sorted(keep + throw)) for throw in throws)
    return [(hand, count * 6 ** len(keep)) for hand, count in counts.items()]


HANDS = [hand for hand, _ in landings(())]
# Of equally good keeps the first is taken: the one of more dice, and then of higher faces.
KEEPS_OF = {
    hand: [keep for size in range(5, -1, -1) for keep in sorted(set(combinations(hand, size)), reverse=True)]
    for hand in HANDS
}
KEEPS = set().union(*KEEPS_OF.values())


@cache
def _every_throw():
    """Each keep, the numbers of the hands that it can land on, and the ways to each."""
    number = {hand: index for index, hand in enumerate(HANDS)}
    return [
        (keep, [number[hand] for hand, _ in landings(keep)], [ways for _, ways in landings(keep)])
        for keep in KEEPS
    ]


def _throw(values):
    value_of = [values[hand] for hand in HANDS].__getitem__
    return {keep: sum(map(mul, ways, map(value_of, hands))) for keep, hands, ways in _every_throw()}


class Turn:
    """Every keep of every hand tried. Sums are whole numbers over one denominator, which is much quicker."""

    def __init__(self, worth):
        worths = {hand: Fraction(worth(hand)) for hand in HANDS}
        self._unit = lcm(*(each.denominator for each in worths.values()))
        values = {hand: int(each * self._unit) for hand, each in worths.items()}
        self._of_keeps = {}
        for throws_left in (1, 2):
            self._of_keeps[throws_left] = of_keeps = _throw(values)
            values = {hand: max(map(of_keeps.get, KEEPS_OF[hand])) for hand in HANDS}

    def value(self, keep, throws_left):
        return Fraction(self._of_keeps[throws_left][keep], self._unit * 7776**throws_left)

    def best_value(self, hand, throws_left):
        return self.value(self.best_keep(hand, throws_left), throws_left)

    def best_keep(self, hand, throws_left):
        return max(KEEPS_OF[hand], key=self._of_keeps[throws_left].get)

    def final_hands(self):
        """The chance of each hand that the turn can end on."""
        ways = dict(landings(()))
        for throws_left in (2, 1):
            kept = Counter()
            for hand, so_far in ways.items():
                kept[self.best_keep(hand, throws_left)] += so_far
            ways = Counter()
            for keep, so_far in kept.items():
                for landed, more in landings(keep):
                    ways[landed] += so_far * more
        return {hand: Fraction(count, 7776**3) for hand, count in ways.items()}


@cache
def playing_to_win(ranking, to_beat, rivals):
    def chance(hand):
        if to_beat and rank(hand, ranking) < rank(to_beat, ranking):
            return 0
        return unbeaten(ranking, hand, rivals)

    return Turn(chance)


@cache
def unbeaten(ranking, leader, rivals):
    """The chance that the leading hand still leads, or shares the lead, after the rivals' turns."""
    if not rivals:
        return 1
    ends = playing_to_win(ranking, leader, rivals - 1).final_hands()
    no_better = sum(chance for hand, chance in ends.items() if rank(hand, ranking) <= rank(leader, ranking))
    return no_better * unbeaten(ranking, leader, rivals - 1)
