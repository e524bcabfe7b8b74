"""A call for players, and the answers to signing up for calls."""

from collections.abc import Sequence

from bot.chat.pages.buttons import button_id
from bot.chat.transport import messages
from bot.chat.transport.messages import Message
from bot.games.page import Button, Page
from bot.tables.model.table import AnyTable
from bot.text import say


def call(table: AnyTable, caller: int, members: Sequence[int]) -> Message:
    """It has no link to the lobby, whose id changes when it moves."""
    words = say("🎲 {name} is looking for players.", name=table.names[table.seat_of(caller) or 0])
    return messages.call(members, words, _buttons(table))


def call_to_a_night(table: AnyTable, members: Sequence[int], role: int | None) -> Message:
    return messages.call(
        members, say("🎲 It's dice night! The table is open."), _buttons(table), role, table.guild
    )


def _buttons(table: AnyTable) -> tuple[Button, ...]:
    join = Button(say("Join"), button_id("join", table.id), "main")
    return join, Button(say("Notify me"), button_id("notify", table.id))


def promise(wanted: bool) -> str:
    if wanted:
        return say(
            "In this server, I'll mention you when a table calls for players: once in 30 minutes at most."
        )
    return say("In this server, I won't mention you when a table calls for players.")


def signed_up() -> Message:
    return messages.card(Page((promise(True),), ((Button(say("Stop"), button_id("stop-calls", 0)),),)))


def signed_off() -> Message:
    return messages.card(Page((promise(False),)))
