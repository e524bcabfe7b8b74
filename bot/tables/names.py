"""Display names: cleaned once for storage, and escaped wherever they are shown."""

import re
import unicodedata
from functools import lru_cache

MAX_LENGTH = 32
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#:]|^[-+]|(?<=\d)[.)](?= )")
# Discord finds mentions and links in spite of backslashes, but not across a zero-width space.
_JOINTS = re.compile(r"(?<=[@<])|(?<=\w)(?=\.[^\W\d]{2})|(?=//)")


def clean(name: str) -> str:
    """Drop what a database refuses or what would reorder the text round a name."""
    visible = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in name)
    return " ".join(_DIRECTION_CONTROLS.sub("", "".join(visible)).split())[:MAX_LENGTH].strip() or "Player"


@lru_cache(maxsize=8192)
def escape(name: str) -> str:
    """A name that Discord shows as plain text, and that cannot pass for the turn mark."""
    text = _MARKDOWN.sub(r"\\\g<0>", _JOINTS.sub("\u200b", name.replace("▶", "▷")))
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        # Left-to-right marks keep the neighbouring score from being drawn into the name.
        return f"\u200e{text}\u200e"
    return text
