"""Best play in a match's position: what Hint says, what computers do, and what other choices give away."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from bot.games.dice import Chance, Faces, Move, Throw
from bot.games.hands import HAND_SIZE
from bot.games.holding import controls, turn
from bot.games.page import Button, Look, Page, require_hints
from bot.games.yacht import sheet as sheets
from bot.games.yacht import wording
from bot.games.yacht.rules import YachtState, score_move
from bot.games.yacht.sheet import Sheet
from bot.games.yacht.solver import Position, mean_final, plan_at
from bot.text import number, say


def best_box(sheet: Sheet, hand: Faces) -> str:
    return max(sheets.choices(hand, sheet.open_boxes), key=lambda box: mean_final(sheet.filled(box, hand)))


def best_hold(state: YachtState) -> turn.Positions | None:
    """None if it is best to fill a box."""
    if not state.throws_left:
        return None
    keep = plan_at(Position.of(state.sheet)).keep(state.dice, state.throws_left)
    return turn.positions_of(state, keep) if len(keep) < HAND_SIZE else None


def best_move(state: YachtState, chance: Chance) -> str:
    if not state.dice:
        return "roll"
    hold = best_hold(state)
    return score_move(best_box(state.sheet, state.dice)) if hold is None else turn.keep_move(hold)


def hint(state: YachtState, look: Look) -> Page:
    require_hints(state.options.hints)
    controls.require_dice_for_hint(state)
    if (hold := best_hold(state)) is None:
        box = best_box(state.sheet, state.dice)
        label = wording.filling(box, state.choices[box])
        words, button = f"**{label}**", Button(label, score_move(box), "main")
    else:
        words, button = controls.hold_words(state, hold, look), controls.keep_button(state, hold)
    mean = state.sheet.total + plan_at(Position.of(state.sheet)).value(state.dice, state.throws_left)
    outlook = say("With best play, your final score averages **{mean}**.", mean=number(mean, 1))
    return Page((f"{words}\n{outlook}",), ((button,),))


def given_away(throws: Sequence[Throw], moves: Sequence[Move]) -> dict[int, float]:
    """By seat: how much each hold and each box lowered the mean final score, added up."""
    turns: defaultdict[tuple[int, int], list[Throw]] = defaultdict(list)
    for throw in throws:
        turns[throw.seat, throw.round].append(throw)
    played: defaultdict[int, Sheet] = defaultdict(Sheet)
    lost: defaultdict[int, float] = defaultdict(float)
    rounds: Counter[int] = Counter()
    for move in moves:
        rounds[move.seat] += 1
        box, thrown = move.move.removeprefix("score:"), turns[move.seat, rounds[move.seat]]
        sheet = played[move.seat]
        played[move.seat] = sheet.filled(box, thrown[-1].kept + thrown[-1].dice)
        lost[move.seat] += _lost_in_turn(sheet, thrown, played[move.seat])
    return {seat: max(points, 0) for seat, points in lost.items()}


def _lost_in_turn(sheet: Sheet, thrown: Sequence[Throw], filled: Sheet) -> float:
    plan = plan_at(Position.of(sheet))
    left = range(turn.MAX_THROWS - 1, -1, -1)
    best = sum(plan.value(throw.kept + throw.dice, more) for throw, more in zip(thrown, left, strict=False))
    held = sum(plan.value_of_keep(throw.kept, more) for throw, more in zip(thrown[1:], left, strict=False))
    return best - held - (mean_final(filled) - sheet.total)
