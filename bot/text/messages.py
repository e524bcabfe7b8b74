"""Sentences, plurals, lists and numbers. Literals given to `say`, `say_count` and `later` are translated.

A field that begins with a capital, as in "Press {Join}", names a control and is filled in by itself.
"""

from collections.abc import Sequence

from bot.text.language import spoken


class _Fields(dict[str, object]):
    def __missing__(self, name: str) -> str:
        if not name[0].isupper():
            raise KeyError(name)
        return as_on_boards(name)


def as_on_boards(name: str) -> str:
    """A control's or a game's name, which a reader must be able to find on the boards."""
    language = spoken()
    return (language.boards or language.catalogue).gettext(name)


def say(message: str, /, **fields: object) -> str:
    words = spoken().catalogue.gettext(message)
    return words.format_map(_Fields(fields)) if "{" in words else words


def say_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """The plural form for `count`, which also fills the field of that name."""
    fields["count"] = count if 0 <= count < 1000 else number(count)
    return spoken().catalogue.ngettext(one, many, count).format_map(fields)


def later(message: str) -> str:
    """Mark a message that is kept as it is, and passed to `say` when it is shown."""
    return message


def listed(words: Sequence[str]) -> str:
    """Join words as in "A, B and C"."""
    if len(words) < 2:
        return "".join(words)
    return say("{others} and {last}", others=", ".join(words[:-1]), last=words[-1])


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves a German noun further on as it is."""
    return words[:1].upper() + words[1:]


def number(value: float, places: int = 0) -> str:
    language = spoken()
    return f"{value:,.{places}f}".translate({ord(","): language.thousands, ord("."): language.decimal})


def percent(share: float, places: int = 0) -> str:
    return say("{number}%", number=number(100 * share, places))
