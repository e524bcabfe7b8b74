"""What members type: read the same from any keyboard, and quoted back safely."""

import unicodedata

MAX_QUOTED = 60
# Those that Unicode's own compatibility forms leave as they are.
_PUNCTUATION = {"、،٬": ",", "؛": ";", "。٫": ".", "‘’ʼ": "'", "“”„«»": '"', "−–—‐ー": "-", "⁄∕・": "/"}
_TO_ASCII = {ord(mark): plain for marks, plain in _PUNCTUATION.items() for mark in marks}


def as_ascii(typed: str) -> str:
    """With every script's digits, punctuation and spaces as ASCII, and nothing invisible."""
    text = "".join(map(_plain, typed)).translate(_TO_ASCII)
    visible = (char for char in text if unicodedata.category(char) not in ("Cf", "Mn", "Me"))
    return " ".join("".join(str(unicodedata.decimal(char, char)) for char in visible).split())


def unaccented(typed: str) -> str:
    """For comparing names: in lower case, and without accents or the quotes round it."""
    letters = "".join(unicodedata.normalize("NFD", char)[0] for char in typed)
    return as_ascii(letters).strip("\"'` ").casefold()


def _plain(char: str) -> str:
    """A raised or circled digit is left as it is, or 5² would read as 52."""
    return char if unicodedata.category(char) == "No" else unicodedata.normalize("NFKC", char)


def quoted(typed: str) -> str:
    """As code, in which Discord acts on nothing."""
    text = "".join(char for char in typed.replace("`", "'") if char.isprintable())
    return f"`{text[: MAX_QUOTED - 1] + '…' if len(text) > MAX_QUOTED else text or ' '}`"
