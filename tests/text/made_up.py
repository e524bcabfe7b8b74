"""A made-up language with no ASCII letter in it, so that any English left over stands out."""

import re
from functools import cache
from string import ascii_letters

from bot.text import ENGLISH
from bot.text.extraction import template

WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
KEPT = re.compile(r"(\{[\w ]+\}|`[^`]*`)")  # Fields, and commands to type.
# Code, Discord's markup, links, hex, a hold's letter, and the names of computers.
NOT_PROSE = re.compile(
    r"`[^`]*`|<[^<>\s]+>|https://\S+|\b[0-9a-f]{32,}\b|\b[A-E]\b|🤖 \w+"
    r"|^(?:Pip|Bolt|Cog|Dot|Gizmo|Nut|Pixel)$"
)


@cache
def known():
    return {each.id if isinstance(each.id, str) else each.id[0] for each in template()}


def translated(message, key=None):
    """Only what is collected is translated, as with a real catalogue."""
    if (key or message) not in known():
        return message
    return "".join(part if KEPT.fullmatch(part) else part.translate(WIDE) for part in KEPT.split(message))


def speak_it(monkeypatch, instead_of=ENGLISH):
    monkeypatch.setattr(instead_of.catalogue, "gettext", translated)
    monkeypatch.setattr(instead_of.catalogue, "ngettext", lambda one, many, count: translated(many, one))


def english_in(text):
    return re.findall("[A-Za-z]+", NOT_PROSE.sub("", text))
