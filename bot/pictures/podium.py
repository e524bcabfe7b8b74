"""The podium: the first three on their steps, then the rest and the awards."""

from collections.abc import Sequence
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from bot.pictures.canvas import BRIGHT, CARD, CHART_WIDTH, MARGIN, MUTED, PANEL, SMALL_TEXT, Canvas, Point
from bot.pictures.dice import PLAIN, draw_pips
from bot.pictures.recap import HUES
from bot.text import number

GOLD, SILVER, BRONZE = "#fdd35c", "#c9cfe0", "#d9955b"
STEPS = {1: (GOLD, 190), 2: (SILVER, 145), 3: (BRONZE, 110)}
FLOOR, ROW, MOST_ROWS, CONFETTI = 510, 52, 12, 36
STEP_WIDTH = (CHART_WIDTH - 2 * MARGIN) / 3
MIDDLE, RIGHT = CHART_WIDTH / 2, CHART_WIDTH - MARGIN


class Placed(NamedTuple):
    place: int
    name: str  # Empty where the font cannot draw it.
    stars: int
    is_champion: bool = False


def draw_podium(title: str, note: str, placed: Sequence[Placed], awards: Sequence[tuple[str, str]]) -> bytes:
    """`placed` is best first, and each award is its title and its holders."""
    on_steps = [each for each in placed[:3] if each.stars]
    rest = placed[len(on_steps) : MOST_ROWS]
    awards_top = FLOOR + 24 + ROW * len(rest)
    canvas = Canvas(CHART_WIDTH, awards_top + 44 * len(awards) + (24 if awards else 4), CARD)
    _draw_confetti(canvas, Random(sum(each.stars for each in placed)))
    canvas.text((MIDDLE, 56), canvas.fitted(title, 44, RIGHT - MARGIN), 44, BRIGHT, weight=0.025)
    canvas.text((MIDDLE, 104), canvas.fitted(note, SMALL_TEXT, RIGHT - MARGIN), SMALL_TEXT, MUTED)
    columns = (0.5, -0.5) if len(on_steps) == 2 else (0, -1, 1)
    for each, column in zip(on_steps, columns, strict=False):
        _draw_step(canvas, MIDDLE + column * STEP_WIDTH, each)
    canvas.box((MARGIN, FLOOR - 8, RIGHT, FLOOR + 4), PANEL, radius=6)
    for row, each in enumerate(rest):
        _draw_row(canvas, FLOOR + 20 + ROW * (row + 0.5), each)
    for row, (what, who) in enumerate(awards):
        y = awards_top + 44 * (row + 0.5)
        canvas.text((MARGIN + 16, y), what := canvas.fitted(what, SMALL_TEXT, 330), SMALL_TEXT, MUTED, "l")
        room = RIGHT - MARGIN - 56 - canvas.text_width(what, SMALL_TEXT)
        canvas.text((RIGHT - 16, y), canvas.fitted(who, SMALL_TEXT, room), SMALL_TEXT, BRIGHT, "r")
    return canvas.png()


def _draw_confetti(canvas: Canvas, chance: Random) -> None:
    for piece in range(CONFETTI):
        x = MARGIN + (RIGHT - MARGIN) * (piece + chance.random()) / CONFETTI
        side = chance.uniform(6, 12)
        canvas.square(
            (x, chance.uniform(130, 172)), side, HUES[piece % 6].colour, side / chance.choice((2, 6))
        )


def _draw_step(canvas: Canvas, x: float, who: Placed) -> None:
    colour, height = STEPS[who.place]
    top, half = FLOOR - height, STEP_WIDTH / 2 - 4
    canvas.box((x - half, top, x + half, FLOOR), colour, radius=14)
    middle = top + height / 2 - 4
    canvas.text((x, middle - 22), str(who.place), 48, CARD, weight=0.03)
    width = canvas.text_width(number(who.stars), 32)
    _draw_stars(canvas, (x + width / 2 + 18, middle + 24), who.stars, 32, CARD)
    if who.name:
        size = next((size for size in (38, 32) if canvas.text_width(who.name, size) < 2 * half), SMALL_TEXT)
        canvas.text((x, top - 32), canvas.fitted(who.name, size, 2 * half), size, BRIGHT, weight=0.02)
    else:
        _draw_die(canvas, (x, top - 32), 48, who.place)
    if who.is_champion:
        outline = ((-36, 0), (-46, -52), (-20, -30), (0, -62), (20, -30), (46, -52), (36, 0))
        canvas.polygon([(x + across, top - 68 + down) for across, down in outline], GOLD)


def _draw_row(canvas: Canvas, y: float, who: Placed) -> None:
    canvas.box((MARGIN, y - ROW / 2 + 3, RIGHT, y + ROW / 2 - 3), PANEL, radius=12)
    canvas.text((MARGIN + 32, y), str(who.place), 28, GOLD if who.is_champion else MUTED)
    if who.name:
        canvas.text((MARGIN + 68, y), canvas.fitted(who.name, 28, 440), 28, BRIGHT, "l")
    else:
        _draw_die(canvas, (MARGIN + 84, y), 32, who.place)
    _draw_stars(canvas, (RIGHT - 16, y), who.stars, 28, GOLD if who.stars else MUTED)


def _draw_die(canvas: Canvas, centre: Point, side: float, place: int) -> None:
    """In place of a name, which the message gives beside the same place."""
    canvas.square(centre, side, PLAIN.body, radius=side / 5)
    draw_pips(canvas, centre, side, min(place, 6), PLAIN.mark)


def _draw_stars(canvas: Canvas, right: Point, count: int, size: float, colour: str) -> None:
    """The font has no star."""
    canvas.text(right, number(count), size, colour, "r", weight=0.025)
    x, y = right[0] - canvas.text_width(number(count), size) - size * 0.7, right[1]
    reaches = [(size * (0.22 if point % 2 else 0.5), point * pi / 5) for point in range(10)]
    canvas.polygon([(x + reach * sin(turn), y - reach * cos(turn)) for reach, turn in reaches], colour)
