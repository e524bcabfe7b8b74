"""Liar's Dice, fitted to the game contract."""

from functools import partial
from types import MappingProxyType

from bot.games.bluffing.wording import PEEK, PEEK_LABEL
from bot.games.contract import Game, Measure
from bot.games.dice import Cup
from bot.games.liars_dice import board, reveal, rulebook, rules, strategy, views
from bot.games.liars_dice.rules import LiarsState, Options
from bot.games.liars_dice.wording import TITLE
from bot.games.page import dice_count
from bot.text import later

__all__ = ["LiarsDice"]


class LiarsDice(Game[Options, LiarsState]):
    key = "liarsdice"
    title = TITLE
    pitch = later("Bid on everyone's hidden dice, or doubt")
    max_seats = 12
    default_clock = 45
    seconds_a_turn = 12
    shortcut = later("fewer `dice`")
    lives_chart = later("Dice left after each round")
    recorded = frozenset({"bid", "doubt"})
    thinks = False
    options_type = Options
    state_type = LiarsState

    mean_turns = staticmethod(rules.mean_turns)
    start = staticmethod(rules.start)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    latecomer_terms = staticmethod(rulebook.latecomer_terms)
    describe = staticmethod(rulebook.describe)
    rulebook = staticmethod(rulebook.rulebook)
    result = staticmethod(reveal.result)
    recall = staticmethod(reveal.recall)
    called_off = staticmethod(reveal.called_off)
    hint_page = staticmethod(views.hint_page)
    opens = staticmethod(views.opens)
    view = staticmethod(views.view)
    views = MappingProxyType({PEEK: PEEK_LABEL})
    board = staticmethod(board.board)
    lives = staticmethod(dice_count)

    def measure(self, options: Options) -> Measure:
        return "lives"

    def time_out(self, state: LiarsState, cup: Cup) -> LiarsState:
        return self.finish_turn(state, cup, rules.move_on_the_clock)

    def computer_turn(self, state: LiarsState, cup: Cup) -> LiarsState:
        return self.finish_turn(state, cup, partial(strategy.choose, chance=cup.chance))
