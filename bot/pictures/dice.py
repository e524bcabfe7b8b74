"""The dice that become the bot's application emoji."""

from typing import NamedTuple

from bot.pictures.canvas import Canvas, Point

SIZE, ACE = 128, 6
CARD_FACES = {1: "9", 2: "10", 3: "J", 4: "Q", 5: "K"}
PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


class Finish(NamedTuple):
    """The colours of a die, and how thick its rim is."""

    rim: str
    rim_width: int
    body: str
    mark: str
    ace: str


# Each has a light part and a dark part, so it has an outline on any theme, and held is plain's negative.
PLAIN = Finish(rim="#7c8194", rim_width=4, body="#fffdf7", mark="#191b26", ace="#d4202f")
HELD = Finish(rim="#ffbe2e", rim_width=9, body="#1a1d30", mark="#ffffff", ace="#ffd66e")


def draw_die(face: int, *, cards: bool, held: bool) -> bytes:
    """One face, 1 to 6, as a 128 px square that still reads at 22 px."""
    finish = HELD if held else PLAIN
    canvas = Canvas(SIZE, SIZE, background=None, scale=4)
    centre = (SIZE / 2, SIZE / 2)
    side, corner = SIZE - 4, 28
    canvas.square(centre, side, finish.rim, corner)
    canvas.square(centre, side - 2 * finish.rim_width, finish.body, corner - finish.rim_width)
    colour = finish.ace if face == (ACE if cards else 1) else finish.mark
    if cards and face == ACE:
        _draw_spade(canvas, colour)
    elif cards:
        # The 10 must be smaller to fit, and its narrow 1 would push it off centre.
        size, nudge = (74, -3) if CARD_FACES[face] == "10" else (92, 0)
        canvas.text((SIZE / 2 + nudge, SIZE / 2), CARD_FACES[face], size, colour, weight=0.02)
    else:
        draw_pips(canvas, centre, side, face, colour)
    return canvas.png()


def _draw_spade(canvas: Canvas, colour: str) -> None:
    """As on real poker dice. A letter A would also be a die's place."""
    canvas.polygon(((64, 20), (97, 58), (64, 76), (31, 58)), colour)
    for x in (46, 82):
        canvas.disc((x, 71), 40, colour)
    canvas.polygon(((64, 70), (78, 106), (50, 106)), colour)


def draw_pips(canvas: Canvas, centre: Point, side: float, face: int, colour: str) -> None:
    """Put a face's pips on a die of this side."""
    x, y = centre
    diameter = side * (0.34 if face == 1 else 0.195 if face == 6 else 0.215)
    step_x, step_y = side * 0.22, side * (0.255 if face == 6 else 0.22)
    for across, down in PIPS[face]:
        canvas.disc((x + across * step_x, y + down * step_y), diameter, colour)
