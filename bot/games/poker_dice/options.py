"""Poker Dice's options, and what a hand is worth under them."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from bot.errors import Refusal
from bot.games import hands
from bot.games.dice import Faces
from bot.games.page import FaceStyle
from bot.games.poker_dice.points import DEFAULT_POINTS, read_points
from bot.games.state import Value
from bot.text import later, say

CHICAGO_ROUNDS = 7


class Options(Value, frozen=True):
    mode: Annotated[
        Literal["wins", "points", "chicago"],
        Meta(
            description=later("Most round wins (default), most points, or Chicago: a target hand each round")
        ),
    ] = "wins"
    rounds: Annotated[
        int, Meta(ge=1, le=20, description=later("Rounds to play (default 3; 7 in Chicago)"))
    ] = 3
    ranking: Annotated[
        hands.Ranking,
        Meta(description=later("standard (default), or straight-high: a straight beats a full house")),
    ] = "standard"
    ties: Annotated[
        Literal["share", "rolloff"],
        Meta(description=later("Tied players share the win (default) or roll off")),
    ] = "share"
    faces: Annotated[
        FaceStyle, Meta(description=later("pips (default), or cards: 9, 10, jack, queen, king, ace"))
    ] = "pips"
    points: Annotated[
        tuple[int, ...],
        Meta(description=later("Eight scores, best hand first (default 50 40 30 25 20 10 5 0)")),
    ] = DEFAULT_POINTS
    hints: Annotated[bool, Meta(description=later("Offer the Hint button (default True)"))] = True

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
            raise Refusal(
                say("`points` is for `mode: points` or `chicago`, not `mode: wins`. Leave one out.")
            )
        given = {"mode": "points"} | given | {"points": read_points(given["points"])}
    if given.get("mode") == "chicago":
        given = {"rounds": CHICAGO_ROUNDS} | given
    return Options(**given)
