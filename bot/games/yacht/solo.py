"""Yacht alone, as a run of a race or of the daily."""

from typing import Any

from bot.games.holding import controls
from bot.games.page import Look, Page, dotted, lines, points_count
from bot.games.solo import Solo
from bot.games.yacht import board, rulebook, wording
from bot.games.yacht.rules import ROUNDS, Options, YachtState
from bot.games.yacht.sheet import BONUS, FIXED
from bot.text import capitalised, later, say

RACE_MINUTES = 15


class SoloYacht(Solo[Options, YachtState]):
    title = later("Yacht race")
    options_type = Options

    rulebook = staticmethod(rulebook.of_the_game)

    def complete_options(self, given: dict[str, Any]) -> Options:
        return Options(**{"hints": False} | given)

    def rounds(self, options: Options) -> int:
        return ROUNDS

    def minutes(self, options: Options) -> int:
        return RACE_MINUTES

    def turn(self, state: YachtState, look: Look) -> Page:
        aim = "" if state.last else board.aim()
        task = (
            capitalised(controls.throw_words(state)) if state.throws_left else say("Pick a box from the menu")
        )
        throw = lines(f"**{task}**", board.dice(state, look)) if state.dice else ""
        return Page((lines(aim, self.keepsake(state, look), throw),), board.rows(state, look))

    def last_turn(self, settled: YachtState, look: Look) -> str:
        assert settled.last
        dice, (box, points) = look.dice(tuple(sorted(settled.last.dice))), _filled(settled)
        return lines(
            f"-# {dice}\u2002{dotted(box, points_count(points))}",
            f"-# {extra}" if (extra := dotted(*board.bonuses(settled.last.gain - points))) else "",
        )

    def is_feat(self, settled: YachtState) -> bool:
        return settled.last is not None and settled.last.gain >= min(BONUS, FIXED["large_straight"])

    def shout(self, settled: YachtState, look: Look) -> str:
        assert settled.last
        box, points = _filled(settled)
        has_bonus = board.bonuses(settled.last.gain - points)[0]
        return dotted(say("the bonus") if has_bonus else box, f"+{settled.last.gain}")

    def keepsake(self, finished: YachtState, look: Look) -> str:
        return wording.in_brief(finished.sheet, look)


def _filled(settled: YachtState) -> tuple[str, int]:
    assert settled.last
    return wording.name_of(settled.last.box), settled.sheet.points(settled.last.box) or 0
