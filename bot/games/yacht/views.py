"""Sheets in full: a player's own in private, everyone's at the end. And the question before a zero."""

from bot.errors import Refusal
from bot.games.page import Button, Look, Page, dotted, lines, points_count
from bot.games.yacht import wording
from bot.games.yacht.board import ZERO
from bot.games.yacht.rules import ROUNDS, YachtState, score_move
from bot.games.yacht.sheet import BOXES, LOWER, UPPER
from bot.text import say

SHEET = "sheet"
_ZEROS = {f"{score_move(box)}:{ZERO}": box for box in BOXES}


def opens(action: str) -> str | None:
    return _ZEROS.get(action)


def view(state: YachtState, seat: int | None, name: str, look: Look) -> Page:
    if name != SHEET:
        return _before_zero(state, name, look)
    if seat is None:
        raise Refusal(say("You have no sheet in this match. {Join} queues you for the next."))
    sheet = state.sheets[seat]
    upper = [
        f"{look.die(face)} {wording.name_of(box)}\u2002{wording.cell(sheet, box)}"
        for face, box in enumerate(UPPER, 1)
    ]
    lower = [f"{wording.name_of(box)}\u2002{wording.cell(sheet, box)}" for box in LOWER]
    title = say("Your sheet in round {round} of {rounds}", round=state.round, rounds=ROUNDS)
    return Page(
        (
            lines(
                dotted(f"**{points_count(sheet.total)}**", title),
                *upper,
                f"-# {wording.way_to_bonus(sheet)}",
            ),
            lines(*lower, wording.jokers(sheet)),
        )
    )


def _before_zero(state: YachtState, box: str, look: Look) -> Page:
    question = say(
        "{dice}\nThese score **nothing** in {box}, and the box is then used up.",
        dice=look.dice(state.dice),
        box=wording.name_of(box),
    )
    confirm = Button(wording.filling(box, 0), score_move(box), "danger")
    return Page((question,), ((confirm,),), say("Dismiss this, or pick another box, to keep it open."))


def summary(state: YachtState, look: Look) -> str:
    best_first = sorted(range(len(state.sheets)), key=lambda seat: -state.sheets[seat].total)
    return lines(
        *(
            f"{look.scored(seat, state.sheets[seat].total)}\n{wording.in_brief(state.sheets[seat], look)}"
            for seat in best_first
            if len(state.sheets[seat].open_boxes) < ROUNDS
        )
    )
