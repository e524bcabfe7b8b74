"""The rules of Aces: ones leave, twos go left, fives go right."""

from math import log
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games import hands, knockout
from bot.games.dice import Contest, Cup, Faces
from bot.games.state import (
    Measure,
    Seats,
    State,
    Value,
    Verdict,
    first_round,
    left_of,
    put,
    right_of,
    without,
)
from bot.text import later, say

ACE, GOES_LEFT, GOES_RIGHT = 1, 2, 5


class Options(Value, frozen=True):
    mode: Annotated[
        Literal["wins", "loses", "evening"],
        Meta(description=later("The last ace wins (default), loses, or costs a life over an evening")),
    ] = "wins"
    lives: Annotated[int, Meta(ge=1, le=5, description=later("Lives each, for an evening (default 3)"))] = 3
    dice: Annotated[
        int, Meta(ge=1, le=5, description=later("Dice each at the start of a round (default 5)"))
    ] = 5
    starter: Annotated[
        Literal["die", "poker"], Meta(description=later("Who starts: the best die (default) or poker hand"))
    ] = "die"
    until: knockout.Until = "last"


class Turn(Value, frozen=True):
    """A turn as it was played, with the neighbours of the moment."""

    seat: int
    left: int
    right: int
    throws: tuple[Faces, ...]


class Bequest(Value, frozen=True):
    """A leaver's dice, and who got them."""

    leaver: int
    heir: int
    dice: int


class AcesState(State, frozen=True, kw_only=True):
    options: Options
    dice: tuple[int, ...]  # How many each seat holds.
    middle: int = 0
    last_turns: tuple[Turn, ...] = ()  # Each seat's latest of this round, in the order played.
    starter_throws: Contest = ()  # In round 1 only.
    bequest: Bequest | None = None  # Until the heir has played them.


def complete_options(given: dict[str, Any]) -> Options:
    with_lives = "lives" if "lives" in given else "until: first" if given.get("until") == "first" else None
    if with_lives is None:
        return Options(**given)
    if given.get("mode", "evening") != "evening":
        conflict = later("`{option}` is for `mode: evening`, not `mode: {mode}`. Leave one of them out.")
        raise Refusal(say(conflict, option=with_lives, mode=given["mode"]))
    return replace(Options(**given), mode="evening")


def measure(options: Options) -> Measure:
    return "lives" if options.mode == "evening" else "round_wins"


def usual_turns(options: Options, seats: int) -> float:
    return _length(options, seats).until(options.until)


def turns_sat_out(options: Options, seats: int) -> float:
    return _length(options, seats).sat_out(options.until)


def _length(options: Options, seats: int) -> knockout.Length:
    a_seat = 4.47 + 1.55 * log(options.dice)  # Turns in a round.
    if options.mode != "evening":
        return knockout.Length(a_seat * seats, a_seat * seats)
    spare = options.lives - 1
    return knockout.Length(
        a_seat * seats * (1 + 0.89 * spare**1.21 * seats**0.63),
        a_seat * (seats * (seats + 1) / 2 - 1 + 0.85 * spare * seats**2),
    )


def start(options: Options, seats: int, cup: Cup) -> AcesState:
    if options.starter == "poker":
        starter, throws = cup.throw_off(range(seats), hands.HAND_SIZE, 1, "starter", hands.strength)
    else:
        starter, throws = cup.throw_off(range(seats), 1, 1, "starter", max)
    shared = first_round(seats, starter, options.lives if options.mode == "evening" else 0)
    return AcesState(options=options, dice=(options.dice,) * seats, starter_throws=throws, **shared)


def moves(state: AcesState) -> tuple[str, ...]:
    return ("roll",)


def play(state: AcesState, move: str, cup: Cup) -> AcesState:
    """Throw for as long as dice move and the seat holds any."""
    if move != "roll":
        raise Refusal(say("In Aces the only move is {Roll}."))
    seat, dice, middle = state.turn, list(state.dice), state.middle
    left, right = left_of(seat, state.playing), right_of(seat, state.playing)
    throws = []
    while dice[seat]:
        faces = cup.throw(dice[seat], state.round, seat).dice
        throws.append(faces)
        aces, to_left, to_right = faces.count(ACE), faces.count(GOES_LEFT), faces.count(GOES_RIGHT)
        if not aces + to_left + to_right:
            break
        dice[seat] -= aces + to_left + to_right
        dice[left] += to_left
        dice[right] += to_right
        middle += aces
    others = (turn for turn in state.last_turns if turn.seat != seat)
    state = replace(
        state,
        dice=tuple(dice),
        middle=middle,
        bequest=state.bequest if state.bequest and state.bequest.heir != seat else None,
        turns_played=state.turns_played + 1,
        last_turns=(*others, Turn(seat, left, right, tuple(throws))),
    )
    return replace(state, turn=up_next(state)) if any(dice) else _settle(state)


def up_next(state: AcesState) -> int:
    """The next seat on the left that holds dice, which can be the same seat again."""
    return left_of(state.turn, tuple(seat for seat in state.playing if state.dice[seat]))


def _settle(state: AcesState) -> AcesState:
    """Score the last ace, which the seat on turn has just thrown."""
    seat, score = state.turn, state.scores[state.turn]
    if state.options.mode == "evening":
        return knockout.lose_round(state, seat)
    if state.options.mode == "wins":
        verdict, score = Verdict(winners=(seat,)), replace(score, round_wins=score.round_wins + 1)
    else:
        verdict, score = Verdict(losers=(seat,)), replace(score, lives_lost=score.lives_lost + 1)
    return replace(state, verdict=verdict, scores=put(state.scores, seat, score))


def after_round(state: AcesState, entering: Seats, cup: Cup) -> AcesState:
    assert state.verdict
    if state.options.mode != "evening":
        return replace(state, winners=state.verdict.winners)
    state = knockout.next_round(state, entering, state.options.until)
    if state.winners:
        return state
    dice = tuple(state.options.dice if seat in state.playing else 0 for seat in range(len(state.scores)))
    return replace(state, dice=dice, middle=0, last_turns=(), starter_throws=(), bequest=None)


def remove_seat(state: AcesState, seat: int, cup: Cup) -> AcesState:
    """The leaver's dice, even the last, go to their left neighbour."""
    playing = without(state.playing, seat)
    heir = left_of(seat, playing)
    dice = put(put(state.dice, heir, state.dice[heir] + state.dice[seat]), seat, 0)
    bequest = Bequest(seat, heir, state.dice[seat]) if state.dice[seat] else state.bequest
    state = replace(state, playing=playing, dice=dice, bequest=bequest)
    return replace(state, turn=up_next(state)) if state.turn == seat else state
