"""Dice as people write them, such as `3d8+2`."""

import re
from typing import NamedTuple

from bot.errors import Refusal
from bot.text import later, say
from bot.text.typed import as_ascii, quoted

MOST_DICE, MOST_SIDES, MOST_ADDED, USUAL_SIDES = 100, 1000, 1000, 6
_NUMBER = r"\d{1,3}[,. ]000|\d+"  # A limit may be typed as it is printed.
# W is the German letter for a die.
_WRITTEN = re.compile(
    rf"(?P<dice>{_NUMBER})? ?(?:[dw] ?(?P<sides>{_NUMBER}|%))? ?(?:(?P<sign>[+-]) ?(?P<added>{_NUMBER}))?"
)
_EXAMPLE = later("Try `5`, `2d6`, `d20` or `3d8+2`.")


class Roll(NamedTuple):
    dice: int = 1
    sides: int = USUAL_SIDES
    added: int = 0

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{self.added:+}" if self.added else "")


def read_roll(typed: str) -> Roll:
    found = _WRITTEN.fullmatch(as_ascii(typed).lower().strip("`'\" "))
    if not found or not (found["dice"] or found["sides"]):
        raise _refusal(say("I can't read {typed} as dice.", typed=quoted(typed)))
    sides = 100 if found["sides"] == "%" else _number(found["sides"], USUAL_SIDES)
    dice, added = _number(found["dice"], 1), _number(found["added"], 0)
    if not 1 <= dice <= MOST_DICE:
        raise _refusal(say("I throw from 1 to {most} dice.", most=MOST_DICE))
    if not 2 <= sides <= MOST_SIDES:
        raise _refusal(say("A die has from 2 to {most} sides.", most=MOST_SIDES))
    if added > MOST_ADDED:
        raise _refusal(say("I add or take away {most} at most.", most=MOST_ADDED))
    return Roll(dice, sides, -added if found["sign"] == "-" else added)


def _number(digits: str | None, default: int) -> int:
    return int(re.sub("[,. ]", "", digits)) if digits else default


def _refusal(cause: str) -> Refusal:
    return Refusal(f"{cause} {say(_EXAMPLE)}")
