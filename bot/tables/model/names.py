"""Display names: cleaned once for storage, and escaped wherever they are shown."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

STAND_IN = "Player"
MAX_LENGTH = 32
_PLAIN = re.compile(rf"[!-~]{{1,{MAX_LENGTH}}}")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#:]|^[-+]|(?<=\d)[.)](?= )")
# Discord finds mentions and links in spite of backslashes, but not across a zero-width space.
_JOINTS = re.compile(r"(?<=[@<])|(?<=\w)(?=\.[^\W\d]{2})|(?=//)")


# Letters and symbols that fonts leave blank: the Hangul and Khmer fillers, Braille's space and the like.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u17b4\u17b5\U0001d159\ufffc")
_UNSEEN = ("Cc", "Cf", "Me", "Mn", "Zl", "Zp", "Zs")

Named = tuple[int, str]
"""A player's id and name."""


def clean(name: str) -> str:
    """Drop what a database refuses or what would reorder the text round a name."""
    if _PLAIN.fullmatch(name):  # Every press asks.
        return name
    visible = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in name)
    return _readable(" ".join(_DIRECTION_CONTROLS.sub("", "".join(visible)).split())[:MAX_LENGTH].strip())


def is_visible(name: str) -> bool:
    return bool(_as_drawn(name))


def _readable(name: str) -> str:
    return name if _as_drawn(name) else STAND_IN


def _as_drawn(name: str) -> str:
    """What a reader can tell of a name: names for which this is equal look alike."""
    drawn = (char for char in name if char not in _BLANKS and unicodedata.category(char) not in _UNSEEN)
    return unicodedata.normalize("NFKC", "".join(drawn)).casefold()


def told_apart(players: Sequence[Named]) -> list[str]:
    """Namesakes get the end of their id, as in "Robin #42", which is the same on every page."""
    plain = names = [_readable(name) for _, name in players]
    for digits in range(2, 20):
        # A player who was dropped and came back has two seats, and is no namesake of their own.
        claims = {(_as_drawn(shown), id) for shown, (id, _) in zip(names, players, strict=True)}
        owners = Counter(drawn for drawn, _ in claims)
        if max(owners.values(), default=1) == 1:
            break
        names = [
            f"{name} #{str(abs(id))[-digits:]}" if owners[_as_drawn(shown)] > 1 else shown
            for (id, _), name, shown in zip(players, plain, names, strict=True)
        ]
    return names


class Forms(NamedTuple):
    shown: tuple[str, ...]  # Whole, and escaped.
    short: tuple[str, ...]  # Cut, and escaped.
    labels: tuple[str, ...]  # Cut, for buttons and pictures.


@lru_cache(maxsize=1024)  # About as many tables as are in play at once.
def forms(players: tuple[Named, ...], most: int) -> Forms:
    """Names told apart, whole and cut to so many characters and a tag."""
    cut = tuple((id, name if len(name) <= most else f"{name[: most - 1].rstrip()}…") for id, name in players)
    shown, labels = shown_apart(players), tuple(told_apart(cut))
    return Forms(shown, shown if cut == players else shown_apart(cut), shown if labels == shown else labels)


def shown_apart(players: Sequence[Named]) -> tuple[str, ...]:
    return tuple(map(escape, told_apart(players)))


def escape(name: str) -> str:
    """A name that Discord shows as plain text, and that cannot pass for the turn mark."""
    text = _MARKDOWN.sub(r"\\\g<0>", _JOINTS.sub("\u200b", _readable(name).replace("▶", "▷")))
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        # Left-to-right marks keep the neighbouring score from being drawn into the name.
        return f"\u200e{text}\u200e"
    return text
