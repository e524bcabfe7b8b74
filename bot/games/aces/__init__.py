"""Aces, fitted to the game contract."""

from bot.errors import Refusal
from bot.games.aces import board, rulebook, rules
from bot.games.aces.rules import AcesState, Options
from bot.games.contract import Game, Measure, Seats, Variant
from bot.games.dice import Cup
from bot.text import later, say

__all__ = ["Aces"]


class Aces(Game[Options, AcesState]):
    key = "aces"
    title = later("Aces")
    pitch = later("Ones leave, twos go left, fives go right")
    max_seats = 8
    default_clock = 30
    seconds_a_turn = 6
    shortcut = later("fewer `lives`")
    variants = (Variant("knockout", later("Aces knockout, with lives"), {"mode": "evening"}),)
    has_choices = False
    best_face = rules.ACE
    options_type = Options
    state_type = AcesState

    complete_options = staticmethod(rules.complete_options)
    mean_turns = staticmethod(rules.mean_turns)
    start = staticmethod(rules.start)
    up_next = staticmethod(rules.up_next)
    time_out = staticmethod(rules.play_turn)
    latecomer_terms = staticmethod(rulebook.latecomer_terms)
    describe = staticmethod(rulebook.describe)
    advice = staticmethod(rulebook.advice)
    further_rules = staticmethod(rulebook.further_rules)
    rulebook = staticmethod(rulebook.rulebook)
    result = staticmethod(board.result)
    recall = staticmethod(board.recall)
    board = staticmethod(board.board)

    def measure(self, options: Options) -> Measure:
        return "lives" if options.mode == "evening" else "round_wins"

    def moves(self, state: AcesState) -> tuple[str, ...]:
        return ("roll",)

    def play(self, state: AcesState, move: str, cup: Cup) -> AcesState:
        if move not in self.moves(state):
            raise Refusal(say("In Aces the only move is {Roll}."))
        return rules.play_turn(state, cup)

    def remove_seat(self, state: AcesState, seat: int, cup: Cup) -> AcesState:
        return rules.remove_seat(state, seat)

    def after_round(self, state: AcesState, entering: Seats, cup: Cup) -> AcesState:
        return rules.after_round(state, entering)
