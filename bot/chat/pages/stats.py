"""A member's statistics."""

from collections.abc import Sequence
from datetime import date

from bot.chat.pages import ending
from bot.chat.pages.standings import rounds_of, wins
from bot.daily.calendar import days_running
from bot.games import hands
from bot.games.page import Look, Page, dotted, lines
from bot.history.careers import Career
from bot.store.results.careers import Results
from bot.tables.model.names import escape, shown_apart
from bot.tables.model.players import Player
from bot.text import number, percent, say, say_count


def stats(
    name: str, career: Career, expected: tuple[int, int], look: Look, today: date, versus: str = ""
) -> Page:
    ranked, streaks = career.ranked, career.streaks
    with_members = lines(
        f"### {escape(name)}",
        "-# " + say("This server's matches of two or more members"),
        dotted(f"**{ending.stars(ranked.stars)}**", _record(ranked)),
        _survived(ranked),
        rounds_of(ranked),
        say("Winning streak: {now} now, {best} at best", now=streaks.running, best=streaks.best),
    )
    anywhere = lines(_daily(career, today), _bests(career, look), _luck(career, expected, look))
    return Page((with_members, versus, _apart(career), anywhere))


def _record(results: Results) -> str:
    winnable = results.matches - results.survived
    record = say_count(
        "**{wins}** in {count} match", "**{wins}** in {count} matches", winnable, wins=wins(results.wins)
    )
    return f"{record} ({percent(results.wins / winnable)})" if winnable else record


def _survived(results: Results) -> str:
    if not results.survived:
        return ""
    return say_count(
        "Survived {count} match that had a loser but no winner",
        "Survived {count} matches that had a loser but no winner",
        results.survived,
    )


def _apart(career: Career) -> str:
    """What the all-time standings leave out."""
    parts = []
    if any(unranked := career.unranked):
        title = say("**Without other members** (against computers)")
        parts += [title, _record(unranked), _survived(unranked), f"-# {rounds_of(unranked)}"]
    if any(career.under_way):
        parts.append(f"-# {dotted(say('Still playing'), rounds_of(career.under_way))}")
    if career.has_practised:
        parts.append("-# " + say("Playing alone is practice. Only its best score sheet counts here."))
    return lines(*parts)


def _daily(career: Career, today: date) -> str:
    if not (dates := career.daily_dates):
        return ""
    running = days_running(dates, max(today, *dates))  # The zone may have gone back a date.
    return say(
        "Daily streak: {now} now · {days}",
        now=running,
        days=say_count("{count} day played", "{count} days played", len(dates)),
    )


def _bests(career: Career, look: Look) -> str:
    bests = []
    if career.best_hand is not None:
        hand = hands.in_order(hands.BY_RANK[career.best_hand])
        bests.append(say("Best hand: {dice} {hand}", dice=look.dice(hand), hand=hands.full_name(hand)))
    if (points := career.best_sheet) is not None:
        bests.append(say_count("Best score sheet: {count} point", "Best score sheet: {count} points", points))
    return lines(*bests)


def head_to_head(asker: Player, other: Player, ahead: int, behind: int) -> str:
    name, rival = shown_apart([(each.id, each.name) for each in (asker, other)])
    return say(
        "**Head to head** · how often {name} finished\nAhead of {rival}: **{ahead}** · Behind: **{behind}**",
        name=name,
        rival=rival,
        ahead=number(ahead),
        behind=number(behind),
    )


def _luck(career: Career, expected: tuple[int, int], look: Look) -> str:
    if not (total := sum(career.faces)):
        if career.has_practised:
            return say("**Luck** · no dice thrown outside practice")
        return say("**Luck** · no dice thrown in a match yet")
    counts = [f"{look.die(face)}\u00a0{number(count)}" for face, count in enumerate(career.faces, 1)]
    thrown = say_count("**Luck** · {count} die thrown", "**Luck** · {count} dice thrown", total)
    verdict = _verdict(career.faces, *expected)
    return lines(thrown, "\u2003".join(counts[:3]), "\u2003".join(counts[3:]), f"-# {verdict}")


def _verdict(faces: Sequence[int], low: int, high: int) -> str:
    usual = say(
        "With this many dice, each number usually comes up {low} to {high} times.",
        low=number(low),
        high=number(high),
    )
    if not (outside := sum(not low <= count <= high for count in faces)):
        return f"{usual} {say('All six are in that range.')}"
    strays = say_count(
        "{count} number is outside that range.", "{count} numbers are outside that range.", outside
    )
    return f"{usual} {strays} {say('Fair dice do that to as many as one player in four.')}"
