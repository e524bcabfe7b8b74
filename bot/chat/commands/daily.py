"""`/daily`, and the buttons of its scoreboard and its sheets."""

from functools import partial

from discord import app_commands

from bot.chat.commands.paging import Paged, numbers
from bot.chat.commands.serving import report, served
from bot.chat.inbound.call import Call
from bot.chat.inbound.run_presses import press_run
from bot.chat.pages import daily as pages
from bot.chat.pages import daily_private
from bot.chat.pages import run as run_pages
from bot.chat.pages.buttons import button_id
from bot.chat.pages.evenings import page_of, paging
from bot.chat.transport import messages, permissions
from bot.chat.transport.messages import Message
from bot.daily.calendar import ONE_DAY
from bot.errors import Refusal
from bot.games.dice import seal_of
from bot.games.page import Button
from bot.history import day_records
from bot.store import owed
from bot.store.daily import days, scores, sheets
from bot.store.daily.days import Day
from bot.tables.running import renaming
from bot.text import later, say

DAYS_IN_STANDINGS, ROWS_A_PAGE, MOST_LISTED = 30, 8, 50
SCOREBOARD_FIRST_SECONDS = 1  # Posted after the run, it would push that off a phone's screen.
_SLOT = "daily"
_NOT_ON_RECORD = later("That day is not on record.")


@app_commands.command(description=later("Play today's sheet of Yacht: one a day, whenever you like"))
@served
async def daily(call: Call) -> None:
    await _bring_up(call, checks_scoreboard=True)


async def play(call: Call, subject: int, details: list[str]) -> None:
    """On any scoreboard, however old, it is for today."""
    await renaming.note_name(call.service, call.guild, call.player)
    await _bring_up(call, checks_scoreboard=False)


async def _bring_up(call: Call, checks_scoreboard: bool) -> None:
    """The bot is not told when a scoreboard is deleted, and finds out by drawing it again."""
    day = await call.dailies.today(call.guild, call.interaction.id)
    here = call.channel if permissions.may_post(call.interaction) else 0
    debt = owed.redrawing(call.guild, day.id, call.interaction.id, here)
    entering = call.dailies.enter(day, call.player, debt, always_redraw=checks_scoreboard)
    await call.debts.incur(
        debt, entering, wait=bool(here and not day.message_id), for_seconds=SCOREBOARD_FIRST_SECONDS
    )
    sheet = call.dailies.sheet(call.guild, day.id, call.member)
    await sheet.reload()
    run, look = sheet.current(), run_pages.look_of(call.resources.emoji.pictures)
    view = run_pages.view(sheet.course, run, daily_private.frame(sheet, call.resources.clock(), run), look)
    await call.reply.send(view, replacing=True, slot=_SLOT)


async def redraw_today(call: Call) -> None:
    """After a change to a setting that its scoreboard shows."""
    if day := await call.dailies.open_day(call.guild):
        debt = owed.redrawing(call.guild, day.id, call.interaction.id)
        await call.debts.incur(debt, owed.owe(call.database, debt))


async def move(call: Call, day_id: int, details: list[str]) -> None:
    sheet = call.dailies.sheet(call.guild, day_id, call.member)
    if not sheet.is_loaded:
        await sheet.reload()
    sheet.current()  # It refuses, if there is no sheet to play.
    await press_run(call, sheet, details, partial(daily_private.frame, sheet, call.resources.clock()), _SLOT)


async def show_standings(call: Call, subject: int, details: list[str]) -> None:
    if details:
        await call.reply.update(await report(call, partial(_standings, call, *numbers(details, 1))))
    else:
        await call.reply.send(
            await report(call, partial(_standings, call, 1)), replacing=True, slot="standings"
        )


async def _standings(call: Call, asked: int) -> Message:
    since = call.dailies.date_in(call.guild) - (DAYS_IN_STANDINGS - 1) * ONE_DAY
    everyone = await scores.standings(call.database, call.guild, since)
    listing = Paged(ROWS_A_PAGE, len(everyone))
    page = listing.nearest(asked)
    buttons = paging(page, listing.last, "days", 0)
    if last := await days.latest_closed(call.database, call.guild):  # Its scoreboard may have been deleted.
        buttons += (Button(say("Last record"), button_id("day-record", last.id)),)
    where = page_of(page, listing.last)
    return messages.card(
        daily_private.standings(everyone, listing.positions(page), call.member, where, buttons),
        messages.GREEN,
    )


async def show_everyone(call: Call, day_id: int, details: list[str]) -> None:
    async def make() -> Message:
        day, best = await _own_day(call, day_id), await scores.best(call.database, day_id, MOST_LISTED)
        return messages.card(messages.shortened(pages.everyone(day, best, call.member)))

    await call.reply.send(await report(call, make), replacing=True, slot="field")


async def _own_day(call: Call, day_id: int) -> Day:
    day = await days.by_id(call.database, day_id)
    if day is None or day.guild_id != call.guild:
        raise Refusal(say(_NOT_ON_RECORD))
    return day


async def send_record(call: Call, day_id: int, details: list[str]) -> None:
    with call.allowances.reporting(call.member):
        if not (day := await _own_day(call, day_id)).closed_at:  # Its secret is still in use.
            raise Refusal(say(_NOT_ON_RECORD))
        played, name = await sheets.in_order(call.database, day.id), f"dicenight-daily-{day.date}.json"
        file = messages.File(name, await call.resources.make(partial(day_records.record_file, day, played)))
        words = say(
            "The record of {date}. `dicenight verify {file}` checks its seal, every die and the rules.\n"
            "-# Seal, which begins as the scoreboard showed: {seal}\n-# Secret: {secret}",
            date=day.date.isoformat(),
            file=name,
            seal=seal_of(bytes.fromhex(day.secret)),
            secret=day.secret,
        )
        await call.reply.send(messages.text(words, file), replacing=True, slot="records")
