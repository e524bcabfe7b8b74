"""The luck chart: how often each face came up, against what chance gives."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import isqrt

from bot.pictures.canvas import BRIGHT, CARD, CHART_WIDTH, MARGIN, MUTED, SMALL_TEXT, Canvas, titled_chart
from bot.pictures.dice import PLAIN, draw_pips
from bot.text import number, say, say_count

HEIGHT = 600
PLOT_TOP, PLOT_BOTTOM = 140, 370
DICE_Y = 462
COLUMN_WIDTH = (CHART_WIDTH - 2 * MARGIN) / 6
BAND = "#2b4468"
USUAL = "#7cc4fa"
UNUSUAL = "#ffbe2e"
TAIL = 0.025


def expected_range(total: int) -> tuple[int, int]:
    """The counts, inclusive, between which one face falls in at least 95% of runs of `total` dice."""
    # The exact binomial, over the only counts that matter: those within ten standard deviations.
    reach = 4 * isqrt(total) + 10
    counts = range(max(0, total // 6 - reach), min(total, total // 6 + reach) + 1)
    chance, chances = 1.0, []  # In proportion only: each follows from the one before.
    for count in counts:
        chances.append(chance)
        chance *= (total - count) / (5 * (count + 1))
    at_most = list(accumulate(chances))
    low, high = (counts[bisect_left(at_most, share * at_most[-1])] for share in (TAIL, 1 - TAIL))
    return low, high


def draw_luck(counts: Sequence[int]) -> bytes:
    """Chart the counts of faces 1 to 6 as distances from the average, over a band for the expected range."""
    total = sum(counts)
    low, high = expected_range(total)
    # Not from zero: after many dice the band would be a hairline.
    floor, ceiling = min(low, *counts), max(high, *counts, 1)

    def height_of(count: float) -> float:
        return PLOT_BOTTOM - (PLOT_BOTTOM - PLOT_TOP) * (count - floor) / (ceiling - floor)

    canvas = titled_chart(say_count("Luck over {count} die", "Luck over {count} dice", total), HEIGHT)
    average_y = height_of(total / 6)
    canvas.box((MARGIN, height_of(high) - 4, CHART_WIDTH - MARGIN, height_of(low) + 4), BAND, radius=12)
    _draw_dashes(canvas, MARGIN + 8, CHART_WIDTH - MARGIN - 8, average_y)
    size = min(32, 32 * (COLUMN_WIDTH - 10) // canvas.text_width(f"{max(counts):,}", 32))
    for face, count in enumerate(counts, start=1):
        x, y = MARGIN + (face - 0.5) * COLUMN_WIDTH, height_of(count)
        _draw_pin(canvas, x, average_y, y, usual=low <= count <= high)
        canvas.text((x, y + (-38 if y <= average_y else 38)), number(count), size, BRIGHT, weight=0.025)
        canvas.square((x, DICE_Y), 60, PLAIN.body, radius=13)
        draw_pips(canvas, (x, DICE_Y), 60, face, PLAIN.ace if face == 1 else PLAIN.mark)
    _draw_key(canvas, total, low, high)
    return canvas.png()


def _draw_pin(canvas: Canvas, x: float, foot: float, head: float, *, usual: bool) -> None:
    """A pin outside the band has a hollow head, so that it differs without colour too."""
    colour = USUAL if usual else UNUSUAL
    canvas.box((x - 5, min(foot, head), x + 5, max(foot, head)), colour)
    canvas.disc((x, head), 34, colour)
    if not usual:
        canvas.disc((x, head), 16, CARD)


def _draw_dashes(canvas: Canvas, left: int, right: int, y: float) -> None:
    for x in range(left, right - 9, 16):
        canvas.box((x, y - 1.5, x + 9, y + 1.5), MUTED)


def _draw_key(canvas: Canvas, total: int, low: int, high: int) -> None:
    average = number(total / 6, 1 if total < 600 and total % 6 else 0)
    band_y, line_y = HEIGHT - 72, HEIGHT - 34
    canvas.box((MARGIN, band_y - 12, MARGIN + 42, band_y + 12), BAND, radius=6)
    canvas.text(
        (MARGIN + 58, band_y),
        say("Expected range: {low} to {high}", low=number(low), high=number(high)),
        SMALL_TEXT + 2,
        MUTED,
        "l",
    )
    _draw_dashes(canvas, MARGIN, MARGIN + 42, line_y)
    canvas.text(
        (MARGIN + 58, line_y),
        say("Average by chance: {average}", average=average),
        SMALL_TEXT + 2,
        MUTED,
        "l",
    )
