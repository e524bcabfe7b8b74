"""What members read, in the language of the moment.

A message is a whole sentence with named fields, so that a translator can reorder it.
"""

from bot.text.catalogues import codes, language_for
from bot.text.language import ENGLISH, Language, speaking, spoken
from bot.text.messages import as_on_boards, capitalised, later, listed, number, percent, say, say_count

__all__ = [
    "ENGLISH",
    "Language",
    "as_on_boards",
    "capitalised",
    "codes",
    "language_for",
    "later",
    "listed",
    "number",
    "percent",
    "say",
    "say_count",
    "speaking",
    "spoken",
]
