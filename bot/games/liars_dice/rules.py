"""The rules of Liar's Dice: bid ever higher on everyone's hidden dice, until someone doubts."""

import re
from bisect import bisect
from functools import cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games import knockout
from bot.games.bluffing import rounds
from bot.games.dice import Cup, Faces
from bot.games.state import CALLED_OFF, Hidden, Seats, State, Value, first_round, without
from bot.text import later, say

WILD = 1
_BID_MOVE = re.compile("bid:([1-9][0-9]?):([1-6])")


class Options(Value, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=5, description=later("Dice each at the start (default 5)"))] = 5
    ones: Annotated[
        Literal["wild", "plain"],
        Meta(description=later("wild (default): a one counts as every face; or plain")),
    ] = "wild"
    hints: Annotated[bool, Meta(description=later("Offer the Hint button (default True)"))] = True
    until: knockout.Until = "last"

    @property
    def faces(self) -> range:
        """Those that can be bid."""
        return range(2 if self.ones == "wild" else 1, 7)

    def count(self, dice: Faces, face: int) -> int:
        wild_ones = dice.count(WILD) if self.ones == "wild" and face != WILD else 0
        return dice.count(face) + wild_ones


class Bid(NamedTuple):
    """At least so many dice show the face. A higher bid compares as greater."""

    dice: int
    face: int

    @property
    def move(self) -> str:
        return f"bid:{self.dice}:{self.face}"


class LiarsState(State, frozen=True, kw_only=True):
    options: Options
    bids: tuple[tuple[int, Bid], ...] = ()  # This round's, each after its seat.

    @property
    def standing(self) -> Bid | None:
        return self.bids[-1][1] if self.bids else None

    @property
    def total(self) -> int:
        return sum([self.scores[seat].lives for seat in self.playing])

    def showing(self, face: int) -> int:
        return self.options.count(sum([each.dice for each in self.hidden], ()), face)

    def is_true(self, bid: Bid) -> bool:
        return self.showing(bid.face) >= bid.dice


def start(options: Options, seats: int, cup: Cup) -> LiarsState:
    opener = rounds.opener(seats, cup)
    return _dealt(LiarsState(options=options, **first_round(seats, opener, options.dice)), cup)


def _dealt(state: LiarsState, cup: Cup) -> LiarsState:
    throws = [cup.throw(state.scores[seat].lives, state.round, seat) for seat in state.playing]
    return replace(state, hidden=tuple(Hidden(throw.seat, throw.dice) for throw in throws), bids=())


def length(options: Options, seats: int) -> knockout.Length:
    """More dice leave room for more bids, and so do wild ones. The first rounds have the most."""
    a_round = 2.8 + (0.3 if options.ones == "wild" else 0.2) * (seats * options.dice) ** 0.83
    to_first_out = 1 + 0.4 * (options.dice - 1) ** 1.32 * seats**0.93
    return knockout.Length(1.22 * a_round * to_first_out, a_round * rounds.mean_rounds(seats, options.dice))


@cache
def _ladder(total: int, faces: range) -> tuple[Bid, ...]:
    return tuple(Bid(dice, face) for dice in range(1, total + 1) for face in faces)


def legal_bids(state: LiarsState) -> tuple[Bid, ...]:
    """From the lowest."""
    ladder = _ladder(state.total, state.options.faces)
    return ladder[bisect(ladder, state.standing or Bid(0, 0)) :]


def moves(state: LiarsState) -> tuple[str, ...]:
    return *(["doubt"] if state.bids else []), *[bid.move for bid in legal_bids(state)]


def play(state: LiarsState, move: str, cup: Cup) -> LiarsState:
    if move == "doubt":
        return _doubt(state)
    named = _BID_MOVE.fullmatch(move)
    if not named or (bid := Bid(int(named[1]), int(named[2]))) not in legal_bids(state):
        raise Refusal(
            say("A bid needs more dice than the last, or as many of a higher face. Pick one on the board.")
        )
    return rounds.pass_turn(replace(state, bids=(*state.bids, (state.turn, bid))))


def _doubt(state: LiarsState) -> LiarsState:
    if not state.bids:
        raise Refusal(say("There's no bid to doubt yet. The opener must bid."))
    *believed, (bidder, doubted) = state.bids
    bluffers = [seat for seat, bid in believed if not state.is_true(bid)]
    return rounds.settle(state, state.turn if state.is_true(doubted) else bidder, bluffers)


def move_on_the_clock(state: LiarsState) -> str:
    return "doubt" if state.bids else legal_bids(state)[0].move


def remove_seat(state: LiarsState, seat: int, cup: Cup) -> LiarsState:
    """Every bid counted on the leaver's dice."""
    return replace(state, playing=without(state.playing, seat), verdict=CALLED_OFF)


def after_round(state: LiarsState, entering: Seats, cup: Cup) -> LiarsState:
    state = knockout.next_round(state, entering, state.options.until)
    return state if state.winners else _dealt(state, cup)
