"""`/evening`: ending one, and looking back on them."""

from functools import partial
from itertools import islice

from discord import app_commands
from msgspec.structs import replace

from bot.chat.commands import closing
from bot.chat.commands.serving import report_in_public, served, served_in_public, turn_page
from bot.chat.inbound.call import Call
from bot.chat.inbound.presses import UNKNOWN_BUTTON
from bot.chat.pages import evenings as pages
from bot.chat.pages import standings as standings_pages
from bot.chat.pages.buttons import button_id
from bot.chat.pages.podium import short_names
from bot.chat.transport import messages
from bot.chat.transport.messages import Message
from bot.errors import Refusal
from bot.games.page import Button, Page, dotted
from bot.history.champions import title_of, titles_held
from bot.history.podiums import evening_scope
from bot.store import evenings, leaders, seasons
from bot.store.evenings import Key
from bot.store.standings import standings
from bot.text import later, say

EVENINGS_A_PAGE, ROWS_A_PAGE, SEASONS_A_PAGE, MOST_WINNERS = 8, 10, 6, 10
LAST_PAGE = 10**6

group = app_commands.Group(name="evening", description=later("End the evening, or look back on past ones"))


@group.command(description=later("End this channel's evening and post its podium"))
@served
async def end(call: Call) -> None:
    await closing.ask_to_end(call)


@group.command(description=later("Past evenings, with their champions, standings and matches"))
@served
async def history(call: Call) -> None:
    await call.reply.send(await _history(call, 1))


@group.command(description=later("The seasons' winners, and who has won the most evenings"))
@served_in_public
async def champions(call: Call) -> None:
    await report_in_public(call, partial(_champions, call, 1))


async def turn_history(call: Call, subject: int, details: list[str]) -> None:
    [page] = _numbers(details, 1)
    await call.reply.update(await _history(call, page))


async def open_evening(call: Call, listed_on: int, details: list[str]) -> None:
    channel, began_at, page = _numbers(details, 3)
    await call.reply.update(await _evening(call, Key(channel, began_at), page, listed_on))


async def turn_champions(call: Call, asker: int, details: list[str]) -> None:
    [page] = _numbers(details, 1)
    await turn_page(call, asker, partial(_champions, call, page))


def _numbers(details: list[str], count: int) -> list[int]:
    if len(details) != count or not all(each.isdecimal() and int(each) < 2**63 for each in details):
        raise Refusal(say(UNKNOWN_BUTTON))
    return list(map(int, details))


def _within(page: int, items: int, a_page: int) -> tuple[int, int]:
    """The nearest page that there is, and the last."""
    last = max(-(-items // a_page), 1)
    return min(max(page, 1), last), last


async def _history(call: Call, asked: int) -> Message:
    skip, now = (min(max(asked, 1), LAST_PAGE) - 1) * EVENINGS_A_PAGE, call.resources.clock()
    with call.allowances.reporting(call.member):
        keys, count = await evenings.past(call.database, call.guild, now, skip, EVENINGS_A_PAGE)
        stars = await leaders.of_evenings(call.database, call.guild, keys)
    page, last = _within(asked, count, EVENINGS_A_PAGE)
    if not keys:
        if skip:  # The list has shrunk since the button was drawn.
            return await _history(call, 1)
        nothing = say(
            "No evening is over yet. One ends with `/evening end`, or six hours after its last match."
        )
        return messages.card(Page((nothing,)))
    titles = {key: title_of(stars.get(key, {})) for key in keys}
    names = await leaders.names_of(
        call.database, call.guild, {id for each in titles.values() for id in each.holders}
    )
    return messages.card(pages.history(titles, count - skip, names, page, last), messages.GREEN)


async def _evening(call: Call, evening: Key, asked: int, listed_on: int) -> Message:
    with call.allowances.reporting(call.member):
        if not (played := await evenings.matches_of(call.database, call.guild, evening)):
            raise Refusal(say("I no longer have that evening."))
        scope = evening_scope(call.guild, evening, max(each.ended_at for each in played))
        # The first row says how many there are.
        first = await standings(call.database, scope, range(1, 2), 0)
        players = first[0].players if first else 0
        page, last = _within(asked, max(players, len(played)), ROWS_A_PAGE)
        # The shorter of the two lists stays at its last page.
        row, match = (
            (_within(page, each, ROWS_A_PAGE)[0] - 1) * ROWS_A_PAGE for each in (players, len(played))
        )
        rows = await standings(call.database, scope, range(row + 1, row + ROWS_A_PAGE + 1), 0)
        stars = (await leaders.of_evenings(call.database, call.guild, [evening])).get(evening, {})
    title = say("The evening of {date}", date=pages.date(evening.began_at))
    heading = f"### {title}\n-# {dotted(f'<#{evening.channel_id}>', pages.page_of(page, last))}"
    title_line = pages.crowned(
        title_of(stars), short_names(await leaders.names_of(call.database, call.guild, stars))
    )
    back = Button(say("All evenings"), button_id("evenings", 0, listed_on))
    buttons = (*pages.paging(page, last, "evening", listed_on, *evening), back)
    shown = standings_pages.standings(
        f"{heading}\n{title_line}", "", rows, None, 0, buttons, say("No result counts.")
    )
    blocks = (*shown.blocks, pages.matches(played[match : match + ROWS_A_PAGE]))
    hint = say("`/table record` takes a match's number.")
    return messages.card(replace(shown, blocks=blocks, small_print=hint), messages.GREEN)


async def _champions(call: Call, asked: int) -> Message:
    so_far = await seasons.so_far(call.database, call.guild)
    page, last = _within(asked, len(so_far) - 1, SEASONS_A_PAGE)
    stop = len(so_far) - (page - 1) * SEASONS_A_PAGE
    shown = so_far[max(stop - 1 - SEASONS_A_PAGE, 0) : stop]
    by_season = await leaders.of_seasons(call.database, call.guild, shown)
    by_evening = await leaders.of_past_evenings(call.database, call.guild, call.resources.clock())
    titles = {season: title_of(by_season.get(season.number, {})) for season in reversed(shown[:-1])}
    most = dict(islice(titles_held(by_evening.values()).items(), MOST_WINNERS))
    members = {*most, *(id for title in titles.values() for id in title.holders)}
    blocks = pages.champions(
        titles, so_far[-1], most, await leaders.names_of(call.database, call.guild, members)
    )
    heading = f"### {say('Champions')}\n-# {dotted(say('This server'), pages.page_of(page, last))}"
    paging = pages.paging(page, last, "champions", call.member)
    return messages.card(Page((heading, *blocks), (paging,)), messages.GREEN)
