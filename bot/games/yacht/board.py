"""The Yacht board: everyone's total, the sheet of the player on turn, their dice and the boxes on offer."""

from bot.games.holding import controls, turn
from bot.games.page import Choice, Look, Menu, Page, Row, dotted, hint_button, lines, points_count
from bot.games.yacht import wording
from bot.games.yacht.rules import ROUNDS, YachtState
from bot.games.yacht.sheet import BONUS, BONUS_FROM, JOKER_BONUS, UPPER, is_joker, longest_run
from bot.text import say

ZERO = "zero"  # Marks a choice that is asked about before it is made.


def board(state: YachtState, look: Look) -> Page:
    totals = ", ".join([look.scored(seat, state.scores[seat].points) for seat in state.playing])
    title = say("Yacht · round {round} of {rounds}", round=state.round, rounds=ROUNDS)
    heading = lines(f"**{title}**", f"-# {totals}", _just_played(state, look))
    on_turn = look.on_turn(state.turn, _task(state))
    playing = lines(on_turn, wording.in_brief(state.sheet, look), dice(state, look) if state.dice else "")
    return Page((heading, playing), rows(state, look))


def rows(state: YachtState, look: Look) -> tuple[Row, ...]:
    roll = (controls.roll_button(state, look),) if state.may_throw else ()
    return (
        controls.hold_buttons(state, look),
        controls.keep_shortcut(state, obvious_hold(state)),
        (*roll, *hint_button(state.options.hints and bool(state.dice))),
        _boxes(state, look),
    )


def aim() -> str:
    return "-# " + say("Throw up to three times, then fill one box. Most points wins.")


def _just_played(state: YachtState, look: Look) -> str:
    if (last := state.last) is None:
        return aim()
    points = state.sheets[last.seat].points(last.box) or 0
    filled = say(
        "{name} filled {box}: {points}",
        name=look.short(last.seat),
        box=wording.name_of(last.box),
        points=points_count(points),
    )
    cheer = say("🎉 **Five alike!**") if len(set(last.dice)) == 1 else ""
    hand = look.dice(tuple(sorted(last.dice)))
    return lines(f"-# {hand}\u2002{cheer}".rstrip(), f"-# {dotted(filled, *bonuses(last.gain - points))}")


def bonuses(extra: int) -> tuple[str, str]:
    """What a box brought beyond its own points."""
    joker, upper = divmod(extra, JOKER_BONUS)
    return (
        say("plus the bonus of {bonus}", bonus=BONUS) if upper else "",
        say("plus {bonus} for the joker", bonus=JOKER_BONUS) if joker else "",
    )


def _task(state: YachtState) -> str:
    if not state.dice:
        return say("to roll")
    return controls.throw_words(state) if state.throws_left else say("must fill a box")


def dice(state: YachtState, look: Look) -> str:
    return lines(f"# {controls.dice_row(state, look)}", _remark(state, look))


def _remark(state: YachtState, look: Look) -> str:
    if is_joker(state.dice, state.sheet.open_boxes):
        return (
            say("🎉 **A joker**, worth {bonus} more!", bonus=JOKER_BONUS)
            if state.sheet.rewards_jokers
            else say("🎉 **A joker!**")
        )
    if len(set(state.dice)) == 1:
        return say("🎉 **Yacht!**")
    return controls.advice(state, look) or (f"-# {controls.held_words(state)}" if state.throws_left else "")


def obvious_hold(state: YachtState) -> turn.Positions | None:
    """What anyone would keep without thinking. It is not the solver's choice, which would be a hint."""
    if not (state.dice and state.throws_left):
        return None
    open_boxes, run, group = state.sheet.open_boxes, longest_run(state.dice), turn.largest_group(state)
    wants_run = "large_straight" in open_boxes or "small_straight" in open_boxes
    if wants_run and (len(run) >= 4 or len(group) == 1):
        return turn.positions_of(state, run)
    pairs = tuple(face for face in state.dice if state.dice.count(face) >= 2)
    return turn.positions_of(state, pairs) if "full_house" in open_boxes and pairs else group


def _boxes(state: YachtState, look: Look) -> Menu:
    """Always in the sheet's order, so that a box is where its player last saw it."""
    if not state.dice:
        # Disabling a menu that someone has open can trap their focus, so the rules refuse the pick.
        waiting = [
            Choice(wording.name_of(box), box, emoji=_face_of(box, look)) for box in state.sheet.open_boxes
        ]
        return Menu(say("Fill a box, once you have rolled"), "score", tuple(waiting))
    offered, highest = state.choices, say("🔝 highest")
    most, to_bonus = max(offered.values()), BONUS_FROM - state.sheet.upper
    choices = [
        Choice(
            dotted(wording.name_of(box), points_count(points), highest if 0 < points == most else ""),
            box if points else f"{box}:{ZERO}",
            say("And the bonus of {bonus}", bonus=BONUS) if box in UPPER and 0 < to_bonus <= points else "",
            _face_of(box, look),
        )
        for box, points in offered.items()
    ]
    return Menu(say("Fill a box"), "score", tuple(choices))


def _face_of(box: str, look: Look) -> str | None:
    return look.die(UPPER.index(box) + 1) if box in UPPER else None
