"""`/evening`: ending one, and looking back on them."""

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
from bot.history.champions import title_of
from bot.history.podiums import evening_scope
from bot.store.results import evenings, leaders, seasons
from bot.store.results.evenings import Key
from bot.store.results.names import names_of
from bot.store.results.standings import standings
from bot.text import later, say

EVENINGS_A_PAGE, ROWS_A_PAGE, SEASONS_A_PAGE, MOST_WINNERS = 8, 10, 6, 10

group = app_commands.Group(name="evening", description=later("End the evening, or look back on past ones"))


@group.command(description=later("End this channel's evening and post its podium"))
@served
async def end(call: Call) -> None:
    await closing.ask_to_end(call)


@group.command(description=later("Past evenings, with their champions, standings and matches"))
@served
async def history(call: Call) -> None:
    await call.reply.send(await report(call, partial(_history, call, 1)))


@group.command(description=later("The seasons' winners, and who has won the most evenings"))
@served_in_public
async def champions(call: Call) -> None:
    await report_in_public(call, partial(_champions, call, 1))


async def turn_history(call: Call, subject: int, details: list[str]) -> None:
    [page] = numbers(details, 1)
    await call.reply.update(await report(call, partial(_history, call, page)))


async def open_evening(call: Call, listed_on: int, details: list[str]) -> None:
    channel, began_at, page = numbers(details, 3)
    await call.reply.update(
        await report(call, partial(_evening, call, Key(channel, began_at), page, listed_on))
    )


async def turn_champions(call: Call, asker: int, details: list[str]) -> None:
    [page] = numbers(details, 1)
    await turn_page(call, asker, partial(_champions, call, page))


async def _history(call: Call, page: int) -> Message:
    access, now = Access(call), call.resources.clock()
    among = await access.listed_evenings()
    read = partial(evenings.past, call.database, call.guild, now, most=EVENINGS_A_PAGE, among=among)
    keys, count = await read(Paged(EVENINGS_A_PAGE).before(page))
    listing = Paged(EVENINGS_A_PAGE, count)
    if count and not keys:  # The list has shrunk since the button was drawn.
        page, (keys, _) = 1, await read(0)
    doubt = (
        say("I couldn't check every channel just now, so evenings may be missing.")
        if access.is_unsure
        else ""
    )
    if not keys:
        nothing = say(
            "No evening is over yet in a channel that you can view. "
            "One ends with `/evening end`, or six hours after its last match."
        )
        return messages.card(Page((nothing,), small_print=doubt))
    stars = await leaders.of_evenings(call.database, call.guild, keys)
    titles = {key: title_of(stars.get(key, {})) for key in keys}
    names = await names_of(call.database, call.guild, {id for each in titles.values() for id in each.holders})
    shown = pages.history(titles, count - listing.before(page), names, listing.nearest(page), listing.last)
    return messages.card(replace(shown, small_print=doubt), messages.GREEN)


async def _evening(call: Call, evening: Key, asked: int, listed_on: int) -> Message:
    """Its standings and its matches turn together, and the shorter list stays at its last page."""
    if not (every := await evenings.matches_of(call.database, call.guild, evening)):
        raise Refusal(say("I no longer have that evening."))
    among = await Access(call).require_evening(evening)
    played = await evenings.matches_of(call.database, call.guild, evening, among)
    scope = evening_scope(call.guild, evening, max(each.ended_at for each in every))
    first = await standings(call.database, scope, range(1, 2), 0)  # It says how many rows there are.
    players, matches = Paged(ROWS_A_PAGE, first[0].players if first else 0), Paged(ROWS_A_PAGE, len(played))
    page, last = max(players.nearest(asked), matches.nearest(asked)), max(players.last, matches.last)
    rows = await standings(call.database, scope, players.positions(page), 0)
    title = say("The evening of {date}", date=pages.date(evening.began_at))
    place = dotted(f"<#{evening.channel_id}>", pages.page_of(page, last))
    heading = f"### {title}\n-# {place}\n{await _champion_of(call, evening)}"
    back = Button(say("All evenings"), button_id("evenings", 0, listed_on))
    buttons = (*pages.paging(page, last, "evening", listed_on, *evening), back)
    shown = standings_pages.standings(heading, "", rows, None, 0, buttons, say("No result counts."))
    blocks = (*shown.blocks, pages.matches(played[matches.before(page) :][:ROWS_A_PAGE]))
    hint = say("`/table record` takes a match's number.")
    return messages.card(replace(shown, blocks=blocks, small_print=hint), messages.GREEN)


async def _champion_of(call: Call, evening: Key) -> str:
    stars = (await leaders.of_evenings(call.database, call.guild, [evening])).get(evening, {})
    return pages.crowned(title_of(stars), short_names(await names_of(call.database, call.guild, stars)))


async def _champions(call: Call, asked: int) -> Message:
    so_far = await seasons.so_far(call.database, call.guild)
    closed = Paged(SEASONS_A_PAGE, len(so_far) - 1)
    page = closed.nearest(asked)
    # The newest come first. Each page takes one season more, whose beginning is where its own end.
    shown = so_far[: len(so_far) - closed.before(page)][-SEASONS_A_PAGE - 1 :]
    by_season = await leaders.of_seasons(call.database, call.guild, shown)
    titles = {season: title_of(by_season.get(season.number, {})) for season in reversed(shown[:-1])}
    won = await leaders.evenings_won(call.database, call.guild, call.resources.clock(), MOST_WINNERS)
    members = {*won, *(id for title in titles.values() for id in title.holders)}
    blocks = pages.champions(titles, so_far[-1], won, await names_of(call.database, call.guild, members))
    heading = f"### {say('Champions')}\n-# {dotted(say('This server'), pages.page_of(page, closed.last))}"
    paging = pages.paging(page, closed.last, "champions", call.member)
    return messages.card(Page((heading, *blocks), (paging,)), messages.GREEN)
