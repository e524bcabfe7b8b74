"""Poker Dice, fitted to the game contract."""

from bot.games.contract import Variant
from bot.games.holding.game import HoldingGame
from bot.games.poker_dice import board, results, rulebook, rules, strategy
from bot.games.poker_dice.options import CHICAGO_ROUNDS, Options, complete_options
from bot.games.poker_dice.rules import PokerState
from bot.games.poker_dice.solo import SoloPokerDice
from bot.text import later


class PokerDice(HoldingGame[Options, PokerState]):
    key = "pokerdice"
    title = later("Poker Dice")
    pitch = later("Three throws to make the best hand")
    max_seats = 12
    seconds_a_turn = 19
    shortcut = later("fewer `rounds`")
    variants = (
        Variant("points", later("Poker Dice for points"), {"mode": "points"}),
        Variant("chicago", later("Poker Dice: Chicago"), {"mode": "chicago"}),
    )
    fittings = ({"ties": "rolloff"}, {"ties": "rolloff", "rounds": 6}, {"ties": "rolloff", "rounds": 5})
    solo = SoloPokerDice()
    options_type = Options
    state_type = PokerState

    complete_options = staticmethod(complete_options)
    measure = staticmethod(rules.measure)
    start = staticmethod(rules.start)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    move_on_the_clock = staticmethod(rules.move_on_the_clock)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    computers_move = staticmethod(strategy.best_move)
    hint = staticmethod(strategy.hint)
    latecomer_terms = staticmethod(rulebook.latecomer_terms)
    describe = staticmethod(rulebook.describe)
    advice = staticmethod(rulebook.advice)
    rulebook = staticmethod(rulebook.rulebook)
    decider = staticmethod(results.decider)
    result = staticmethod(results.result)
    recall = staticmethod(results.recall)
    board = staticmethod(board.board)

    def up_next(self, state: PokerState) -> int | None:
        return next(iter(state.waiting), None)

    def is_often_shared(self, options: Options, seats: int) -> bool:
        if options.ties == "rolloff":
            return False
        if options.mode == "wins":
            return options.rounds > 1 and (seats > 3 or options.rounds != 3)
        return options.rounds < (CHICAGO_ROUNDS if options.mode == "chicago" else 3)

    def usual_turns(self, options: Options, seats: int) -> float:
        return options.rounds * seats
