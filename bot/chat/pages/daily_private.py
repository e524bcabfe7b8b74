"""What the daily tells one member: the frame round their run, and the month's standings."""

from collections.abc import Sequence

from bot.chat.pages.buttons import button_id
from bot.chat.pages.daily import in_tenths, standings_button, title_of
from bot.chat.pages.podium import Names, named, short_names
from bot.chat.pages.run import Frame
from bot.chat.pages.standings import about_former_players
from bot.daily.sheet import Sheet
from bot.durations import MINUTE, SECOND
from bot.games.page import Button, Page, dotted, lines, points_count
from bot.store.daily.scores import Standing
from bot.tables.model.run import AnyRun
from bot.text import number, say, say_count

LAST_CALL = 30 * MINUTE


def frame(sheet: Sheet, now: int, run: AnyRun) -> Frame:
    ids, title = button_id("sheet", sheet.day.id), say("Daily {game}", game=sheet.course.game.name)
    if run.is_finished:
        place = say("place {place} of {racers}", place=sheet.place, racers=sheet.field.counted)
        standing = lines(
            f"### 🏁 {points_count(run.points)}",
            say("So far today, that is {place}.", place=f"**{place}**"),
            say("You gave away **{points}** against perfect play.", points=in_tenths(sheet.given_away)),
            "-# " + say("Your next sheet comes {when}.", when=f"<t:{sheet.ends_at // SECOND}:R>"),
        )
        return Frame(title_of(sheet.day), standing, ids, buttons=(standings_button(),))
    to_beat = "" if sheet.field.best is None else say("today's best is {points}", points=sheet.field.best)
    return Frame(
        title, lines(dotted(f"**{points_count(run.points)}**", to_beat), _last_call(sheet.ends_at - now)), ids
    )


def _last_call(left: int) -> str:
    if left > LAST_CALL:
        return ""
    return say_count(
        "⏳ The day ends in **{count} minute**", "⏳ The day ends in **{count} minutes**", -(-left // MINUTE)
    )


def standings(
    everyone: Sequence[Standing], shown: range, member: int, where: str, buttons: tuple[Button, ...]
) -> Page:
    """The rows at these positions, from 1, and the member's own."""
    listed = [row for at, row in enumerate(everyone, 1) if at in shown]
    own = [row for row in everyone if row.player_id == member and row not in listed]
    names = short_names({row.player_id: row.name for row in (*listed, *own) if row.name})
    rows = [
        _row(row, 1 + sum(_merit(other) > _merit(row) for other in everyone), names)
        for row in (*listed, *own)
    ]
    heading = f"### {say('The daily')}\n-# {dotted(say('The last 30 days'), where)}"
    listing = lines(*rows[: len(listed)]) or say("Nobody has finished yet.")
    return Page(
        (heading, listing, *rows[len(listed) :], about_former_players(row.player_id for row in listed)),
        (buttons,),
    )


def _merit(row: Standing) -> tuple[float, ...]:
    return row.won, row.played, row.mean


def _row(row: Standing, place: int, names: Names) -> str:
    given_away = (
        "" if row.given_away is None else say("gives away {points}", points=number(row.given_away, 1))
    )
    won = say_count("{count} day won", "{count} days won", row.won)
    played = say_count("{count} day played", "{count} days played", row.played)
    figures = dotted(played, say("mean {points}", points=number(row.mean)), given_away)
    return f"**{place} · {named([row.player_id], names)}** · {won}\n-# {figures}"
