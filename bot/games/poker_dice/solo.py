"""Poker Dice alone, as a run of a race."""

from typing import Any

from bot.errors import Refusal
from bot.games import hands
from bot.games.holding import controls
from bot.games.page import Look, Page, dotted, lines, points_count
from bot.games.poker_dice import board, rulebook, wording
from bot.games.poker_dice.options import Options, complete_options
from bot.games.poker_dice.rules import PokerState
from bot.games.solo import Solo
from bot.text import later, say

RACE_ROUNDS = 5
FEATS = ("five of a kind", "four of a kind", "straight", "full house")


class SoloPokerDice(Solo[Options, PokerState]):
    title = later("Poker Dice race")
    options_type = Options

    rulebook = staticmethod(rulebook.for_a_run)

    def complete_options(self, given: dict[str, Any]) -> Options:
        if given.get("mode") == "wins":
            raise Refusal(
                say(
                    "In a race nobody's rounds meet, so none can be won. "
                    "Leave out `mode: wins`, or use `points` or `chicago`."
                )
            )
        if given.get("ties") == "rolloff":
            raise Refusal(
                say("In a race everyone throws alone, so equals share the win. Leave out `ties: rolloff`.")
            )
        usual = {} if given.get("mode") == "chicago" else {"mode": "points", "rounds": RACE_ROUNDS}
        return complete_options({"hints": False} | usual | given)

    def rounds(self, options: Options) -> int:
        return options.rounds

    def minutes(self, options: Options) -> int:
        return options.rounds + 1

    def turn(self, state: PokerState, look: Look) -> Page:
        throw = ""
        if state.dice:
            progress = dotted(controls.throw_words(state), controls.held_words(state))
            throw = lines(board.open_hand(state, look), f"-# {progress}", controls.advice(state, look))
        return Page((lines(board.aim(state), throw),), board.rows(state, look))

    def last_turn(self, settled: PokerState, look: Look) -> str:
        dice, showdown = settled.hands[0].dice, wording.showdown(settled, look)
        worth = points_count(settled.options.points_for(dice, settled.round))
        counts = settled.options.counts(dice, settled.round)
        return lines(
            f"{showdown.dice(dice)}\u2002{worth if counts else say('not the target')}",
            f"-# {showdown.name(dice)}",
            wording.moment(dice, bool(settled.in_one_throw)),
        )

    def is_feat(self, settled: PokerState) -> bool:
        dice = settled.hands[0].dice
        return hands.kind_of(dice) in FEATS and settled.options.points_for(dice, settled.round) > 0

    def shout(self, settled: PokerState, look: Look) -> str:
        dice = settled.hands[0].dice
        return dotted(
            hands.kind_name(hands.kind_of(dice)), f"+{settled.options.points_for(dice, settled.round)}"
        )
