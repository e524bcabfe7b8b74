"""Mia, fitted to the game contract."""

from types import MappingProxyType

from bot.games import knockout
from bot.games.bluffing.game import BluffingGame
from bot.games.bluffing.wording import PEEK, PEEK_LABEL
from bot.games.mia import board, reveal, rulebook, rules, strategy, views
from bot.games.mia.rules import MiaState, Options
from bot.games.mia.wording import TITLE
from bot.text import later


class Mia(BluffingGame[Options, MiaState]):
    key = "mia"
    title = TITLE
    pitch = later("Two hidden dice: claim more, or call the bluff")
    shortcut = later("fewer `lives`")
    fittings = ({"lives": 2}, {"until": "first"})
    recorded = frozenset({"claim", "pass", "doubt", "give_up"})
    options_type = Options
    state_type = MiaState

    length = staticmethod(rules.length)
    start = staticmethod(rules.start)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    move_on_the_clock = staticmethod(rules.move_on_the_clock)
    computers_move = staticmethod(strategy.choose)
    latecomer_terms = staticmethod(knockout.latecomer_terms)
    describe = staticmethod(rulebook.describe)
    rulebook = staticmethod(rulebook.rulebook)
    result = staticmethod(reveal.result)
    recall = staticmethod(reveal.recall)
    called_off = staticmethod(reveal.called_off)
    hint = staticmethod(views.hint)
    view = staticmethod(views.view)
    views = MappingProxyType({PEEK: PEEK_LABEL, "order": later("Order")})
    board = staticmethod(board.board)

    def view_after(self, move: str) -> str | None:
        return PEEK if move == "roll" else None
