"""A message as plain data, and the words that every game's pages share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from bot.errors import Refusal
from bot.games.dice import Faces
from bot.text import listed, say, say_count

HINT = "hint"  # The action of a button that asks for a hint instead of making a move.
FaceStyle = Literal["pips", "cards"]
DiePictures = Mapping[tuple[FaceStyle, bool], Sequence[str]]
"""The six faces as text, for each style and for plain or held."""

TURN_MARK = "▶"
MOST_CHOICES = 25  # In a menu.
_DIGITS = tuple(f"{face}\ufe0f\u20e3" for face in range(1, 7))
_LETTERS = ("9\ufe0f\u20e3", "🔟", "🇯", "🇶", "🇰", "♠\ufe0f")  # The ace is never a letter: A is a die's place.
KEYCAPS: DiePictures = {
    ("pips", False): _DIGITS,
    ("pips", True): _DIGITS,
    ("cards", False): _LETTERS,
    ("cards", True): _LETTERS,
}


class Button(Struct, frozen=True):
    label: str
    action: str
    style: Literal["plain", "main", "lit", "danger"] = "plain"
    emoji: str | None = None
    enabled: bool = True


class Choice(Struct, frozen=True):
    label: str
    value: str
    description: str = ""
    emoji: str | None = None


class Menu(Struct, frozen=True):
    """A row of choices. Picking one is the action `action:value`."""

    placeholder: str
    action: str
    choices: tuple[Choice, ...]


Row = tuple[Button, ...] | Menu


class Page(Struct, frozen=True):
    """Blocks of Markdown with a rule between them, then rows of controls."""

    blocks: tuple[str, ...]
    rows: tuple[Row, ...] = ()
    small_print: str = ""


class Chapter(NamedTuple):
    """A part of the rules or of the help, short enough for a phone's screen."""

    title: str  # It labels a button.
    text: str


class Look(Struct, frozen=True):
    """How a game is to draw its seats and dice."""

    names: Sequence[str] = ()  # Safe in Markdown.
    notes: Sequence[str] = ()  # What follows a seat's score, such as " · away".
    pictures: DiePictures = {}
    room: int = 3000  # Characters that the page may use.
    reactions: bool = True  # Whether the board will be given the game's reactions.
    short_names: Sequence[str] = ()  # Safe too, and cut to leave room on a phone's line.
    labels: Sequence[str] = ()  # Cut, and not escaped: for buttons.

    def short(self, seat: int) -> str:
        return (self.short_names or self.names)[seat]

    def label(self, seat: int) -> str:
        return (self.labels or self.names)[seat]

    def scored(self, seat: int, score: object) -> str:
        """A name and its score, which a line break does not part."""
        return f"{self.short(seat)}\u00a0**{score}**{self.notes[seat]}"

    def on_turn(self, seat: int, task: str) -> str:
        """Whose turn it is, and what they are to do."""
        return dotted(f"{TURN_MARK} **{self.short(seat)}**{self.notes[seat]}", task)

    def die(self, face: int, style: FaceStyle = "pips", held: bool = False) -> str:
        return self.pictures[style, held][face - 1]

    def dice(self, faces: Faces, style: FaceStyle = "pips") -> str:
        pictures = self.pictures[style, False]
        # Without the spaces, two letter emoji would join into a flag.
        return " ".join([pictures[face - 1] for face in faces])

    def bold(self, seats: Iterable[int]) -> str:
        return listed([f"**{self.names[seat]}**" for seat in seats])


def counted(number: int, one: str, many: str = "") -> str:
    """In English, for the command line. What members read goes through `say_count`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def dotted(*parts: str) -> str:
    """Phrases that each stand alone, on one line. Empty ones are left out."""
    return " · ".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def hearts(lives: int) -> str:
    return "♥" * lives


def dice_count(dice: int) -> str:
    return say_count("{count} die", "{count} dice", dice)


def points_count(points: int) -> str:
    return say_count("{count} point", "{count} points", points)


def roll_label(dice: int, whose: str) -> str:
    """It says whose it is, as it looks ready to everyone."""
    return dotted(say_count("Roll {count} die", "Roll {count} dice", dice), whose)


def hint_button(offered: bool) -> tuple[Button, ...]:
    return (Button(say("Hint"), HINT),) if offered else ()


def require_hints(offered: bool) -> None:
    if not offered:
        raise Refusal(say("This match is played without hints."))
