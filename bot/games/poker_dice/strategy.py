"""The best hold in a match's position: what Hint says and computer players do."""

from bot.games import hands
from bot.games.dice import Chance
from bot.games.hands import HAND_SIZE
from bot.games.holding import controls, solver, turn
from bot.games.page import Button, Look, Page, require_hints
from bot.games.poker_dice.rules import PokerState
from bot.text import number, percent, say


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
    return turn.positions_of(state, plan_for(state).keep(state.dice, state.throws_left))


def best_move(state: PokerState, chance: Chance) -> str:
    if not state.dice:
        return "roll"
    hold = best_hold(state)
    return "stand" if len(hold) == HAND_SIZE else turn.keep_move(hold)


def hint(state: PokerState, look: Look) -> Page:
    require_hints(state.options.hints)
    controls.require_dice_for_hint(state)
    hold, plan, style = best_hold(state), plan_for(state), state.options.faces
    goal, best = _goal(state), _worth(state, plan.value(state.dice, state.throws_left))
    if len(hold) == HAND_SIZE:
        words = say("**Stand.**\n{goal}: **{best}**.", goal=goal, best=best)
        return Page((words,), ((Button(say("Stand"), "stand", "main"),),))
    standing = _worth(state, plan.value(state.dice, 0))
    chances = say(
        "{goal}: **{best}**, against {standing} if you stand.", goal=goal, best=best, standing=standing
    )
    words = f"{controls.hold_words(state, hold, look, style)}\n{chances}"
    return Page((words,), ((controls.keep_button(state, hold, style),),))


def _goal(state: PokerState) -> str:
    if target := state.options.target(state.round):
        return say("Chance to hit {target}", target=hands.kind_name(target))
    if state.options.mode == "points":
        return say("Mean score")
    shared = state.options.ties == "share"
    goal = (
        say("Chance to win or share the round") if shared else say("Chance to win or roll off for the round")
    )
    return (
        say("{goal}, with {count} still to play", goal=goal, count=len(state.waiting))
        if state.waiting
        else goal
    )


def _worth(state: PokerState, value: float) -> str:
    if state.options.mode == "points":
        return say("{mean} points", mean=number(value, 2))
    return say("under {chance}", chance=percent(0.0001, 2)) if 0 < value < 0.00005 else percent(value, 2)
