"""Poker Dice, fitted to the game contract."""

from collections.abc import Mapping
from typing import ClassVar

from bot.games.contract import Game
from bot.games.poker_dice import board, rulebook, rules, strategy
from bot.games.poker_dice.options import Options, complete_options
from bot.games.poker_dice.rules import HOLDS, RELEASES, PokerState


class PokerDice(Game[Options, PokerState]):
    key = "pokerdice"
    title = "Poker Dice"
    pitch = "Three throws to make the best hand"
    max_seats = 12
    default_clock = 60
    seconds_a_turn = 25
    shortcut = "fewer `rounds`"
    adjustments = frozenset(HOLDS | RELEASES)
    reactions: ClassVar[Mapping[str, tuple[str, str]]] = {
        emoji: (hold, release) for emoji, hold, release in zip("🇦🇧🇨🇩🇪", HOLDS, RELEASES, strict=True)
    }
    options_type = Options
    state_type = PokerState

    complete_options = staticmethod(complete_options)
    measure = staticmethod(rules.measure)
    start = staticmethod(rules.start)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    time_out = staticmethod(rules.time_out)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    computer_turn = staticmethod(strategy.computer_turn)
    hint = staticmethod(strategy.hint)
    latecomer_terms = staticmethod(rulebook.latecomer_terms)
    describe = staticmethod(rulebook.describe)
    rulebook = staticmethod(rulebook.rulebook)
    decider = staticmethod(board.decider)
    result = staticmethod(board.result)
    board = staticmethod(board.board)

    def up_next(self, state: PokerState) -> int | None:
        return next(iter(state.waiting), None)

    def mean_turns(self, options: Options, seats: int) -> float:
        return options.rounds * seats
