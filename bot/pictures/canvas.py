"""A drawing surface with smooth edges, and the look that the charts share."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_FONT = str(files("font_roboto") / "files" / "Roboto-Medium.ttf")
_UNASSIGNED = "\uffff"
_LATIN_LETTER = re.compile(r"LATIN (CAPITAL|SMALL) LETTER ([A-Z])\b")
CHART_WIDTH = 720
MARGIN = 28
SMALL_TEXT = 26  # About 11 px when a phone shows the chart 300 px wide.

CARD = "#1c1f2b"
PANEL = "#282c3c"
FAINT = "#5d6480"
MUTED = "#aeb5cc"
BRIGHT = "#f6f7fb"


class Canvas:
    """Draws large and shrinks at the end, because Pillow's shapes have jagged edges."""

    def __init__(self, width: int, height: int, background: str | None, scale: int = 2) -> None:
        self._scale = scale
        self._image = Image.new(
            "RGB" if background else "RGBA", (width * scale, height * scale), background or 0
        )
        self._draw = ImageDraw.Draw(self._image)
        # Each canvas has its own fonts, so that threads share nothing.
        self._fonts: dict[float, ImageFont.FreeTypeFont | ImageFont.ImageFont] = {}

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        """Fill a rectangle with rounded corners."""
        left, top, right, bottom = (round(edge * self._scale) for edge in box)
        if right > left and bottom > top:
            corner = min(radius * self._scale, (right - left) / 2, (bottom - top) / 2)
            self._draw.rounded_rectangle((left, top, right - 1, bottom - 1), int(corner), colour)

    def square(self, centre: Point, side: float, colour: str, radius: float = 0) -> None:
        """Fill a square with rounded corners."""
        x, y = centre
        self.box((x - side / 2, y - side / 2, x + side / 2, y + side / 2), colour, radius)

    def disc(self, centre: Point, diameter: float, colour: str) -> None:
        """Fill a circle."""
        self.square(centre, diameter, colour, diameter / 2)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in corners], colour)

    def text(
        self, at: Point, text: str, size: float, colour: str, align: str = "m", weight: float = 0.005
    ) -> None:
        """Write text level with `at`, aligned by its l(eft), m(iddle) or r(ight)."""
        x, y = at
        baseline = y + size * 0.35
        self._draw.text(
            (x * self._scale, baseline * self._scale),
            text,
            colour,
            self._font(size),
            anchor=f"{align}s",
            stroke_width=size * weight * self._scale,
        )

    def text_width(self, text: str, size: float) -> float:
        """How wide the text would be."""
        return self._draw.textlength(text, self._font(size)) / self._scale

    def fitted(self, text: str, size: float, width: float) -> str:
        """The text, cut to this width."""
        while len(text) > 2 and self.text_width(text, size) > width:
            text = text[:-2].rstrip() + "…"
        return text

    def png(self) -> bytes:
        """The finished picture."""
        file = BytesIO()
        self._image.reduce(self._scale).save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _font(self, size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
        if size not in self._fonts:
            self._fonts[size] = ImageFont.truetype(_FONT, size * self._scale)
        return self._fonts[size]


def drawable(name: str) -> str:
    """A name in the letters that the font has, or nothing if it would lose them all."""
    plain = " ".join("".join(map(_plain, unicodedata.normalize("NFC", name))).split())
    return plain if any(map(str.isalpha, plain)) or not any(map(str.isalpha, name)) else ""


def _plain(char: str) -> str:
    """A fancy letter gives the letter that it stands for. Emoji and other scripts give nothing."""
    if _is_in_font(char):
        return "" if unicodedata.category(char) in ("So", "Sk", "Cf", "Mn") else char
    if all(map(_is_in_font, folded := unicodedata.normalize("NFKC", char))):
        return folded
    if letter := _LATIN_LETTER.search(unicodedata.name(char, "")):  # Such as 🅼, which Unicode does not fold.
        return letter[2] if letter[1] == "CAPITAL" else letter[2].lower()
    return ""


@cache
def _is_in_font(char: str) -> bool:
    """Pillow cannot be asked, but it draws the same box for every character that is missing."""
    font = ImageFont.truetype(_FONT, 24)
    return char == " " or bytes(font.getmask(char)) != bytes(font.getmask(_UNASSIGNED))


def titled_chart(title: str, height: int) -> Canvas:
    """An opaque card, which looks the same on Discord's light and dark themes."""
    canvas = Canvas(CHART_WIDTH, height, CARD)
    canvas.text((MARGIN, 48), title, 36, BRIGHT, align="l", weight=0.025)
    return canvas
