"""A whole third game: each turn adds a die to your points, and the first to the goal wins."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.contract import Game
from bot.games.page import TURN_MARK, Button, Chapter, Page
from bot.games.state import Score, State, Value, Verdict, first_round, left_of, put, without


class Options(Value, frozen=True):
    goal: Annotated[int, Meta(ge=5, le=50, description="Points to reach (default 20)")] = 20


class RaceState(State, frozen=True, kw_only=True):
    goal: int


class Race(Game[Options, RaceState]):
    key = "race"
    title = "Race"
    pitch = "The first to the goal wins"
    max_seats = 4
    default_clock = 30
    seconds_a_turn = 5
    shortcut = "a lower `goal`"
    offers_auto = True
    options_type = Options
    state_type = RaceState

    def measure(self, options):
        return "points"

    def usual_turns(self, options, seats):
        return seats * options.goal / 3.5

    def start(self, options, seats, cup):
        return RaceState(goal=options.goal, **first_round(seats))

    def moves(self, state):
        return ("roll",)

    def play(self, state, move, cup):
        if move != "roll":
            raise Refusal("In Race the only move is Roll.")
        points = state.scores[state.turn].points + sum(cup.throw(1, state.round, state.turn).dice)
        won = points >= state.goal
        return replace(
            state,
            scores=put(state.scores, state.turn, Score(points=points, round_wins=int(won))),
            verdict=Verdict(winners=(state.turn,)) if won else None,
            turn=left_of(state.turn, state.playing),
            turns_played=state.turns_played + 1,
        )

    def remove_seat(self, state, seat, cup):
        playing = without(state.playing, seat)
        return replace(state, playing=playing, turn=left_of(state.turn - 1, playing))

    def after_round(self, state, entering, cup):
        return replace(state, winners=state.verdict.winners)

    def describe(self, options):
        return f"First to {options.goal}"

    def rulebook(self, options, look):
        return [Chapter("Basics", f"Take turns to throw a die. Win when yours add up to {options.goal}.")]

    def board(self, state, look):
        lines = [
            f"{f'{TURN_MARK} ' * (seat == state.turn)}{look.names[seat]} · {state.scores[seat].points}"
            for seat in state.playing
        ]
        return Page((f"### Race to {state.goal}", "\n".join(lines)), ((Button("Roll", "roll", "main"),),))

    def result(self, state, look):
        return Page((f"{look.bold(state.verdict.winners)} reached {state.goal}",))
