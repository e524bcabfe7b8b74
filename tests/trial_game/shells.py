"""A trial of all that the contract offers: everyone hides a die, and guesses the total from a menu."""

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.contract import Game
from bot.games.dice import best_seats
from bot.games.page import TURN_MARK, Chapter, Choice, Menu, Page
from bot.games.state import Hidden, Score, State, Value, Verdict, put, without

ROUNDS = 2


class Options(Value, frozen=True):
    pass


class ShellsState(State, frozen=True, kw_only=True):
    guesses: tuple[tuple[int, int], ...] = ()


class Shells(Game[Options, ShellsState]):
    key, title, pitch, shortcut = "shells", "Shells", "Guess the total", "fewer seats"
    min_seats, max_seats, default_clock, seconds_a_turn = 1, 4, 30, 5
    recorded = frozenset({"guess"})
    views = {"peek": "Peek"}  # noqa: RUF012
    one_board = True
    options_type, state_type = Options, ShellsState

    def measure(self, options):
        return "points"

    def usual_turns(self, options, seats):
        return seats * ROUNDS

    def start(self, options, seats, cup):
        playing = tuple(range(seats))
        return self._dealt(
            ShellsState(round=1, turn=0, turns_played=0, playing=playing, scores=(Score(),) * seats), cup
        )

    def _dealt(self, state, cup):
        hidden = tuple(Hidden(seat, cup.throw(1, state.round, seat).dice) for seat in state.playing)
        return replace(state, hidden=hidden, guesses=(), verdict=None, turn=state.playing[0])

    def moves(self, state):
        return tuple(f"guess:{total}:pips" for total in range(1, 25))

    def play(self, state, move, cup):
        if move not in self.moves(state):
            raise Refusal("That is no guess.")
        guesses = (*state.guesses, (state.turn, int(move.split(":")[1])))
        return self._passed(replace(state, guesses=guesses, turns_played=state.turns_played + 1))

    def _passed(self, state):
        if waiting := [seat for seat in state.playing if seat > state.turn]:
            return replace(state, turn=waiting[0])
        total, scores = sum(each.dice[0] for each in state.hidden), state.scores
        for seat in (seat for seat, guess in state.guesses if guess == total):
            scores = put(scores, seat, Score(points=scores[seat].points + 1))
        return replace(state, scores=scores, verdict=Verdict())

    def computers_move(self, state, chance):
        return f"guess:{sum(each.dice[0] for each in state.hidden) + int(chance() * 6)}:pips"

    def remove_seat(self, state, seat, cup):
        state = replace(state, playing=without(state.playing, seat))
        return self._passed(state) if seat == state.turn else state

    def after_round(self, state, entering, cup):
        if state.round < ROUNDS:
            return self._dealt(replace(state, round=state.round + 1), cup)
        best = best_seats({seat: state.scores[seat].points for seat in state.playing})
        return replace(state, winners=best if len(state.scores) > 1 else ())

    def describe(self, options):
        return "Two rounds"

    def rulebook(self, options, look):
        return [Chapter("Basics", "Guess the total of everyone's hidden die.")]

    def _menu(self, state):
        return Menu(
            "Guess", "guess", tuple(Choice(move.split(":")[1], move[6:]) for move in self.moves(state))
        )

    def _dice(self, state, look):
        """Carelessly, all that it is given."""
        return "Dice: " + " ".join(look.dice(each.dice) for each in state.hidden)

    def board(self, state, look):
        turn = f"{TURN_MARK} {look.names[state.turn]} · round {state.round}"
        return Page((turn, self._dice(state, look)), (self._menu(state),))

    def result(self, state, look):
        raise AssertionError("a game with one board has no results")

    def view(self, state, seat, name, look):
        return Page((self._dice(state, look),), (self._menu(state),) if seat == state.turn else ())
