"""Words that Poker Dice's board and results share."""

from bot.games import hands
from bot.games.dice import Faces
from bot.games.page import Look
from bot.games.poker_dice.rules import PokerState
from bot.games.showdown import Showdown
from bot.text import number, say

THROWS = 6**5
IN_ONE_THROW = {"five of a kind": 6, "four of a kind": 150, "straight": 240, "full house": 300}
FIVE_IN_THREE_THROWS = 2_783_176 / 6**10  # When every hold is for it.


def title(state: PokerState) -> str:
    return say("Poker Dice · round {round} of {rounds}", round=state.round, rounds=state.options.rounds)


def showdown(state: PokerState, look: Look) -> Showdown:
    return Showdown(look, state.options.faces, state.options.ranking)


def moment(hand: Faces, in_one_throw: bool) -> str:
    """A rare hand, with its odds."""
    kind = hands.kind_of(hand)
    if in_one_throw and kind in IN_ONE_THROW:
        odds = number(THROWS / IN_ONE_THROW[kind])
        return say("🎉 **In one throw!** 1 in {odds}", odds=odds)
    if kind == "five of a kind":
        return say("🎉 **All five!** 1 turn in {odds}, at best", odds=number(1 / FIVE_IN_THREE_THROWS))
    return ""
