"""Yacht, fitted to the game contract."""

from types import MappingProxyType

from bot.games.contract import Game, Measure
from bot.games.dice import Cup
from bot.games.holding import turn
from bot.games.page import Look, Page
from bot.games.yacht import board, rulebook, rules, strategy, views
from bot.games.yacht.rules import ROUNDS, Options, YachtState
from bot.games.yacht.wording import TITLE
from bot.text import later

__all__ = ["Yacht"]


class Yacht(Game[Options, YachtState]):
    key = "yacht"
    title = TITLE
    pitch = later("Thirteen hands fill a score sheet")
    min_seats = 1
    max_seats = 8
    default_clock = 60
    seconds_a_turn = 25
    shortcut = later("two smaller tables")
    adjustments = turn.ADJUSTMENTS
    reactions = turn.REACTIONS
    recorded = revocable = frozenset({"score"})
    one_board = True
    options_type = Options
    state_type = YachtState

    start = staticmethod(rules.start)
    moves = staticmethod(rules.moves)
    play = staticmethod(rules.play)
    adjustments_before = staticmethod(turn.adjustments_before)
    remove_seat = staticmethod(rules.remove_seat)
    after_round = staticmethod(rules.after_round)
    without_open_round = staticmethod(rules.without_open_round)
    given_away = staticmethod(strategy.given_away)
    hint_page = staticmethod(strategy.hint_page)
    describe = staticmethod(rulebook.describe)
    advice = staticmethod(rulebook.advice)
    further_rules = staticmethod(rulebook.further_rules)
    rulebook = staticmethod(rulebook.rulebook)
    summary = staticmethod(views.summary)
    opens = staticmethod(views.opens)
    view = staticmethod(views.view)
    views = MappingProxyType({views.SHEET: later("Sheet")})
    board = staticmethod(board.board)

    def measure(self, options: Options) -> Measure:
        return "points"

    def mean_turns(self, options: Options, seats: int) -> float:
        return ROUNDS * seats

    def time_out(self, state: YachtState, cup: Cup) -> YachtState:
        return self.finish_turn(state, cup, rules.move_on_the_clock)

    def computer_turn(self, state: YachtState, cup: Cup) -> YachtState:
        return self.finish_turn(state, cup, strategy.best_move)

    def latecomer_terms(self, state: YachtState) -> None:
        return None

    def result(self, state: YachtState, look: Look) -> Page:
        """Never posted, as the match keeps one board."""
        return Page((self.summary(state, look),))
