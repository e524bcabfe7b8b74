"""Taking a move back, while nothing has followed it."""

from msgspec.structs import replace

from bot.errors import Refusal
from bot.tables.model.log import TakenBack
from bot.tables.model.table import AnyTable
from bot.tables.steps import manners, rights
from bot.text import say


def take_back(table: AnyTable, now: int, player: int, step: int) -> AnyTable:
    state, number, undo = rights.require_match(table), rights.require_seat(table, player), table.undo
    if undo is None or step != table.step:
        raise Refusal(say("Play has gone on, so it's too late to take that back."))
    if number != undo.state.turn:
        raise Refusal(say("Only {name} can take that back.", name=table.names[undo.state.turn]))
    rights.require_unpaused(table)
    as_before = replace(
        table.logging(TakenBack(undo.entries)),
        state=undo.state,
        previous=table.previous if undo.state.round == state.round else undo.previous,
        step=table.step + 1,
        turn_number=table.turn_number + 1,
        turn_begun=True,
        waiting_since=undo.waiting_since + now - undo.made_at,  # The time in between was the next player's.
        delayed=undo.delayed,
        idle_tap=None,
    )
    return manners.after_own_break(as_before, now, stopped_at=now)
