"""The rules of Mia: throw in secret, claim more than the last player, and hope to be believed."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games import knockout
from bot.games.bluffing import rounds
from bot.games.dice import Cup, Faces
from bot.games.mia.values import MIA, above, is_below, value_of
from bot.games.state import CALLED_OFF, NOBODY, Hidden, Seats, State, Value, first_round, without
from bot.text import later, say

TURNS_A_ROUND = 3.25


class Options(Value, frozen=True):
    lives: Annotated[int, Meta(ge=1, le=5, description=later("Lives each (default 3)"))] = 3
    hints: Annotated[bool, Meta(description=later("Offer the Hint button (default True)"))] = True
    until: knockout.Until = "last"


class Claim(Value, frozen=True, omit_defaults=True):
    seat: int
    value: int
    passed: bool = False  # Made without throwing or looking.


class MiaState(State, frozen=True, kw_only=True):
    """`hidden` has each of the round's throws. Those that were thrown again are nobody's to see."""

    options: Options
    claims: tuple[Claim, ...] = ()
    must_claim: bool = False  # The seat on turn has thrown.
    gave_up: bool = False

    @property
    def claimed(self) -> int | None:
        return self.claims[-1].value if self.claims else None

    @property
    def dice(self) -> Faces:
        return self.hidden[-1].dice

    @property
    def thrower(self) -> int:
        return self.hidden[-1].seat

    @property
    def is_lie(self) -> bool:
        return is_below(value_of(self.dice), self.claims[-1].value)


def start(options: Options, seats: int, cup: Cup) -> MiaState:
    return MiaState(options=options, **first_round(seats, rounds.opener(seats, cup), options.lives))


def length(options: Options, seats: int) -> knockout.Length:
    to_first_out = 1 + 0.85 * (options.lives - 1) ** 1.09 * seats**0.84
    return knockout.Length(
        TURNS_A_ROUND * to_first_out, TURNS_A_ROUND * rounds.mean_rounds(seats, options.lives)
    )


def claim_move(value: int) -> str:
    return f"claim:{value}"


def moves(state: MiaState) -> tuple[str, ...]:
    if state.must_claim:
        return tuple(map(claim_move, above(state.claimed)))
    if state.claimed is None:
        return ("roll",)
    return ("doubt", "give_up") if state.claimed == MIA else ("roll", "pass", "doubt")


def play(state: MiaState, move: str, cup: Cup) -> MiaState:
    if move not in moves(state):
        raise Refusal(say(_what_is_allowed(state)))
    match move.split(":"):
        case ["roll"]:
            return _throw(state, cup)
        case ["claim", value]:
            return _claim(state, Claim(state.turn, int(value)))
        case ["pass"]:
            return _claim(state, Claim(state.turn, above(state.claimed)[0], passed=True))
        case ["give_up"]:
            return rounds.settle(replace(state, gave_up=True), state.turn, _liars(state, state.claims))
    return _doubt(state)


def _what_is_allowed(state: MiaState) -> str:
    if state.must_claim:
        return later("You have thrown, so you must claim a value above the last. Press {Peek} to choose one.")
    if state.claimed is None:
        return later("Nothing has been claimed yet. Press {Roll} to open the round.")
    if state.claimed == MIA:
        return later("Nothing beats {Mia}. You can only {Doubt} or {Give up}.")
    return later("You can {Roll}, {Pass} or {Doubt}.")


def _throw(state: MiaState, cup: Cup) -> MiaState:
    believed = tuple(Hidden(NOBODY, each.dice) for each in state.hidden)
    fresh = Hidden(state.turn, cup.throw(2, state.round, state.turn).dice)
    return replace(state, hidden=(*believed, fresh), must_claim=True)


def _claim(state: MiaState, claim: Claim) -> MiaState:
    return rounds.pass_turn(replace(state, claims=(*state.claims, claim), must_claim=False))


def _doubt(state: MiaState) -> MiaState:
    bluffers = _liars(state, state.claims[:-1])
    if state.is_lie:
        return rounds.settle(state, state.claims[-1].seat, bluffers)
    return rounds.settle(state, state.turn, bluffers, lives=2 if state.claimed == MIA else 1)


def _liars(state: MiaState, claims: tuple[Claim, ...]) -> Iterator[int]:
    """Those who claimed more than they saw."""
    for claim, thrown in zip((each for each in claims if not each.passed), state.hidden, strict=False):
        if is_below(value_of(thrown.dice), claim.value):
            yield claim.seat


def move_on_the_clock(state: MiaState) -> str:
    """The lowest claim gives nothing away."""
    if state.must_claim or state.claimed is None:
        return moves(state)[0]
    return "give_up" if state.claimed == MIA else "doubt"


def remove_seat(state: MiaState, seat: int, cup: Cup) -> MiaState:
    is_needed = seat == state.turn or any(claim.seat == seat for claim in state.claims[-1:])
    state = replace(state, playing=without(state.playing, seat))
    return replace(state, verdict=CALLED_OFF) if is_needed else state


def after_round(state: MiaState, entering: Seats, cup: Cup) -> MiaState:
    state = knockout.next_round(state, entering, state.options.until)
    return state if state.winners else replace(state, claims=(), must_claim=False, gave_up=False)
