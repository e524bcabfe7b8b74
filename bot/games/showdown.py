"""Hands side by side: sorted, named in full, and with the die that decides between them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games import hands
from bot.games.dice import Contest, Faces, Throw
from bot.games.page import FaceStyle, Look, lines
from bot.text import capitalised, say

MOST_PASSES = 3  # The record has any earlier ties.


class Showdown(NamedTuple):
    look: Look
    style: FaceStyle = "pips"
    ranking: hands.Ranking = "standard"

    def dice(self, hand: Faces) -> str:
        return self.look.dice(hands.in_order(hand), self.style)

    def name(self, hand: Faces) -> str:
        return capitalised(hands.full_name(hand, self.style))

    def reason(self, better: Faces, worse: Faces, rival: int) -> str:
        """Why one hand beats a rival's of the same kind. Between kinds, their names say it."""
        if (faces := hands.deciding_faces(better, worse)) is None:
            return ""
        high, low = (self.look.die(face, self.style) for face in faces)
        name = self.look.short(rival)
        return say("{name} has that kind of hand too, but {high} beats {low}.", name=name, high=high, low=low)

    def best_first(self, throws: Sequence[Throw]) -> list[Throw]:
        return sorted(throws, key=lambda throw: hands.strength(throw.dice, self.ranking), reverse=True)

    def contest(self, title: str, passes: Contest, most: int | None = None) -> str:
        """A throw-off, with the best `most` hands of each pass."""
        rows = []
        for number, throws in list(enumerate(passes))[-MOST_PASSES:]:
            rows.append(f"-# {say('Tied, so again') if number else title}")
            for throw in self.best_first(throws)[:most]:
                rows.append(
                    f"{self.dice(throw.dice)}\u2002{self.look.short(throw.seat)}\n-# {self.name(throw.dice)}"
                )
        if passes:
            first, second, *_ = self.best_first(passes[-1])
            rows.append(self.reason(first.dice, second.dice, second.seat))
        return lines(*rows)
