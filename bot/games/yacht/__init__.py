"""Yacht, fitted to the game contract."""

from types import MappingProxyType

from bot.games.holding.game import HoldingGame
from bot.games.page import Look, Page
from bot.games.state import Measure
from bot.games.yacht import board, rulebook, rules, strategy, views
from bot.games.yacht.rules import ROUNDS, Options, YachtState
from bot.games.yacht.solo import SoloYacht
from bot.games.yacht.wording import TITLE
from bot.text import later


class Yacht(HoldingGame[Options, YachtState]):
    key = "yacht"
    title = TITLE
    pitch = later("Thirteen hands fill a score sheet")
    min_seats = 1
    max_seats = 8
    seconds_a_turn = 27
    shortcut = later("`pace: together`")
    recorded = revocable = frozenset({"score"})
    one_board = True
    solo = SoloYacht()
    options_type = Options
    state_type = YachtState

    start = staticmethod(rules.start)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    without_open_round = staticmethod(rules.without_open_round)
    given_away = staticmethod(strategy.given_away)
    move_on_the_clock = staticmethod(rules.move_on_the_clock)
    computers_move = staticmethod(strategy.best_move)
    hint = staticmethod(strategy.hint)
    describe = staticmethod(rulebook.describe)
    advice = staticmethod(rulebook.advice)
    rulebook = staticmethod(rulebook.rulebook)
    summary = staticmethod(views.summary)
    opens = staticmethod(views.opens)
    view = staticmethod(views.view)
    views = MappingProxyType({views.SHEET: later("Sheet")})
    board = staticmethod(board.board)

    def measure(self, options: Options) -> Measure:
        return "points"

    def usual_turns(self, options: Options, seats: int) -> float:
        return ROUNDS * seats

    def result(self, state: YachtState, look: Look) -> Page:
        """Never posted, as the match keeps one board."""
        return Page((self.summary(state, look),))
