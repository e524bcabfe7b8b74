"""The buttons on lobbies and boards."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.inbound.call import Call
from bot.chat.pages.table import look_of
from bot.chat.transport import permissions
from bot.chat.transport.parsing import pressed_message
from bot.errors import Refusal
from bot.games.contract import HINT
from bot.tables import manners, match, rights, seating
from bot.tables.table import AnyTable, Intent

ButtonHandler = Callable[[Call, int, list[str]], Awaitable[None]]
"""Takes the call, and the subject and details from the button's id."""

UNKNOWN_BUTTON = "That button no longer does anything. `/table show` brings up the current board."


def _number(details: list[str]) -> int:
    if not details or not details[0].isdecimal():
        raise Refusal(UNKNOWN_BUTTON)
    return int(details[0])


async def _press(call: Call, table_id: int, intent: Intent, *, redraws: bool = True) -> AnyTable:
    """Apply the intent, and answer with the page that results."""
    runner = await call.service.find(table_id)
    if runner is None or runner.table.channel != call.channel:
        raise Refusal("That table has closed, so nothing changed. `/help` shows how to open a new one.")
    with call.publisher_of(runner) as publisher:
        publisher.access_changed(call.interaction.app_permissions)
        if runner.table.paused == "blocked":
            permissions.require_posting(call.interaction)
        step = runner.table.step
        table = await runner.press(call.interaction.id, call.member, intent)
        call.made_a_move = table.step != step
        if redraws:
            await publisher.answer_press(call.reply, pressed_message(call.interaction))
    return table


async def play(call: Call, table_id: int, details: list[str]) -> None:
    step, move = _number(details), details[-1]
    if move == HINT:
        await _hint(call, table_id, step)
    else:
        await _press(call, table_id, partial(match.move, player=call.member, move=move, step=step))


async def _hint(call: Call, table_id: int, step: int) -> None:
    def on_turn(table: AnyTable, now: int) -> AnyTable:
        rights.require_turn(table, call.member, step)
        return table

    table = await _press(call, table_id, on_turn, redraws=False)
    look = look_of(table, call.resources.emoji.pictures)
    await call.reply.tell(await asyncio.to_thread(table.game.hint, table.state, look))


async def join(call: Call, table_id: int, details: list[str]) -> None:
    table = await _press(call, table_id, partial(seating.join, player=call.player))
    if table.state is None:
        return
    terms = table.game.latecomer_terms(table.state)
    if table.is_seated(call.member):
        await call.reply.tell(f"You're in {terms}.")
    else:
        why = "The table is full" if terms else "No round follows this one"
        room = " Computers make room for you; members keep their seats." * seating.is_full(table)
        await call.reply.tell(f"{why}, so you're queued for the rematch.{room}")


async def leave(call: Call, table_id: int, details: list[str]) -> None:
    def from_lobby(table: AnyTable, now: int) -> AnyTable:
        rights.require_lobby(table)  # A press that crosses with Start must not cost a match.
        return seating.leave(table, now, call.member)

    await _press(call, table_id, from_lobby)


async def start(call: Call, table_id: int, details: list[str]) -> None:
    lobby, copy = pressed_message(call.interaction), _number(details)
    await _press(call, table_id, partial(match.start, player=call.member, message=lobby, copy=copy))


async def resume(call: Call, table_id: int, details: list[str]) -> None:
    await _press(call, table_id, partial(manners.resume, player=call.member))


def _as_shown(step: Callable[..., AnyTable]) -> ButtonHandler:
    """For a button whose id says what its page showed."""

    async def handle(call: Call, table_id: int, details: list[str]) -> None:
        await _press(call, table_id, partial(step, player=call.member, shown=_number(details)))

    return handle


BUTTONS: dict[str, ButtonHandler] = {
    "play": play,
    "join": join,
    "leave": leave,
    "start": start,
    "resume": resume,
    "add": _as_shown(seating.add_computer),
    "remove": _as_shown(seating.remove_computer),
    "auto": _as_shown(manners.switch_auto),
}
