"""Reading a table of points as people type it."""

import re
from collections.abc import Sequence

from bot.errors import Refusal
from bot.text import say
from bot.text.typed import as_ascii, quoted

DEFAULT_POINTS = (50, 40, 30, 25, 20, 10, 5, 0)
MAX_POINTS = 1000
_THOUSAND = re.compile(r"(?<![0-9])([1-9][0-9]?)[,.' ]000(?![0-9])")


def read_points(given: str | Sequence[int]) -> tuple[int, ...]:
    words = _words(given) if isinstance(given, str) else list(map(str, given))
    if wrong := [place for place, word in enumerate(words) if not _is_score(word)]:
        cause = say("Your number {place} is {word}.", place=wrong[0] + 1, word=quoted(words[wrong[0]]))
    elif len(words) != len(DEFAULT_POINTS):
        cause = say("I counted {count} in {typed}.", count=len(words), typed=quoted(" / ".join(words)))
    else:
        return tuple(map(int, words))
    expected = say(
        "`points` takes eight whole numbers from 0 to {most}, best hand first, separated by commas, "
        "semicolons, slashes or spaces, such as `{example}`.",
        most=MAX_POINTS,
        example=" ".join(map(str, DEFAULT_POINTS)),
    )
    raise Refusal(f"{expected} {cause}")


def _words(typed: str) -> list[str]:
    """Nobody writes a zero as 000, so that is the end of a thousand."""
    text = _THOUSAND.sub(r"\g<1>000", as_ascii(typed).strip(" .[]()\"'"))
    apart = [word for each in re.findall(r"[^;/\s]+", text) if (word := each.strip(","))]
    # Where something else parts eight numbers, a comma within one is no separator.
    return apart if len(apart) == len(DEFAULT_POINTS) else re.findall(r"[^,;/\s]+", text)


def _is_score(word: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,8}", word)) and int(word) <= MAX_POINTS
