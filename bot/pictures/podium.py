"""The podium: a step for each of the first three places, under the names of those who share it."""

from collections.abc import Sequence
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from bot.pictures.canvas import BRIGHT, CARD, CHART_WIDTH, MARGIN, PANEL, SMALL_TEXT, Canvas, Point
from bot.pictures.dice import PLAIN, draw_pips
from bot.pictures.recap import HUES
from bot.text import number, say_count

GOLD, SILVER, BRONZE = "#fdd35c", "#c9cfe0", "#d9955b"
STEPS = {1: (GOLD, 108), 2: (SILVER, 82), 3: (BRONZE, 62)}
HEIGHT, FLOOR = 330, 312  # Low, so that a phone has room for the message below it.
MOST_NAMES, CONFETTI = 3, 36
STEP_WIDTH = (CHART_WIDTH - 2 * MARGIN) / 3
MIDDLE, RIGHT = CHART_WIDTH / 2, CHART_WIDTH - MARGIN


class Step(NamedTuple):
    place: int
    stars: int
    names: Sequence[str]  # Each is empty where the font cannot draw it.
    is_crowned: bool = False


def draw_podium(title: str, steps: Sequence[Step]) -> bytes:
    """`steps` is best first."""
    canvas = Canvas(CHART_WIDTH, HEIGHT, CARD)
    _draw_confetti(canvas, Random(sum(each.stars for each in steps)))
    canvas.text((MIDDLE, 34), canvas.fitted(title, 34, RIGHT - MARGIN), 34, BRIGHT, weight=0.025)
    columns = (0.5, -0.5) if len(steps) == 2 else (0, -1, 1)
    for step, column in zip(steps, columns, strict=False):
        _draw_step(canvas, MIDDLE + column * STEP_WIDTH, step)
    canvas.box((MARGIN, FLOOR - 8, RIGHT, FLOOR + 4), PANEL, radius=6)
    return canvas.png()


def _draw_confetti(canvas: Canvas, chance: Random) -> None:
    for piece in range(CONFETTI):
        x = MARGIN + (RIGHT - MARGIN) * (piece + chance.random()) / CONFETTI
        side = chance.uniform(6, 12)
        canvas.square(
            (x, chance.uniform(66, 100)), side, HUES[piece % 6].colour, side / chance.choice((2, 6))
        )


def _draw_step(canvas: Canvas, x: float, step: Step) -> None:
    colour, height = STEPS[step.place]
    top, half = FLOOR - height, STEP_WIDTH / 2 - 4
    canvas.box((x - half, top, x + half, FLOOR), colour, radius=14)
    middle = top + height / 2 - 4
    canvas.text((x - half + 20, middle), str(step.place), 44, CARD, "l", weight=0.03)
    _draw_stars(canvas, (x + half - 18, middle), step.stars, 32, CARD)
    above_names = _draw_names(canvas, (x, top - 6), 2 * half, step)
    if step.is_crowned:
        outline = ((-26, 0), (-33, -35), (-14, -20), (0, -42), (14, -20), (33, -35), (26, 0))
        canvas.polygon([(x + across, above_names - 2 + down) for across, down in outline], GOLD)


def _draw_names(canvas: Canvas, foot: Point, width: float, step: Step) -> float:
    """One above another. Gives how high they reach."""
    (x, bottom), names = foot, step.names
    if len(names) > MOST_NAMES:
        names = [say_count("{count} player", "{count} players", len(names))]
    line = 46 if len(names) == 1 else 32
    top = bottom - line * len(names)
    for row, name in enumerate(names):
        centre = (x, top + line * (row + 0.5))
        if name:
            fitting = (size for size in (38, 30) if size < line and canvas.text_width(name, size) < width)
            size = next(fitting, SMALL_TEXT)
            canvas.text(centre, canvas.fitted(name, size, width), size, BRIGHT, weight=0.02)
        else:
            _draw_die(canvas, centre, line - 4, step.place)
    return top


def _draw_die(canvas: Canvas, centre: Point, side: float, place: int) -> None:
    """In place of a name, which the message gives beside the same place."""
    canvas.square(centre, side, PLAIN.body, radius=side / 5)
    draw_pips(canvas, centre, side, place, PLAIN.mark)


def _draw_stars(canvas: Canvas, right: Point, count: int, size: float, colour: str) -> None:
    """The font has no star."""
    canvas.text(right, number(count), size, colour, "r", weight=0.025)
    x, y = right[0] - canvas.text_width(number(count), size) - size * 0.7, right[1]
    reaches = [(size * (0.22 if point % 2 else 0.5), point * pi / 5) for point in range(10)]
    canvas.polygon([(x + reach * sin(turn), y - reach * cos(turn)) for reach, turn in reaches], colour)
