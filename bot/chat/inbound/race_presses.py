"""The controls of a race: those on its scoreboard, and those on each racer's view."""

from functools import partial

from bot.chat.inbound.call import Call
from bot.chat.inbound.presses import apply, find_table
from bot.chat.inbound.run_presses import press_run
from bot.chat.pages import private, race_results, racer, scoreboard
from bot.chat.pages.table import look_of
from bot.chat.transport import messages
from bot.chat.transport.private_messages import VIEWS
from bot.errors import Refusal
from bot.history.finishers import finishers
from bot.store.results import matches
from bot.tables.model import race
from bot.tables.model.table import AnyTable
from bot.tables.running.racer import Racer
from bot.tables.steps import racing, rights, seating
from bot.text import say

_SLOT = "field"


async def play(call: Call, table_id: int, details: list[str]) -> None:
    """Bring up the member's run, seating them first if they are new."""

    def seated(table: AnyTable, now: int) -> AnyTable:
        rights.require_match(table)
        return table if table.is_seated(call.member) else seating.join(table, now, call.player)

    runner = await find_table(call, table_id)
    if runner.is_shared:
        await runner.refresh()
    table = await apply(call, runner, seated, redraws=False)
    if table.is_seated(call.member):
        view = private.run_view(table, racing.run_of(table, call.member), call.resources.emoji.pictures)
        await call.reply.send(view, replacing=True, slot=VIEWS)
    elif race.takes_latecomers(table, call.resources.clock()):
        await call.reply.tell(say("The race is full, so you're queued for the rematch."))
    else:
        await call.reply.tell(
            say("Over half of this race's time has gone, so you're queued for the rematch.")
        )


async def move(call: Call, table_id: int, details: list[str]) -> None:
    runner = await call.service.find(table_id)
    if runner is None or runner.table.channel != call.channel or runner.table.ending:
        raise Refusal(say("That race is over, so nothing changed. You kept the points that you had."))
    # The table as it is now, since the race may end with this move, and its runs are then gone.
    frame_of = partial(racer.frame, runner.table)
    await press_run(call, Racer(runner, call.service.writer, call.member), details, frame_of, VIEWS)


async def show_everyone(call: Call, table_id: int, details: list[str]) -> None:
    """The whole field, of which a scoreboard or an ending has room only for the first."""
    runner = await call.service.find(table_id)
    if runner and runner.table.is_racing:
        page = scoreboard.everyone(runner.table, call.member, look_of(runner.table))
    elif past := await matches.by_id(call.database, call.guild, table_id):
        page = race_results.everyone(past, finishers(past), call.member)
    else:
        raise Refusal(say("That match is no longer on record."))
    await call.reply.send(messages.card(messages.shortened(page)), replacing=True, slot=_SLOT)
