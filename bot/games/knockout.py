"""Knockouts: each round costs someone lives, until one seat is left or the first is out."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from bot.games.dice import best_seats
from bot.games.state import Score, Seats, State, StateT, Verdict, left_of, put, with_latecomers, without
from bot.text import later, say

Until = Annotated[
    Literal["last", "first"],
    Meta(description=later("last (default): play until one is left; or first: stop when the first is out")),
]


class Length(NamedTuple):
    """A match's usual turns. Each game has curves for them, fitted to simulated matches."""

    to_first_out: float
    in_all: float

    def until(self, until: Until) -> float:
        return self.to_first_out if until == "first" else self.in_all

    def sat_out(self, until: Until) -> float:
        return self.until(until) - self.to_first_out


def lose_round(state: StateT, seat: int, lives: int = 1) -> StateT:
    """Settle the round against a seat. Lives stop at none, which puts it out."""
    score = state.scores[seat]
    lost = min(lives, score.lives)
    score = replace(score, lives=score.lives - lost, lives_lost=score.lives_lost + lost)
    if not score.lives:
        score = replace(score, out_after=state.round)
        state = replace(state, playing=without(state.playing, seat))
    return replace(state, verdict=Verdict(losers=(seat,)), scores=put(state.scores, seat, score))


def first_out(state: State) -> int | None:
    """Only for a match that ends with that. A leaver is not out, and ends nothing."""
    return next((seat for seat, score in enumerate(state.scores) if score.out_after), None)


def loser(state: Any) -> int | None:
    return first_out(state) if state.options.until == "first" else None


def describe(until: Until) -> str:
    return say("the first one out loses") if until == "first" else ""


def fewest_lives(state: State) -> int:
    return min(state.scores[seat].lives for seat in state.playing)


def latecomer_terms(state: State) -> str:
    return say(
        "from round {round}, with as many lives as the poorest player then has ({lives} now)",
        round=state.round + 1,
        lives=fewest_lives(state),
    )


def next_round(state: StateT, entering: Seats, until: Until) -> StateT:
    """The winners, or else a round that the loser opens, with latecomers as poor as the poorest seat."""
    assert state.verdict
    if len(state.playing) == 1 and not (state.verdict.called_off and entering):
        return replace(state, winners=state.playing)
    if until == "first" and first_out(state) is not None:
        return replace(state, winners=best_seats({seat: state.scores[seat].lives for seat in state.playing}))
    playing = state.playing + entering
    [opener] = state.verdict.losers or (state.turn,)
    return replace(
        state,
        round=state.round + 1,
        turn=opener if opener in playing else left_of(opener, playing),
        playing=playing,
        scores=with_latecomers(state.scores, entering, Score(lives=fewest_lives(state))),
        hidden=(),
        verdict=None,
    )
