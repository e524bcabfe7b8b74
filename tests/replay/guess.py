"""A game with all that replaying must follow: a deal that throws, recorded moves and rounds called off."""

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games import knockout
from bot.games.contract import Game
from bot.games.state import CALLED_OFF, Hidden, Score, State, Value, left_of, without


class Options(Value, frozen=True):
    pass


class GuessState(State, frozen=True, kw_only=True):
    bid: int = 0
    bidder: int = 0


class Guess(Game[Options, GuessState]):
    """Each seat has a hidden die, and bids on the highest of them."""

    key = "guess"
    title = "Guess"
    max_seats = 5
    default_clock = 30
    recorded = frozenset({"bid", "doubt"})
    options_type = Options
    state_type = GuessState
    usual_turns = describe = rulebook = board = result = None

    def measure(self, options):
        return "lives"

    def latecomer_terms(self, state):
        return "from the next round"

    def start(self, options, seats, cup):
        playing, scores = tuple(range(seats)), (Score(lives=2),) * seats
        return self._dealt(GuessState(round=1, turn=0, turns_played=0, playing=playing, scores=scores), cup)

    def _dealt(self, state, cup):
        hidden = tuple(Hidden(seat, cup.throw(1, state.round, seat).dice) for seat in state.playing)
        return replace(state, hidden=hidden, bid=0)

    def moves(self, state):
        return (*(f"bid:{face}" for face in range(state.bid + 1, 7)), *(["doubt"] if state.bid else []))

    def play(self, state, move, cup):
        if move not in self.moves(state):
            raise Refusal("That is no move.")
        state = replace(state, turns_played=state.turns_played + 1)
        if move == "doubt":
            true = max(each.dice[0] for each in state.hidden) >= state.bid
            return knockout.lose_round(state, state.turn if true else state.bidder)
        return replace(state, bid=int(move[-1]), bidder=state.turn, turn=left_of(state.turn, state.playing))

    def move_on_the_clock(self, state):
        return self.moves(state)[-1]

    def remove_seat(self, state, seat, cup):
        return replace(state, playing=without(state.playing, seat), verdict=CALLED_OFF)

    def after_round(self, state, entering, cup):
        state = knockout.next_round(state, entering, "last")
        return state if state.winners else self._dealt(state, cup)
