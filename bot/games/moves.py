"""Making moves in any game: a member's, the clock's and a computer's."""

from collections.abc import Callable

from bot.games.contract import Game
from bot.games.dice import Cup
from bot.games.state import OptionsT, StateT, seen_by


def verb_of(move: str) -> str:
    return move.partition(":")[0]


def make_move(game: Game[OptionsT, StateT], state: StateT, move: str, cup: Cup) -> StateT:
    if verb_of(move) in game.recorded:
        cup.note(state.turn, move)
    return game.play(state, move, cup)


def time_out(game: Game[OptionsT, StateT], state: StateT, cup: Cup) -> StateT:
    return finish_turn(game, state, cup, game.move_on_the_clock)


def computer_turn(game: Game[OptionsT, StateT], state: StateT, cup: Cup) -> StateT:
    return finish_turn(game, state, cup, lambda seen: game.computers_move(seen, cup.chance))


def finish_turn(
    game: Game[OptionsT, StateT], state: StateT, cup: Cup, choose: Callable[[StateT], str]
) -> StateT:
    """Make the moves that `choose` picks, from what the seat on turn can see, until its turn is over."""
    turns_played = state.turns_played
    while state.turns_played == turns_played:
        state = make_move(game, state, choose(seen_by(state, state.turn)), cup)
    return state
