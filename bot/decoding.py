"""The text of a file, as any common editor saves it."""

import logging
from json import detect_encoding

from bs4.dammit import UnicodeDammit

UNREADABLE = (
    "it is not all in UTF-8, UTF-16 or Windows-1252. It may be binary, "
    "or mix encodings, as PowerShell's >> makes it do. Write it again, and save it as UTF-8."
)
logging.getLogger("bs4.dammit").disabled = True  # It warns even of an empty file.


def text_of(data: bytes) -> str | None:
    """None if the file is `UNREADABLE`."""
    read = UnicodeDammit(data, user_encodings=(detect_encoding(data), "windows-1252"))
    text = read.unicode_markup or ""
    return None if text and (read.contains_replacement_characters or "\0" in text) else text
