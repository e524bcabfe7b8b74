"""How a computer plays Liar's Dice: it reads faces from others' bids, and sometimes bids on dice it lacks."""

from collections import Counter
from itertools import accumulate

from bot.games.bluffing.rounds import weighted
from bot.games.bluffing.wording import dice_of
from bot.games.dice import Chance, Faces
from bot.games.liars_dice.odds import chance_a_die, spread
from bot.games.liars_dice.rules import Bid, LiarsState, legal_bids

# By how much the odds that a die fits a face change if its owner has bid that face, or only others.
# A bid says more about each die of a small hand.
BID_IT, BID_OTHERS = {1: 10, 2: 5, 3: 3.5, 4: 2.5, 5: 2.5}, 0.7
NERVE = 0.15  # A false bid is not always doubted, so raising is worth this much more than its chance.
SAFE = 0.85  # A bid this likely is worth a jump.
BLUFFS = 0.2  # How often it bids a face whatever its own dice show.


def choose(state: LiarsState, chance: Chance) -> str:
    """From the state as the seat on turn sees it."""
    own = dice_of(state, state.turn)
    at_least = {face: _at_least(state, own, face) for face in state.options.faces}

    def truth(bid: Bid) -> float:
        return at_least[bid.face][bid.dice]

    bids = legal_bids(state)
    lowest = bids[: len(at_least)]
    best = max(lowest, key=truth, default=None)
    if best is None or (
        state.standing and 1 - truth(state.standing) > truth(best) + NERVE * (truth(best) > 0)
    ):
        return "doubt"
    # With many dice the lowest bids are all but certain, and creeping up through them would bore everyone.
    safe = [bid for bid in bids if truth(bid) >= SAFE]
    if chance() < BLUFFS:
        near = bids[len(safe) :][: len(at_least)] or lowest
        return weighted(near, [truth(bid) ** 2 for bid in near], chance).move
    return (safe[-1] if safe else best).move


def _at_least(state: LiarsState, own: Faces, face: int) -> list[float]:
    """For each count up to all the dice, the chance that the table has at least so many."""
    bidders = {seat for seat, _ in state.bids}
    backers = {seat for seat, bid in state.bids if bid.face == face}
    unseen: Counter[float] = Counter()
    for seat in state.playing:
        if seat != state.turn:
            dice = state.scores[seat].lives
            unseen[BID_IT[dice] if seat in backers else BID_OTHERS if seat in bidders else 1] += dice
    fair, exactly = chance_a_die(state.options), [0.0] * state.options.count(own, face) + [1.0]
    for odds, dice in unseen.items():
        exactly = _added(exactly, spread(dice, fair * odds / (fair * odds + 1 - fair)))
    return [*reversed([*accumulate(reversed(exactly))]), *[0.0] * len(own)]


def _added(one: list[float], other: tuple[float, ...]) -> list[float]:
    """The spread of the sum of two counts."""
    sums = [0.0] * (len(one) + len(other) - 1)
    for first, chance in enumerate(one):
        for second, other_chance in enumerate(other):
            sums[first + second] += chance * other_chance
    return sums
