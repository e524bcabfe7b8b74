"""The recap of a match: a row of bars for each seat, because lines would hide one another."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.pictures.canvas import (
    BRIGHT,
    CARD,
    CHART_WIDTH,
    FAINT,
    MARGIN,
    MUTED,
    PANEL,
    SMALL_TEXT,
    Canvas,
    titled_chart,
)
from bot.text import capitalised, say

Values = Sequence[int | None]


class Hue(NamedTuple):
    """A colour, and the two emoji that Discord draws in it."""

    colour: str
    circle: str
    square: str


HUES = (
    Hue("#f0475c", "🔴", "🟥"),
    Hue("#55acee", "🔵", "🟦"),
    Hue("#fdd35c", "🟡", "🟨"),
    Hue("#78bd5c", "🟢", "🟩"),
    Hue("#ae90e0", "🟣", "🟪"),
    Hue("#f4900c", "🟠", "🟧"),
    Hue("#e6e7e8", "⚪", "⬜"),
    Hue("#b87755", "🟤", "🟫"),
)
HEADER = 124
BADGE_RIGHT, NAME_WIDTH = 104, 170
TOTAL_TEXT = 34
FEW_ROUNDS = 10  # Beyond this, a number on every bar is clutter, so only changes get one.


def legend_mark(seat: int) -> str:
    """The emoji with the colour and shape of this seat's badge."""
    return _hue(seat).square if _is_square(seat) else _hue(seat).circle


class Finisher(NamedTuple):
    place: int
    name: str = ""  # Empty where the font cannot draw it.


def draw_recap(series: Sequence[Values], measure: str, finishers: Sequence[Finisher] = ()) -> bytes:
    """Chart each row's running score under the title `measure`; None is a round without that player."""
    finishers = finishers or [Finisher(row + 1) for row in range(len(series))]
    row_height = max(42, min(124, 720 // len(series)))
    height = HEADER + row_height * len(series) + 20
    canvas = titled_chart(capitalised(measure), height)
    highest = max(1, *(value or 0 for values in series for value in values))
    rounds = max(map(len, series))
    bars_right = CHART_WIDTH - MARGIN - 40 - max(36, canvas.text_width(str(highest), TOTAL_TEXT))
    widest = max(min(canvas.text_width(each.name, SMALL_TEXT), NAME_WIDTH) for each in finishers)
    bars_left = BADGE_RIGHT + widest
    grid = _Grid(canvas, rounds, highest, bars_left, (bars_right - bars_left) / rounds, row_height)
    grid.draw_round_numbers()
    for row, values in enumerate(series):
        grid.draw_row(row, values, finishers[row])
    return canvas.png()


def _hue(seat: int) -> Hue:
    return HUES[seat % len(HUES)]


def _is_square(seat: int) -> bool:
    return seat // len(HUES) % 2 == 1


@dataclass(frozen=True)
class _Grid:
    """Seats down and rounds across, with every bar on one scale."""

    canvas: Canvas
    rounds: int
    highest: int
    left: float
    column_width: float
    row_height: int

    def draw_round_numbers(self) -> None:
        y = HEADER - 22
        step = next((step for step in (1, 2, 5) if step * self.column_width >= 40), 10)
        for number in range(1, self.rounds + 1):
            if number % step == 0 or (number == 1 and step > 2):
                self.canvas.text((self._middle_of(number - 1), y), str(number), SMALL_TEXT, MUTED)
        self.canvas.text((CHART_WIDTH - MARGIN - 6, y), say("End"), SMALL_TEXT, MUTED, align="r")

    def draw_row(self, seat: int, values: Values, finisher: Finisher) -> None:
        top = HEADER + seat * self.row_height
        bottom = top + self.row_height - max(4, self.row_height // 14)
        self.canvas.box((MARGIN, top, CHART_WIDTH - MARGIN, bottom), PANEL, radius=12)
        self._draw_badge(seat, finisher, (top + bottom) / 2)
        padding = self.row_height / 12
        self._draw_bars(values, _hue(seat).colour, top + padding, bottom - padding)
        self._draw_total(values, (top + bottom) / 2)

    def _draw_badge(self, seat: int, finisher: Finisher, y: float) -> None:
        side = min(52, self.row_height - 6)
        centre = ((MARGIN + BADGE_RIGHT) / 2, y)
        self.canvas.square(centre, side, _hue(seat).colour, radius=side / (5 if _is_square(seat) else 2))
        self.canvas.text(centre, str(finisher.place), max(SMALL_TEXT - 1, side * 0.62), CARD, weight=0.02)
        name = self.canvas.fitted(finisher.name, SMALL_TEXT, NAME_WIDTH)
        self.canvas.text((BADGE_RIGHT - 4, y), name, SMALL_TEXT, BRIGHT, align="l")

    def _draw_bars(self, values: Values, colour: str, top: float, bottom: float) -> None:
        tallest = bottom - top - (SMALL_TEXT if self._has_labels else 0)
        half = min(44, self.column_width / 2 - min(5, self.column_width / 10))
        for index, value in enumerate(values):
            if value is None:
                continue
            x = self._middle_of(index)
            bar_top = bottom - max(3, tallest * value / self.highest)
            self.canvas.box(
                (x - half, bar_top, x + half, bottom), colour if value else FAINT, min(5, half / 2)
            )
            changed = index == 0 or value != values[index - 1]
            if self._has_labels and (changed or self.rounds <= FEW_ROUNDS):
                self.canvas.text((x, bar_top - 15), str(value), SMALL_TEXT, BRIGHT if value else MUTED)

    @property
    def _has_labels(self) -> bool:
        """Whether there is room over a bar for its value."""
        widest = self.canvas.text_width(str(self.highest), SMALL_TEXT)
        return self.row_height >= 72 and widest + 5 <= self.column_width

    def _draw_total(self, values: Values, y: float) -> None:
        played = [value for value in values if value is not None]
        total = str(played[-1]) if played else "-"
        colour = BRIGHT if values[-1] else MUTED
        self.canvas.text((CHART_WIDTH - MARGIN - 18, y), total, TOTAL_TEXT, colour, align="r", weight=0.025)

    def _middle_of(self, index: int) -> float:
        return self.left + (index + 0.5) * self.column_width
