"""`/standings`, its paging, and the Standings button."""

from functools import partial
from typing import Literal, NamedTuple, get_args

from discord import app_commands

from bot.chat.commands.games import game_choices, require_game
from bot.chat.commands.paging import Paged, numbers, turn_page
from bot.chat.commands.serving import report, report_in_public, served_in_public
from bot.chat.inbound.call import Call
from bot.chat.inbound.presses import UNKNOWN_BUTTON
from bot.chat.pages import standings as pages
from bot.chat.pages.buttons import button_id
from bot.chat.pages.evenings import date, page_of
from bot.chat.pages.podium import season_name
from bot.chat.transport import messages
from bot.chat.transport.messages import Message
from bot.errors import Refusal
from bot.games.catalog import GAMES
from bot.games.page import Button, dotted
from bot.history import periods
from bot.history.evenings import is_over
from bot.store.results import evenings, leagues, seasons
from bot.store.results import standings as store
from bot.tables.model.names import escape
from bot.text import later, say

Period = Literal["evening", "month", "season", "all"]
PAGE_SIZE = 12


class _Subject(NamedTuple):
    """What a page of standings is about."""

    heading: str
    scope: store.Scope | None  # None for an evening in which no match has ended.
    open_match: str = ""


def command() -> app_commands.Command[app_commands.Group, ..., None]:
    @app_commands.command(
        name="standings", description=later("Who is ahead tonight, this month, this season or of all time")
    )
    @app_commands.describe(
        period=later("evening (default), month (30 days), season or all"), game=later("One game only")
    )
    @app_commands.choices(game=game_choices())
    @served_in_public
    async def show(call: Call, period: Period = "evening", game: str | None = None) -> None:
        await report_in_public(call, partial(_standings, call, period, game, 1))

    return show


async def from_ending(call: Call, match_id: int, details: list[str]) -> None:
    """Private, as everyone at the table may press it."""
    message = await report(call, partial(_standings, call, "evening", None, 1, match_id))
    await call.reply.send(message, replacing=True, slot="standings")


async def show_page(call: Call, asker: int, details: list[str]) -> None:
    if len(details) < 3 or details[0] not in (*get_args(Period), pages.CLOSED_SEASON):
        raise Refusal(say(UNKNOWN_BUTTON))
    period, game, *rest = details
    page, which = numbers(rest if rest[1:] else [*rest, "0"], 2)
    await turn_page(call, asker, partial(_standings, call, period, game or None, page, which))


async def _standings(call: Call, period: str, game: str | None, asked: int, which: int = 0) -> Message:
    """`which` is a match of the evening, if not the latest, or the number of a closed season."""
    require_game(game)
    heading, scope, open_match = await (
        _evening(call, game, which) if period == "evening" else _server(call, period, which)
    )
    scope = scope and scope._replace(game=game)
    number, positions = Paged(PAGE_SIZE).nearest(asked), Paged(PAGE_SIZE).positions(asked)
    found = await store.standings(call.database, scope, positions, call.member) if scope else ()
    rows = [row for row in found if row.position in positions]
    if not rows and number > 1:  # The list has shrunk since the button was drawn.
        return await _standings(call, period, game, 1, which)
    empty = "" if rows else await _why_empty(call, scope, game)
    own = next((row for row in found if row.position not in positions), None)
    last = Paged(PAGE_SIZE, rows[0].players if rows else 0).last
    paging = tuple(
        Button(
            label,
            button_id("page", call.member, period, game or "", to, *filter(None, [which])),
            enabled=1 <= to <= last,
        )
        for label, to in ((say("Previous"), number - 1), (say("Next"), number + 1))
        if last > 1
    )
    heading = dotted(
        heading, say("{game} only", game=GAMES[game].name) if game else "", page_of(number, last)
    )
    return messages.card(
        pages.standings(heading, open_match, rows, own, call.member, paging, empty), messages.GREEN
    )


async def _why_empty(call: Call, scope: store.Scope | None, game: str | None) -> str:
    if scope is None or not await store.has_results(call.database, scope):
        if scope and scope.league and not scope.since:
            return say("No match counts for the league yet.")
        is_recent = scope and scope.since
        why = say("No match has ended in this period.") if is_recent else say("No match has ended yet.")
        if await store.has_practice(call.database, call.guild, None if scope else call.channel):
            why += "\n-# " + say("Playing alone is practice, which doesn't count as a match here.")
        return why
    if game:
        return say("No match of {game} counts here yet.", game=GAMES[game].name)
    if scope.evening_id:  # An evening counts matches against computers too.
        return say("No result counts.")
    return say(
        "Matches have been played, but only those with two or more members count here, and no voided one."
    )


async def _server(call: Call, period: str, number: int) -> _Subject:
    league = await leagues.of_server(call.database, call.guild)
    title, scope = say("All time"), periods.all_time(call.guild, league)
    if period == "month":
        title, scope = say("The last 30 days"), periods.last_month(call.guild, call.resources.clock())
    elif period == "season":
        season = await seasons.running(call.database, call.guild)
        title = say("Season: {name}", name=escape(season.name)) if season.name else say("This season")
        scope = periods.running_season(call.guild, season, league)
    elif period == pages.CLOSED_SEASON:
        if (both := await seasons.with_the_next(call.database, call.guild, number)) is None:
            raise Refusal(say("I no longer have that season."))
        title, scope = (
            say("Season: {name}", name=season_name(both[0])),
            periods.closed_season(call.guild, *both),
        )
    counted = pages.league_note(scope.league) or say("This server's matches of two or more members")
    return _Subject(f"### {title}\n-# {counted}", scope)


async def _evening(call: Call, game: str | None, match: int) -> _Subject:
    runner = await call.service.find_open(call.channel)
    table = runner.table if runner and runner.table.is_contest else None
    of_match = partial(evenings.of_match, call.database, call.guild)
    evening = await (of_match(table.id) if table else call.evening())
    if match and (own := await of_match(match)) and not (evening and evening.id == own.id):
        evening, table = own, None
    title, note = say("Tonight"), ""
    if evening and is_over(evening, call.resources.clock()):
        title, note = say("The evening of {date}", date=date(evening.began_at)), say("The evening is over")
    place = say("This channel")
    if evening and evening.channel_id != call.channel:
        place = say("{channel} and its threads", channel=f"<#{evening.channel_id}>")
    return _Subject(
        f"### {title}\n-# {dotted(place, note)}",
        periods.evening(evening) if evening else None,
        pages.open_match(table) if table and game in (None, table.game_key) else "",
    )
