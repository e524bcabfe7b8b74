"""Boxes in words, and a sheet in the few lines that a phone has room for."""

from bot.games.page import Look, dotted, lines
from bot.games.yacht.sheet import BONUS, BONUS_FROM, JOKER_BONUS, LOWER, UPPER, Sheet
from bot.text import as_on_boards, later, say

TITLE = later("Yacht")
OPEN = "☐"
NAMES = {
    "ones": later("Ones"),
    "twos": later("Twos"),
    "threes": later("Threes"),
    "fours": later("Fours"),
    "fives": later("Fives"),
    "sixes": later("Sixes"),
    "three_of_a_kind": later("Three of a kind"),
    "four_of_a_kind": later("Four of a kind"),
    "full_house": later("Full house"),
    "small_straight": later("Small straight"),
    "large_straight": later("Large straight"),
    "yacht": TITLE,
    "chance": later("Chance"),
}


def name_of(box: str) -> str:
    return as_on_boards(NAMES[box])


def filling(box: str, count: int) -> str:
    return say("Put {count} in {box}", count=count, box=name_of(box))


def cell(sheet: Sheet, box: str) -> str:
    return OPEN if (scored := sheet.points(box)) is None else f"**{scored}**"


def way_to_bonus(sheet: Sheet) -> str:
    if sheet.bonus:
        return say("Bonus of {bonus} won", bonus=BONUS)
    most = sum(5 * face for face, box in enumerate(UPPER, 1) if sheet.points(box) is None)
    if sheet.upper + most < BONUS_FROM:
        return say("No bonus: {upper} of {needed}", upper=sheet.upper, needed=BONUS_FROM)
    return say(
        "{count} more in these six for a bonus of {bonus}", count=BONUS_FROM - sheet.upper, bonus=BONUS
    )


def jokers(sheet: Sheet) -> str:
    return say("Jokers: {points}", points=f"**{JOKER_BONUS * sheet.jokers}**") if sheet.jokers else ""


def in_brief(sheet: Sheet, look: Look) -> str:
    """A line breaks between boxes, never inside one."""
    upper = [f"{look.die(face)}\u00a0{cell(sheet, box)}" for face, box in enumerate(UPPER, 1)]
    lower = [f"{name_of(box)} {cell(sheet, box)}".replace(" ", "\u00a0") for box in LOWER]
    return lines(" ".join(upper), f"-# {way_to_bonus(sheet)}", f"-# {dotted(*lower, jokers(sheet))}")
