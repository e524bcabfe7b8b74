"""The daily's scoreboard, open and final."""

from collections.abc import Mapping, Sequence

from bot.chat.pages.buttons import button_id
from bot.chat.pages.ending import SHORT_NAME
from bot.chat.pages.lobby import SEAL_DIGITS
from bot.chat.pages.podium import Names, named, short_names
from bot.daily.summary import Summary
from bot.durations import SECOND
from bot.games.catalog import GAMES
from bot.games.dice import seal_of
from bot.games.page import Button, Page, dotted, lines, points_count
from bot.store.daily.days import Day
from bot.store.daily.scores import Scored
from bot.text import number, say, say_count


def title_of(day: Day) -> str:
    """The date is the server's, which a timestamp would shift for readers elsewhere."""
    return dotted(say("Daily {game}", game=GAMES[day.game].name), day.date.isoformat())


def in_tenths(points: float) -> str:
    return say("{mean} points", mean=number(points, 1))


def standings_button() -> Button:
    return Button(say("Standings"), button_id("days", 0))


def scoreboard(shown: Summary, ends_at: int, has_zone: bool, *, plain: bool = False) -> Page:
    """A `plain` one has no words that members chose, for when Discord has refused the usual one."""
    day, names = shown.day, _names(shown, plain)
    first: tuple[Button, ...]
    if day.closed_at:
        heading = lines(f"-# {title_of(day)}", _outcome(shown, names))
        first = (
            Button(say("Play today"), button_id("daily", 0), "main"),
            Button(say("Record"), button_id("day-record", day.id)),
        )
    else:
        heading = lines(
            f"### {title_of(day)}", say("One sheet each, whenever you like."), _end(ends_at, has_zone)
        )
        first = (Button(say("Play"), button_id("daily", 0), "main"),)
    is_crowded = shown.field.counted > len(shown.best)
    more = (Button(say("Everyone"), button_id("day-field", day.id)),) if is_crowded else ()
    seal = say("Seal {seal}", seal=seal_of(bytes.fromhex(day.secret))[:SEAL_DIGITS])
    return Page(
        (heading, lines(*_rows(shown.best, names), _the_rest(shown)), lines(*_remarks(shown, names))),
        ((*first, *more, standings_button()),),
        f"{seal}\n-# {say('Salt {salt}', salt=day.id)}",
    )


def everyone(day: Day, best: Sequence[Scored], member: int) -> Page:
    """A long message opens at its foot, so the member's own row is repeated there."""
    rows = _rows(
        best, short_names({each.player_id: each.name for each in best if each.name}, most=SHORT_NAME)
    )
    own = (row for row, each in zip(rows, best, strict=True) if each.player_id == member)
    return Page((f"### {title_of(day)}", lines(*rows), *own))


def _names(shown: Summary, plain: bool) -> Names:
    listed = (*shown.best, *shown.yesterday, *filter(None, [shown.sharpest]))
    known: Mapping[int, str] = {each.player_id: each.name for each in listed if each.name}
    if plain:
        return {id: say("Player {seat}", seat=seat) for seat, id in enumerate(known, 1)}
    return short_names(known, most=SHORT_NAME)


def _end(ends_at: int, has_zone: bool) -> str:
    at = ends_at // SECOND
    end = say("The day ends at {time}, {when}.", time=f"<t:{at}:t>", when=f"<t:{at}:R>")
    return (
        f"-# {end}"
        if has_zone
        else f"-# {end} {say('That is midnight UTC, until `/settings timezone` is set.')}"
    )


def _outcome(shown: Summary, names: Names) -> str:
    if shown.day.is_abandoned:
        return f"## {say('No winner')}\n" + say(
            "I was restored from a backup, and the same dice would have come again."
        )
    if not (count := shown.field.won):
        return f"## {say('No winner')}"
    winners = named([each.player_id for each in shown.best[:count]], names)
    if count > len(shown.best):
        winners = say_count("{count} player", "{count} players", count)
    return "## 🏆 " + say_count("{names} wins", "{names} share the win", count, names=f"**{winners}**")


def _rows(best: Sequence[Scored], names: Names) -> list[str]:
    return [
        dotted(
            f"**{1 + sum(other.points > each.points for other in best)} · {named([each.player_id], names)}**",
            points_count(each.points) if each.finished else say("{points}, unfinished", points=each.points),
        )
        for each in best
    ]


def _the_rest(shown: Summary) -> str:
    more, playing = shown.field.counted - len(shown.best), shown.field.begun - shown.field.counted
    rest = dotted(
        say_count("{count} more behind them", "{count} more behind them", more) if more > 0 else "",
        say_count("{count} is playing", "{count} are playing", playing)
        if playing and not shown.day.closed_at
        else "",
    )
    nobody = "" if shown.best or shown.day.closed_at else say("Nobody has finished yet.")
    return lines(nobody, f"-# {rest}" if rest else "")


def _remarks(shown: Summary, names: Names) -> list[str]:
    remarks = []
    if sharpest := shown.sharpest:
        remarks.append(
            say(
                "🎯 Sharpest: **{name}**\n-# Gave away {points} against perfect play",
                name=named([sharpest.player_id], names),
                points=in_tenths(sharpest.given_away or 0),
            )
        )
    if winners := shown.yesterday:
        who = named([each.player_id for each in winners], names)
        remarks.append(say("🏆 Yesterday: **{names}**, with {points}", names=who, points=winners[0].points))
    if shown.day.streak > 1 and (shown.best or not shown.day.closed_at):
        remarks.append(say_count("🔥 {count} day running", "🔥 {count} days running", shown.day.streak))
    return remarks
