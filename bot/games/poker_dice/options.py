"""Poker Dice's options, and what a hand is worth under them."""

import re
from typing import Annotated, Any, Literal

from msgspec import Meta

from bot.errors import Refusal
from bot.games import hands
from bot.games.contract import Value
from bot.games.dice import Faces
from bot.games.page import FaceStyle

DEFAULT_POINTS = (50, 40, 30, 25, 20, 10, 5, 0)
MAX_POINTS = 1000
CHICAGO_ROUNDS = 7


class Options(Value, frozen=True):
    mode: Annotated[
        Literal["wins", "points", "chicago"],
        Meta(description="Most round wins (default), most points, or Chicago: a target hand each round"),
    ] = "wins"
    rounds: Annotated[int, Meta(ge=1, le=20, description="Rounds to play (default 3; 7 in Chicago)")] = 3
    ranking: Annotated[
        hands.Ranking, Meta(description="standard (default), or straight-high: a straight beats a full house")
    ] = "standard"
    ties: Annotated[
        Literal["share", "rolloff"], Meta(description="Tied players share the win (default) or roll off")
    ] = "share"
    faces: Annotated[FaceStyle, Meta(description="pips (default), or cards: 9, 10, J, Q, K, A")] = "pips"
    points: Annotated[
        tuple[int, ...], Meta(description="Eight scores, best hand first (default 50 40 30 25 20 10 5 0)")
    ] = DEFAULT_POINTS
    hints: Annotated[bool, Meta(description="Offer the Hint button (default True)")] = True

    def target(self, round: int) -> str | None:
        """The kind of hand that a Chicago round asks for."""
        if self.mode != "chicago":
            return None
        return hands.KINDS[self.ranking][1 + (round - 1) % CHICAGO_ROUNDS]

    def counts(self, hand: Faces, round: int) -> bool:
        return self.target(round) in (None, hands.kind_of(hand))

    def points_of_kind(self, kind: str) -> int:
        return self.points[-1 - hands.KINDS[self.ranking].index(kind)]

    def points_for(self, hand: Faces, round: int) -> int:
        scores = self.mode != "wins" and self.counts(hand, round)
        return self.points_of_kind(hands.kind_of(hand)) if scores else 0

    def strength(self, hand: Faces) -> tuple[int, Faces]:
        return hands.strength(hand, self.ranking)


def complete_options(given: dict[str, Any]) -> Options:
    if "points" in given:
        if given.get("mode") == "wins":
            raise Refusal("`points` is for `mode: points` or `chicago`, not `mode: wins`. Leave one out.")
        given = {"mode": "points"} | given | {"points": _read_points(given["points"])}
    if given.get("mode") == "chicago":
        given = {"rounds": CHICAGO_ROUNDS} | given
    return Options(**given)


def _read_points(given: str | list[int] | tuple[int, ...]) -> tuple[int, ...]:
    words = re.findall(r"[^,;/\s]+", given) if isinstance(given, str) else list(map(str, given))
    if len(words) != len(DEFAULT_POINTS):
        found = f"I counted {len(words)}"
    elif wrong := [place for place, word in enumerate(words, 1) if not _is_score(word)]:
        found = f"number {wrong[0]} of yours is not one"
    else:
        return tuple(map(int, words))
    raise Refusal(
        f"`points` takes eight whole numbers from 0 to {MAX_POINTS}, best hand first, separated by commas, "
        f"semicolons, slashes or spaces, such as `{' '.join(map(str, DEFAULT_POINTS))}`; {found}."
    )


def _is_score(word: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,8}", word)) and int(word) <= MAX_POINTS
