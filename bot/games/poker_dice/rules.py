"""The rules of Poker Dice: three throws, holding any dice between them."""

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games import hands
from bot.games.dice import Contest, Cup, Faces, best_seats
from bot.games.hands import HAND_SIZE
from bot.games.holding import turn
from bot.games.holding.turn import HOLDS, KEEPS, RELEASES, HoldingState
from bot.games.poker_dice.options import Options
from bot.games.state import (
    Measure,
    Score,
    Seats,
    Value,
    Verdict,
    first_round,
    left_of,
    with_latecomers,
    without,
)
from bot.text import say


class Hand(Value, frozen=True):
    seat: int
    dice: Faces


class PokerState(HoldingState, frozen=True, kw_only=True):
    options: Options
    starter: int
    hands: tuple[Hand, ...]  # This round's final hands, in the order played.
    in_one_throw: Seats = ()  # Those who stood on their first throw.
    roll_off: Contest = ()  # For the round or, once there are winners, for the match.

    @property
    def waiting(self) -> Seats:
        """The seats that play after the one on turn, in order."""
        done = {self.turn, *(hand.seat for hand in self.hands)}
        return tuple(sorted(set(self.playing) - done, key=lambda seat: (seat < self.turn, seat)))

    @property
    def contenders(self) -> dict[int, tuple[int, Faces]]:
        """The strength of each final hand that can take the round."""
        counting = (hand for hand in self.hands if self.options.counts(hand.dice, self.round))
        return {hand.seat: self.options.strength(hand.dice) for hand in counting}


def measure(options: Options) -> Measure:
    return "round_wins" if options.mode == "wins" else "points"


def start(options: Options, seats: int, cup: Cup) -> PokerState:
    return PokerState(options=options, starter=0, hands=(), **first_round(seats))


def moves(state: PokerState) -> tuple[str, ...]:
    return ("roll", "stand", *HOLDS, *RELEASES, *KEEPS) if state.dice else ("roll",)


def play(state: PokerState, move: str, cup: Cup) -> PokerState:
    if move not in moves(state):
        raise Refusal(
            say("That is no move in Poker Dice.")
            if state.dice
            else say("You have no dice yet. Press {Roll}.")
        )
    if move in turn.ADJUSTMENTS:
        return turn.adjust(state, move)
    if move in KEEPS:
        return roll(replace(state, held=KEEPS[move]), cup)
    return roll(state, cup) if move == "roll" else stand(state, cup)


def roll(state: PokerState, cup: Cup) -> PokerState:
    """Rolling with all five held is standing, and the third throw ends the turn."""
    if len(state.held) == HAND_SIZE:
        return stand(state, cup)
    state = turn.throw(state, cup)
    return state if state.throws_left else stand(state, cup)


def stand(state: PokerState, cup: Cup) -> PokerState:
    final = (*state.hands, Hand(state.turn, state.dice))
    if state.throws == 1:
        state = replace(state, in_one_throw=(*state.in_one_throw, state.turn))
    return _pass_turn(replace(state, hands=final, turns_played=state.turns_played + 1), cup)


def move_on_the_clock(state: PokerState) -> str:
    return "stand" if state.dice else "roll"


def remove_seat(state: PokerState, seat: int, cup: Cup) -> PokerState:
    """The leaver's hand in this round is withdrawn."""
    others = tuple(hand for hand in state.hands if hand.seat != seat)
    state = replace(state, playing=without(state.playing, seat), hands=others)
    return _pass_turn(state, cup) if seat == state.turn else state


def _pass_turn(state: PokerState, cup: Cup) -> PokerState:
    state = turn.cleared(state)
    waiting = state.waiting
    return replace(state, turn=waiting[0]) if waiting else _settle(state, cup)


def _settle(state: PokerState, cup: Cup) -> PokerState:
    winners, roll_off = _break_tie(state, best_seats(state.contenders), cup)
    scores = list(state.scores)
    for hand in state.hands:
        score = scores[hand.seat]
        scores[hand.seat] = replace(
            score,
            points=score.points + state.options.points_for(hand.dice, state.round),
            round_wins=score.round_wins + (hand.seat in winners),
            best_hand=hands.new_best(score.best_hand, hand.dice, state.options.ranking),
        )
    return replace(state, verdict=Verdict(winners), scores=tuple(scores), roll_off=roll_off)


def _break_tie(state: PokerState, tied: Seats, cup: Cup) -> tuple[Seats, Contest]:
    if len(tied) < 2 or state.options.ties == "share":
        return tied, ()
    winner, throws = cup.throw_off(tied, HAND_SIZE, state.round, "rolloff", state.options.strength)
    return (winner,), throws


def after_round(state: PokerState, entering: Seats, cup: Cup) -> PokerState:
    if state.round == state.options.rounds:
        totals = {seat: getattr(state.scores[seat], measure(state.options)) for seat in state.playing}
        winners, roll_off = _break_tie(state, best_seats(totals), cup)
        return replace(state, winners=winners, roll_off=roll_off)
    playing = state.playing + entering
    starter = left_of(state.starter, playing)
    return replace(
        state,
        round=state.round + 1,
        turn=starter,
        starter=starter,
        playing=playing,
        scores=with_latecomers(state.scores, entering, Score()),
        hands=(),
        in_one_throw=(),
        verdict=None,
        roll_off=(),
    )
