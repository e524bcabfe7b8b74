"""The best hold in a match's position: what Hint says and computer players do."""

from collections import Counter

from msgspec.structs import replace

from bot.errors import Refusal
from bot.games import hands
from bot.games.dice import Cup
from bot.games.hands import HAND_SIZE
from bot.games.page import Look, counted
from bot.games.poker_dice import rules, solver
from bot.games.poker_dice.rules import LETTERS, MAX_THROWS, PokerState


def plan_for(state: PokerState) -> solver.Plan:
    options = state.options
    if target := options.target(state.round):
        return solver.plan_by_kind(((target, 1),))
    if options.mode == "points":
        kinds = hands.KINDS[options.ranking]
        return solver.plan_by_kind(tuple((kind, options.points_of_kind(kind)) for kind in kinds))
    to_beat = max((tuple(sorted(hand.dice)) for hand in state.hands), key=options.strength, default=None)
    return solver.plan_to_win(options.ranking, to_beat, len(state.waiting))


def best_hold(state: PokerState) -> tuple[int, ...]:
    """The positions to hold, preferring those already held; all five means standing."""
    wanted = Counter(plan_for(state).keep(state.dice, MAX_THROWS - state.throws))
    hold = []
    for position in sorted(range(HAND_SIZE), key=lambda position: position not in state.held):
        if wanted[state.dice[position]]:
            wanted[state.dice[position]] -= 1
            hold.append(position)
    return tuple(sorted(hold))


def computer_turn(state: PokerState, cup: Cup) -> PokerState:
    turns_played = state.turns_played
    while state.turns_played == turns_played:
        state = rules.roll(replace(state, held=best_hold(state)) if state.dice else state, cup)
    return state


def hint(state: PokerState, look: Look) -> str:
    if not state.options.hints:
        raise Refusal("This match is played without hints.")
    if not state.dice:
        raise Refusal("You have no dice yet. Press Roll, then ask.")
    hold, plan = best_hold(state), plan_for(state)
    best = _worth(state, plan.value(state.dice, MAX_THROWS - state.throws))
    if len(hold) == HAND_SIZE:
        return f"**Stand.**\n{_goal(state)}: **{best}**."
    letters = " ".join(LETTERS[position] for position in hold)
    kept = look.dice(tuple(state.dice[position] for position in hold), state.options.faces)
    advice = f"**Hold {letters}** {kept} and roll" if hold else "**Hold nothing** and roll"
    standing = _worth(state, plan.value(state.dice, 0))
    return (
        f"{advice} {counted(HAND_SIZE - len(hold), 'die', 'dice')}.\n"
        f"{_goal(state)}: **{best}**, against {standing} if you stand."
    )


def _goal(state: PokerState) -> str:
    if target := state.options.target(state.round):
        return f"Chance to hit {target}"
    if state.options.mode == "points":
        return "Mean score"
    tie = "share" if state.options.ties == "share" else "roll off for"
    rivals = f", with {len(state.waiting)} still to play" if state.waiting else ""
    return f"Chance to win or {tie} the round{rivals}"


def _worth(state: PokerState, value: float) -> str:
    if state.options.mode == "points":
        return f"{value:.2f} points"
    return "under 0.01%" if 0 < value < 0.00005 else f"{value:.2%}"
