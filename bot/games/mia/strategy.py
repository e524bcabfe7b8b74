"""How a computer plays Mia: it weighs the odds of a lie against its own, and mixes its play by chance."""

from math import exp

from bot.games.bluffing.rounds import weighted
from bot.games.bluffing.wording import dice_of
from bot.games.dice import Chance
from bot.games.mia.rules import MiaState, claim_move
from bot.games.mia.values import MIA, RANK, above, is_below, value_of, ways, ways_to_beat

FREE_LIES = 0.04  # How often a player is taken to claim more than a throw that would have done.
LIE_DECAY = 0.6  # Each step above the smallest lie is taken to be this much rarer.
PASSED_TRUTHS = 0.15  # A pass is true only if the claim before it was too modest.
SURVIVES_TRUTH, SURVIVES_LIE = 0.85, 0.3  # Roughly, after making such a claim.
WAVERING = 0.05  # Odds this close to even are decided by chance.
OWN_LIES = (3, 4, 4, 3, 2, 1)  # Weights for the values above the standing claim.
BOLD_OPENINGS = 0.1  # How often a poor first throw is talked up.
POOR = 51


def choose(state: MiaState, chance: Chance) -> str:
    """From the state as the seat on turn sees it."""
    if state.must_claim:
        return claim_move(_claim(state, chance))
    if state.claimed is None:
        return "roll"
    lie = _chance_of_lie(state)
    if state.claimed == MIA:
        # Giving up costs a life for sure. Doubting costs none or two, and a last life only once.
        return "doubt" if lie > 0.5 or state.scores[state.turn].lives == 1 or chance() < lie else "give_up"
    beats = ways_to_beat(state.claimed) / 36
    edge = lie - (beats * SURVIVES_TRUTH + (1 - beats) * SURVIVES_LIE * min(3 * beats, 1))
    return "doubt" if chance() < 1 / (1 + exp(-edge / WAVERING)) else "roll"


def _claim(state: MiaState, chance: Chance) -> int:
    truth, allowed = value_of(dice_of(state, state.turn)), above(state.claimed)
    if state.claimed is None and is_below(truth, POOR) and chance() < BOLD_OPENINGS:
        allowed = above(POOR)
    if truth in allowed:
        return truth
    lies = allowed[: len(OWN_LIES)]
    return weighted(lies, [weight * ways(lie) for lie, weight in zip(lies, OWN_LIES, strict=False)], chance)


def _chance_of_lie(state: MiaState) -> float:
    claim = state.claims[-1]
    if own := dice_of(state, state.turn):  # They have been passed all the way round.
        return float(is_below(value_of(own), claim.value))
    if claim.passed:
        return 1 - PASSED_TRUTHS
    before = state.claims[-2].value if state.claims[1:] else None
    open_to_them = above(before)
    share = LIE_DECAY ** open_to_them.index(claim.value) / sum(
        LIE_DECAY**step for step in range(len(open_to_them))
    )
    forced = (36 - ways_to_beat(before)) * (0.7 * share + 0.3 / len(open_to_them))
    free = FREE_LIES * sum(ways(value) for value in open_to_them if RANK[value] < RANK[claim.value]) / 4
    return (forced + free) / (forced + free + ways(claim.value))
