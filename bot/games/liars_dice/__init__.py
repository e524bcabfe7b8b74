"""Liar's Dice, fitted to the game contract."""

from types import MappingProxyType

from bot.games.bluffing.game import BluffingGame
from bot.games.bluffing.wording import PEEK, PEEK_LABEL
from bot.games.liars_dice import board, reveal, rulebook, rules, strategy, views
from bot.games.liars_dice.rules import LiarsState, Options
from bot.games.liars_dice.wording import TITLE
from bot.games.page import dice_count
from bot.text import later


class LiarsDice(BluffingGame[Options, LiarsState]):
    key = "liarsdice"
    title = TITLE
    pitch = later("Bid on everyone's hidden dice, or doubt")
    shortcut = later("fewer `dice`")
    fittings = (
        {"dice": 4},
        {"dice": 3},
        {"until": "first", "dice": 4},
        {"until": "first", "dice": 3},
        {"until": "first", "dice": 2},
    )
    lives_chart = later("Dice left after each round")
    recorded = frozenset({"bid", "doubt"})
    options_type = Options
    state_type = LiarsState

    length = staticmethod(rules.length)
    start = staticmethod(rules.start)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    move_on_the_clock = staticmethod(rules.move_on_the_clock)
    computers_move = staticmethod(strategy.choose)
    latecomer_terms = staticmethod(rulebook.latecomer_terms)
    describe = staticmethod(rulebook.describe)
    rulebook = staticmethod(rulebook.rulebook)
    result = staticmethod(reveal.result)
    recall = staticmethod(reveal.recall)
    called_off = staticmethod(reveal.called_off)
    hint = staticmethod(views.hint)
    opens = staticmethod(views.opens)
    view = staticmethod(views.view)
    views = MappingProxyType({PEEK: PEEK_LABEL})
    dealt_view = PEEK
    board = staticmethod(board.board)
    lives = staticmethod(dice_count)
