"""`/evening`: ending one, and looking back on them."""

from collections.abc import Iterable
from functools import partial

from discord import app_commands
from msgspec.structs import replace

from bot.chat.commands import closing
from bot.chat.commands.access import Access
from bot.chat.commands.paging import Paged, numbers, turn_page
from bot.chat.commands.serving import report, report_in_public, served, served_in_public
from bot.chat.inbound.call import Call
from bot.chat.pages import evenings as pages
from bot.chat.pages import standings as standings_pages
from bot.chat.pages.buttons import button_id
from bot.chat.pages.podium import short_names
from bot.chat.transport import messages
from bot.chat.transport.messages import Message
from bot.errors import Refusal
from bot.games.page import Button, Page, dotted
from bot.history import champions, periods
from bot.history.champions import Title
from bot.history.evenings import is_over
from bot.store.results import evenings, leagues, seasons
from bot.store.results.evenings import Evening
from bot.store.results.names import names_of
from bot.store.results.standings import standings
from bot.text import later, say

EVENINGS_A_PAGE, ROWS_A_PAGE, SEASONS_A_PAGE, MOST_WINNERS = 8, 10, 6, 10

group = app_commands.Group(
    name="evening", description=later("End the evening, schedule a weekly one, or look back")
)


@group.command(description=later("End this channel's evening and post its podium"))
@served
async def end(call: Call) -> None:
    await closing.ask_to_end(call)


@group.command(description=later("Past evenings, with their champions, standings and matches"))
@served
async def history(call: Call) -> None:
    await call.reply.send(await report(call, partial(_history, call, 1)))


@group.command(name="champions", description=later("The seasons' winners, and who has won the most evenings"))
@served_in_public
async def show_champions(call: Call) -> None:
    await report_in_public(call, partial(_champions, call, 1))


async def turn_history(call: Call, subject: int, details: list[str]) -> None:
    [page] = numbers(details, 1)
    await call.reply.update(await report(call, partial(_history, call, page)))


async def open_evening(call: Call, listed_on: int, details: list[str]) -> None:
    channel, began_at, page = numbers(details, 3)
    await call.reply.update(await report(call, partial(_evening, call, channel, began_at, page, listed_on)))


async def turn_champions(call: Call, asker: int, details: list[str]) -> None:
    [page] = numbers(details, 1)
    await turn_page(call, asker, partial(_champions, call, page))


async def _history(call: Call, asked: int) -> Message:
    access, now = Access(call), call.resources.clock()
    held = await evenings.of_server(call.database, call.guild)
    past = await access.among([each for each in held if is_over(each, now)])
    listing = Paged(EVENINGS_A_PAGE, len(past))
    page = asked if listing.nearest(asked) == asked else 1  # It may have shrunk since the button was drawn.
    doubt = (
        say("I couldn't check every channel just now, so evenings may be missing.")
        if access.is_unsure
        else ""
    )
    if not past:
        nothing = say(
            "No evening is over yet in a channel that you can view. "
            "One ends with `/evening end`, or six hours after its last match."
        )
        return messages.card(Page((nothing,), small_print=doubt))
    titles = await champions.of_evenings(call.database, past[listing.before(page) :][:EVENINGS_A_PAGE])
    names = await _names(call, titles.values())
    shown = pages.history(titles, len(past) - listing.before(page), names, page, listing.last)
    return messages.card(replace(shown, small_print=doubt), messages.GREEN)


async def _names(call: Call, titles: Iterable[Title], others: Iterable[int] = ()) -> dict[int, str]:
    return await names_of(
        call.database, call.guild, {*others, *(id for each in titles for id in each.holders)}
    )


async def _evening(call: Call, channel: int, began_at: int, asked: int, listed_on: int) -> Message:
    """Its standings and its matches turn together, and the shorter list stays at its last page."""
    if (evening := await evenings.that_began(call.database, call.guild, channel, began_at)) is None:
        raise Refusal(say("I no longer have that evening."))
    played, scope = await Access(call).require_evening(evening), periods.evening(evening)
    first = await standings(call.database, scope, range(1, 2))  # It says how many rows there are.
    players, matches = Paged(ROWS_A_PAGE, first[0].players if first else 0), Paged(ROWS_A_PAGE, len(played))
    page, last = max(players.nearest(asked), matches.nearest(asked)), max(players.last, matches.last)
    rows = await standings(call.database, scope, players.positions(page))
    title = say("The evening of {date}", date=pages.date(evening.began_at))
    place = dotted(f"<#{evening.channel_id}>", pages.page_of(page, last))
    heading = f"### {title}\n-# {place}\n{await _champion_of(call, evening)}"
    back = Button(say("All evenings"), button_id("evenings", 0, listed_on))
    buttons = (*pages.paging(page, last, "evening", listed_on, channel, began_at), back)
    shown = standings_pages.standings(heading, "", rows, None, 0, buttons, say("No result counts."))
    blocks = (*shown.blocks, pages.matches(played[matches.before(page) :][:ROWS_A_PAGE]))
    hint = say("`/table record` takes a match's number.")
    return messages.card(replace(shown, blocks=blocks, small_print=hint), messages.GREEN)


async def _champion_of(call: Call, evening: Evening) -> str:
    [title] = (await champions.of_evenings(call.database, [evening])).values()
    return pages.crowned(title, short_names(await _names(call, [title])))


async def _champions(call: Call, asked: int) -> Message:
    so_far = await seasons.so_far(call.database, call.guild)
    closed = Paged(SEASONS_A_PAGE, len(so_far) - 1)
    page = closed.nearest(asked)
    # The newest come first. Each page takes one season more, whose beginning is where its own end.
    shown = so_far[: len(so_far) - closed.before(page)][-SEASONS_A_PAGE - 1 :]
    titles = await champions.of_seasons(call.database, call.guild, shown)
    league, now = await leagues.of_server(call.database, call.guild), call.resources.clock()
    won = await champions.most_evenings_won(call.database, call.guild, now, MOST_WINNERS, league)
    blocks = pages.champions(titles, so_far[-1], won, await _names(call, titles.values(), won), league)
    heading = f"### {say('Champions')}\n-# {dotted(say('This server'), pages.page_of(page, closed.last))}"
    paging = pages.paging(page, closed.last, "champions", call.member)
    return messages.card(
        Page((heading, *blocks), (pages.season_menu(titles) if titles else (), paging)), messages.GREEN
    )
