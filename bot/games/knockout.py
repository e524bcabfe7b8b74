"""Knockouts: each round costs someone lives, and the last seat with one wins."""

from msgspec.structs import replace

from bot.games.state import Score, Seats, State, StateT, Verdict, left_of, put, with_latecomers, without
from bot.text import say


def lose_round(state: StateT, seat: int, lives: int = 1) -> StateT:
    """Settle the round against a seat. Lives stop at none, which puts it out."""
    score = state.scores[seat]
    lost = min(lives, score.lives)
    score = replace(score, lives=score.lives - lost, lives_lost=score.lives_lost + lost)
    if not score.lives:
        score = replace(score, out_after=state.round)
        state = replace(state, playing=without(state.playing, seat))
    return replace(state, verdict=Verdict(losers=(seat,)), scores=put(state.scores, seat, score))


def fewest_lives(state: State) -> int:
    return min(state.scores[seat].lives for seat in state.playing)


def latecomer_terms(state: State) -> str:
    return say(
        "from round {round}, with as many lives as the poorest player then has ({lives} now)",
        round=state.round + 1,
        lives=fewest_lives(state),
    )


def next_round(state: StateT, entering: Seats) -> StateT:
    """The winner, or else a round that the loser opens, with latecomers as poor as the poorest seat."""
    assert state.verdict
    if len(state.playing) == 1 and not (state.verdict.called_off and entering):
        return replace(state, winners=state.playing)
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
