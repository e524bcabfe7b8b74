"""What a racer's view says of the race. On a phone the view hides the scoreboard, so it carries the gist."""

from bot.chat.pages.buttons import button_id
from bot.chat.pages.run import Frame
from bot.chat.pages.scoreboard import deadline_of, shouts_of
from bot.chat.pages.table import look_of
from bot.games.page import Look, dotted, lines, points_count
from bot.tables.model.run import AnyRun
from bot.tables.model.table import AnyTable
from bot.text import capitalised, say


def frame(table: AnyTable, run: AnyRun) -> Frame:
    rivals = [other for other in table.runs if other.seat != run.seat and not table.seats[other.seat].left]
    ahead, ids = sum([other.points > run.points for other in rivals]), button_id("run", table.id)
    place = say("place {place} of {racers}", place=ahead + 1, racers=len(rivals) + 1)
    if run.is_finished:
        then = say("When you finished, that was {place}. The channel has the rest.", place=place)
        return Frame(table.title, f"### 🏁 {points_count(run.points)}\n-# {then}", ids)
    look, best = look_of(table), max(rivals, key=lambda other: other.points, default=None)
    gap = _gap(run, best, look) if best and (best.points or run.points) else ""
    standing = lines(
        dotted(f"**{points_count(run.points)}**", place if gap else ""),
        f"-# {gap}" if gap else "",
        f"-# {capitalised(deadline_of(table))}",
    )
    return Frame(
        table.title, standing, ids, shouts_of(table, rivals, 1, look) if run.is_between_turns else ""
    )


def _gap(run: AnyRun, best: AnyRun, look: Look) -> str:
    """Points mean little without the round."""
    lead, where = run.points - best.points, say("round {round}", round=best.state.round)
    name = f"{look.short(best.seat)} ({'🏁' if best.is_finished else where})"
    if lead > 0:
        return say("👑 {points} ahead of {name}", points=lead, name=name)
    if lead < 0:
        return say("{points} behind {name}", points=-lead, name=name)
    return say("👑 Level with {name}", name=name)
