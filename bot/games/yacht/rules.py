"""The rules of Yacht: up to three throws, and then the hand fills one box. Thirteen rounds fill the sheet."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.dice import Cup, Faces, best_seats
from bot.games.hands import HAND_SIZE, new_best
from bot.games.holding import turn
from bot.games.holding.turn import HOLDS, KEEPS, RELEASES, HoldingState
from bot.games.state import Score, Seats, Value, Verdict, first_round, put, without
from bot.games.yacht import sheet
from bot.games.yacht.sheet import BOXES, Sheet
from bot.text import later, say

ROUNDS = len(BOXES)


class Options(Value, frozen=True):
    hints: Annotated[bool, Meta(description=later("Offer the Hint button (default True)"))] = True


class Entry(Value, frozen=True):
    """A box as it was filled."""

    seat: int
    box: str
    dice: Faces
    gain: int  # With any bonus.


class YachtState(HoldingState, frozen=True, kw_only=True):
    options: Options
    sheets: tuple[Sheet, ...]
    last: Entry | None = None

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.turn]

    @property
    def choices(self) -> dict[str, int]:
        return sheet.choices(self.dice, self.sheet.open_boxes) if self.dice else {}

    @property
    def may_throw(self) -> bool:
        return self.throws_left > 0 and len(self.held) < HAND_SIZE


def start(options: Options, seats: int, cup: Cup) -> YachtState:
    return YachtState(options=options, sheets=(Sheet(),) * seats, **first_round(seats))


def score_move(box: str) -> str:
    return f"score:{box}"


def moves(state: YachtState) -> tuple[str, ...]:
    holding = (*HOLDS, *RELEASES, *KEEPS) if state.dice and state.throws_left else ()
    return *(["roll"] if state.may_throw else []), *map(score_move, state.choices), *holding


def play(state: YachtState, move: str, cup: Cup) -> YachtState:
    if move not in moves(state):
        raise Refusal(say(_why_not(state, move)))
    if move in turn.ADJUSTMENTS:
        return turn.adjust(state, move)
    if move in KEEPS:
        return turn.throw(replace(state, held=KEEPS[move]), cup)
    return turn.throw(state, cup) if move == "roll" else _fill(state, move.removeprefix("score:"))


def _why_not(state: YachtState, move: str) -> str:
    if not state.dice:
        return later("You have no dice yet. Press {Roll}.")
    if move in map(score_move, state.sheet.open_boxes):
        return later("A joker can't go in that box. The menu has those that it may fill.")
    if move in map(score_move, BOXES):
        return later("That box is filled already. Pick an open one from the menu.")
    if not state.throws_left:
        return later("You've had three throws. Pick a box from the menu.")
    if move == "roll":
        return later("All five dice are held. Release one, or pick a box from the menu.")
    return later("That is no move in Yacht.")


def _fill(state: YachtState, box: str) -> YachtState:
    seat, filled = state.turn, state.sheet.filled(box, state.dice)
    score = Score(
        points=filled.total,
        best_hand=new_best(state.scores[seat].best_hand, state.dice),
        full_sheet=None if filled.open_boxes else filled.total,
    )
    return _pass_turn(
        replace(
            state,
            sheets=put(state.sheets, seat, filled),
            scores=put(state.scores, seat, score),
            last=Entry(seat, box, state.dice, filled.total - state.sheet.total),
            turns_played=state.turns_played + 1,
        )
    )


def _pass_turn(state: YachtState) -> YachtState:
    state = turn.cleared(state)
    waiting = [seat for seat in state.playing if seat > state.turn]
    return replace(state, turn=waiting[0]) if waiting else replace(state, verdict=Verdict())


def move_on_the_clock(state: YachtState) -> str:
    choices = state.choices
    return score_move(max(choices, key=choices.__getitem__)) if choices else "roll"


def remove_seat(state: YachtState, seat: int, cup: Cup) -> YachtState:
    state = replace(state, playing=without(state.playing, seat))
    return _pass_turn(state) if seat == state.turn else state


def after_round(state: YachtState, entering: Seats, cup: Cup) -> YachtState:
    if state.round < ROUNDS:
        return replace(state, round=state.round + 1, turn=state.playing[0], verdict=None)
    is_practice = len(state.sheets) == 1
    best = best_seats({seat: state.scores[seat].points for seat in state.playing})
    return replace(state, winners=() if is_practice else best)


def without_open_round(state: YachtState, settled: YachtState | None) -> YachtState:
    """A leaver keeps their points."""
    earlier = settled or start(state.options, len(state.sheets), Cup(iter(())))
    for seat in state.playing:
        state = replace(
            state,
            sheets=put(state.sheets, seat, earlier.sheets[seat]),
            scores=put(state.scores, seat, earlier.scores[seat]),
        )
    return state
