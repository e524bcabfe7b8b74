"""Dice as people write them, such as `3d8+2`, `4d6kh3`, `1-100` or `2d6 who starts`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.errors import Refusal
from bot.text import later, number, say
from bot.text.typed import as_ascii, quoted

MOST_DICE, MOST_SIDES, MOST_ADDED, MOST_TERMS, HIGHEST, USUAL_SIDES = 100, 1000, 1000, 10, 1_000_000, 6
_EXAMPLE = later("Try `5`, `2d6`, `d20` or `3d8+2`.")

_NUMBER = r"(?:[1-9]\d{0,2}(?:[,.]\d{3}| 000)+|\d+)"  # A limit may be typed as it is printed.
_PICK = r"[kd][hl]|k(?= ?\d)"
# W is the German letter for a die.
_TERM = rf"(?:(?:({_NUMBER}) ?)?[dw] ?({_NUMBER}|%)(?: ?({_PICK})(?: ?(\d+))?)?|({_NUMBER}))"
_SIGNS = r" ?[+-] ?(?:[+-] ?)?"
_SUM = re.compile(rf"{_TERM}(?:{_SIGNS}{_TERM})*")
_SIGNED_TERM = re.compile(rf"({_SIGNS})?{_TERM}")
_COUNT = re.compile(rf"({_NUMBER})( ?\+ ?{_NUMBER})?")
_RANGE = re.compile(rf"({_NUMBER}) ?- ?({_NUMBER})")

# Words that ask for another throw than the dice before them. Whoever types these means no label.
_MORE_NOTATION = re.compile(
    r"""
      ^\W*\d | ^[-+/^%=!×÷·¹²³⁴-⁹¼½¾] | ^[*<>]+\ ?(?:[=(]|$) | ^\*\ ?\w+$  # 2d6 3, 2d6 + luck
    | ^[a-z]{1,3}[<>=!]*\d | ^(?:[dkrwx]|df|[kd][hl])(?![\w'-])          # 2d6 r1, 2 d, 4 dF
    | ^(?:plus|minus|twice|sides|seiten|faces|caras|lados|percent)\b
    | ^(?:\w+\ )?(?:times|mal|fois|veces|vezes)\b
    | \b\d*[dw](?:\d|%) | \d\ ?[dw]\ ?\d | \b[kd][hl]\ ?\d               # and 1d4
    | [+*×=<>]\ ?\d | (?<!\w)-\ ?\d | \bx\ ?\d | \dx\b | \b(?:plus|minus|menos|moins|más|mais)\ \d
    | \b(?:(?:dis)?adv(?:antage)?|dis$|(?:vor|nach)teil|(?:des)?ventaja|(?:dés)?avantage|(?:des)?vantagem)\b
    | \b(?:keep|drop|reroll)\ (?:the\ )?(?:\d|high|low|best|worst|ones) | \bexplod | \bsided\b | seitig
    """,
    re.VERBOSE,
)
_MENTION_OR_LINK = re.compile(r"<(?:[@#/]|a?:|t:)[^<>]+>|<?https?://\S+")


class Dice(NamedTuple):
    thrown: int = 1
    sides: int = USUAL_SIDES
    pick: str = ""  # Keep or drop, the highest or the lowest: kh, kl, dh or dl.
    picked: int = 0
    sign: int = 1

    def __str__(self) -> str:
        pick = f"{self.pick}{self.picked}" if self.pick else ""
        return f"{'-' if self.sign < 0 else '+'}{self.thrown}d{self.sides}{pick}"

    @property
    def kept(self) -> int:
        return self.picked if self.pick.startswith("k") else self.thrown - self.picked

    def dropped(self, faces: Sequence[int]) -> set[int]:
        """The positions of the faces that do not count."""
        best_first = sorted(range(self.thrown), key=faces.__getitem__, reverse=self.pick in ("kh", "dl"))
        return set(best_first[self.kept :])


class Sum(NamedTuple):
    terms: tuple[Dice | int, ...] = (Dice(),)

    def __str__(self) -> str:
        written = (str(term) if isinstance(term, Dice) else f"{term:+}" for term in self.terms)
        return "".join(written).removeprefix("+")


class Range(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}-{self.high}"


def read_roll(typed: str) -> tuple[Sum | Range, str]:
    """What to throw, from as many of the first words as are dice, and the others as its label."""
    words = typed.split()
    for end in range(len(words), 0, -1):
        written = as_ascii(" ".join(words[:end])).lower().strip("`'\" ").rstrip(",: ")
        if _SUM.fullmatch(written):
            label = " ".join(words[end:])
            wanted = _read(written)
            _require_words(label, after_count=bool(_COUNT.fullmatch(written)))
            return wanted, label
    raise _unreadable(typed)


def _read(written: str) -> Sum | Range:
    if found := _RANGE.fullmatch(written):
        return _range(*map(_number, found.groups()))
    if found := _COUNT.fullmatch(written):
        written = f"{found[1]}d{USUAL_SIDES}{found[2] or ''}"
    terms = tuple(_term(*found) for found in _SIGNED_TERM.findall(written))
    if not (dice := [term.thrown for term in terms if isinstance(term, Dice)]):
        raise _unreadable(written)
    if len(terms) > MOST_TERMS:
        raise _refusal(say("I add up {most} terms at most.", most=MOST_TERMS))
    if min(dice) < 1 or sum(dice) > MOST_DICE:
        raise _refusal(say("I throw from 1 to {most} dice.", most=MOST_DICE))
    return Sum(terms)


def _range(low: int, high: int) -> Range:
    if low >= high:
        raise _refusal(say("A range goes from a lower number to a higher one, as in `1-100`."))
    if high > HIGHEST:
        raise _refusal(say("A range goes up to {most} at most.", most=number(HIGHEST)))
    return Range(low, high)


def _term(signs: str, count: str, sides: str, pick: str, picked: str, added: str) -> Dice | int:
    sign = -1 if signs.count("-") == 1 else 1
    if added:
        if _number(added) > MOST_ADDED:
            raise _refusal(say("I add or take away {most} at most.", most=MOST_ADDED))
        return sign * _number(added)
    dice = Dice(_number(count or "1"), 100 if sides == "%" else _number(sides), sign=sign)
    if not 2 <= dice.sides <= MOST_SIDES:
        raise _refusal(say("A die has from 2 to {most} sides.", most=MOST_SIDES))
    if pick:
        dice = dice._replace(pick="kh" if pick == "k" else pick, picked=int(picked or 1))
        if not 1 <= dice.kept <= dice.thrown:
            raise _refusal(say("Keep at least one die, and no more than you throw."))
    return dice


def _require_words(label: str, after_count: bool) -> None:
    """After a bare count any figure is suspect: `1 to 100` does not ask for one die."""
    plain = _MENTION_OR_LINK.sub("name", as_ascii(label).lower())
    if _MORE_NOTATION.search(plain) or (after_count and re.search(r"\d", plain)):
        raise _refusal(
            say(
                "I can't read {typed} as dice, and it looks too much like dice for a label.",
                typed=quoted(label),
            )
        )


def _number(digits: str) -> int:
    return int(re.sub("[,. ]", "", digits))


def _unreadable(typed: str) -> Refusal:
    return _refusal(say("I can't read {typed} as dice.", typed=quoted(typed)))


def _refusal(cause: str) -> Refusal:
    return Refusal(f"{cause} {say(_EXAMPLE)}")
