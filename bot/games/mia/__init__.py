"""Mia, fitted to the game contract."""

from functools import partial
from types import MappingProxyType

from bot.games.bluffing.wording import PEEK, PEEK_LABEL
from bot.games.contract import Game, Measure
from bot.games.dice import Cup
from bot.games.mia import board, reveal, rulebook, rules, strategy, views
from bot.games.mia.rules import MiaState, Options
from bot.games.mia.wording import TITLE
from bot.text import later

__all__ = ["Mia"]


class Mia(Game[Options, MiaState]):
    key = "mia"
    title = TITLE
    pitch = later("Two hidden dice: claim more, or call the bluff")
    max_seats = 12
    default_clock = 45
    seconds_a_turn = 10
    shortcut = later("fewer `lives`")
    recorded = frozenset({"claim", "pass", "doubt", "give_up"})
    thinks = False
    options_type = Options
    state_type = MiaState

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
    hint = staticmethod(views.hint)
    view = staticmethod(views.view)
    views = MappingProxyType({PEEK: PEEK_LABEL, "order": later("Order")})
    board = staticmethod(board.board)

    def measure(self, options: Options) -> Measure:
        return "lives"

    def time_out(self, state: MiaState, cup: Cup) -> MiaState:
        return self.finish_turn(state, cup, rules.move_on_the_clock)

    def computer_turn(self, state: MiaState, cup: Cup) -> MiaState:
        return self.finish_turn(state, cup, partial(strategy.choose, chance=cup.chance))

    def view_after(self, move: str) -> str | None:
        return PEEK if move == "roll" else None
