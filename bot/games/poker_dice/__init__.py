"""Poker Dice, fitted to the game contract."""

from bot.games.contract import Game, Variant
from bot.games.holding import turn
from bot.games.poker_dice import board, results, rulebook, rules, strategy
from bot.games.poker_dice.options import Options, complete_options
from bot.games.poker_dice.rules import PokerState
from bot.text import later

__all__ = ["PokerDice"]


class PokerDice(Game[Options, PokerState]):
    key = "pokerdice"
    title = later("Poker Dice")
    pitch = later("Three throws to make the best hand")
    max_seats = 12
    default_clock = 60
    seconds_a_turn = 25
    shortcut = later("fewer `rounds`")
    variants = (
        Variant("points", later("Poker Dice for points"), {"mode": "points"}),
        Variant("chicago", later("Poker Dice: Chicago"), {"mode": "chicago"}),
    )
    adjustments = turn.ADJUSTMENTS
    reactions = turn.REACTIONS
    options_type = Options
    state_type = PokerState

    complete_options = staticmethod(complete_options)
    measure = staticmethod(rules.measure)
    start = staticmethod(rules.start)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    adjustments_before = staticmethod(turn.adjustments_before)
    time_out = staticmethod(rules.time_out)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    computer_turn = staticmethod(strategy.computer_turn)
    hint = staticmethod(strategy.hint)
    latecomer_terms = staticmethod(rulebook.latecomer_terms)
    describe = staticmethod(rulebook.describe)
    advice = staticmethod(rulebook.advice)
    further_rules = staticmethod(rulebook.further_rules)
    rulebook = staticmethod(rulebook.rulebook)
    hint_page = staticmethod(strategy.hint_page)
    decider = staticmethod(results.decider)
    result = staticmethod(results.result)
    recall = staticmethod(results.recall)
    board = staticmethod(board.board)

    def up_next(self, state: PokerState) -> int | None:
        return next(iter(state.waiting), None)

    def mean_turns(self, options: Options, seats: int) -> float:
        return options.rounds * seats
