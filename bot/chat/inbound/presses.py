"""The controls on lobbies, boards and private views."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.inbound.call import Call
from bot.chat.pages import private
from bot.chat.pages.rules import rule_sheet
from bot.chat.publishing.extras_writer import link_to
from bot.chat.publishing.publisher import TablePublisher
from bot.chat.transport import messages, permissions
from bot.chat.transport.private_messages import HINTS, VIEWS
from bot.chat.transport.shortcuts import pressed_message
from bot.errors import Refusal
from bot.games.page import HINT
from bot.games.state import State
from bot.store.members import preferences
from bot.tables.model.table import AnyTable, Intent
from bot.tables.running import renaming
from bot.tables.running.runner import Runner
from bot.tables.steps import changing, manners, match, rights, seating, splitting, stopping, undoing
from bot.text import later, say

ButtonHandler = Callable[[Call, int, list[str]], Awaitable[None]]
"""Takes the call, and the subject and details from the button's id."""

UNKNOWN_BUTTON = later("That button no longer does anything. `/table show` brings up the current board.")


def number_in(details: list[str]) -> int:
    if not details or not details[0].isdecimal():
        raise Refusal(say(UNKNOWN_BUTTON))
    return int(details[0])


async def press(call: Call, table_id: int, intent: Intent, *, redraws: bool = True) -> AnyTable:
    """Apply the intent, and answer with the page that results."""
    return await apply(call, await find_table(call, table_id), intent, redraws=redraws)


async def find_table(call: Call, table_id: int) -> Runner[TablePublisher]:
    runner = await call.service.find(table_id)
    if runner is None or runner.table.channel != call.channel:
        raise Refusal(say("That table has closed, so nothing changed. `/help` shows how to open a new one."))
    return runner


async def apply(call: Call, runner: Runner[TablePublisher], intent: Intent, redraws: bool = True) -> AnyTable:
    with runner.watcher.answering(call.reply) as answer:
        if runner.table.paused == "blocked":
            permissions.require_posting(call.interaction)
        if renaming.is_outdated(runner.table, player := call.player):
            await renaming.note_name(call.service, call.guild, player)
        step = runner.table.step
        table = await runner.press(call.interaction.id, call.member, intent)
        call.made_a_move = table.step != step
        if redraws:
            await answer.by_editing(pressed_message(call.interaction))
    return table


async def play(call: Call, table_id: int, details: list[str]) -> None:
    """A control on the board: a move, which the new board answers, or else Hint or the way to a view."""
    step, action = number_in(details), ":".join(details[1:])
    runner = await find_table(call, table_id)
    if action == HINT:
        table = await _on_turn(call, runner, step)
        hint = await asyncio.to_thread(private.hint, table, call.resources.emoji.pictures)
        await call.reply.send(hint, replacing=True, slot=HINTS)
    elif view := await _move_or_open(call, runner, step, action, redraws=True):
        await call.reply.send(view, replacing=True, slot=VIEWS)


async def play_in_private(call: Call, table_id: int, details: list[str]) -> None:
    """A move made on a hint or a view. The answer goes to that message, and the board follows by itself."""
    step, action = number_in(details), ":".join(details[1:])
    if view := await _move_or_open(call, await find_table(call, table_id), step, action, redraws=False):
        await call.reply.update(view)
    else:
        await call.reply.dismiss(pressed_message(call.interaction))


async def _move_or_open(
    call: Call, runner: Runner[TablePublisher], step: int, action: str, *, redraws: bool
) -> messages.Message | None:
    """Make the move, unless the control only opens a view. Gives the view that its member sees next."""
    if name := runner.table.game.opens(action):
        return _view(call, await _on_turn(call, runner, step), name)
    move = partial(match.move, player=call.member, move=action, step=step)
    table = await apply(call, runner, move, redraws=redraws)
    name = table.game.view_after(action)
    return _view(call, table, name) if name and table.in_play and not table.results else None


async def _on_turn(call: Call, runner: Runner[TablePublisher], step: int) -> AnyTable:
    """For a control that changes nothing, but belongs to the open decision."""

    def checked(table: AnyTable, now: int) -> AnyTable:
        rights.require_turn(table, call.member, step)
        return table

    return await apply(call, runner, checked, redraws=False)


def _view(call: Call, table: AnyTable, name: str) -> messages.Message:
    seat = table.seat_of(call.member)
    if seat is not None and (table.seats[seat].dropped or not table.seats[seat].dealt_in):
        seat = None
    return private.view(table, seat, name, call.resources.emoji.pictures)


def _no_change(table: AnyTable, now: int) -> AnyTable:
    return table


async def rules(call: Call, table_id: int, details: list[str]) -> None:
    table = await press(call, table_id, _no_change, redraws=False)
    whose = say("These rules follow this channel's table.")
    sheet = rule_sheet(
        table.game, table.options, call.resources.emoji.pictures, whose, is_race=table.manners.is_race
    )
    await call.reply.send(sheet, replacing=True, slot="rules")


async def view(call: Call, table_id: int, details: list[str]) -> None:
    table = await press(call, table_id, _no_change, redraws=False)
    if (name := ":".join(details)) not in table.game.views:
        raise Refusal(say(UNKNOWN_BUTTON))
    await call.reply.send(_view(call, table, name), replacing=True, slot=VIEWS)


async def join(call: Call, table_id: int, details: list[str]) -> None:
    runner = await find_table(call, table_id)
    if runner.table.is_unasked(call.member):
        await apply(call, runner, _no_change)
        await call.reply.tell(say("You're in: your place was kept from the last match."), replacing=True)
        return
    table = await apply(call, runner, partial(seating.join, player=call.player))
    if table.state:
        await call.reply.tell(_to_a_latecomer(table, table.state, call.member))
    elif not table.is_seated(call.member):
        await call.reply.tell(
            say("The table is full, so you're queued for a free seat, or for the next match.")
        )
    elif pressed_message(call.interaction) != table.screen.message:
        await call.reply.tell(say("You have a seat. The lobby is here: {link}", link=link_to(table)))


def _to_a_latecomer(table: AnyTable, state: State, member: int) -> str:
    if table.is_racing and table.is_seated(member):  # From a call for players that crossed with Start.
        return say("In a race you have dice of your own. Press {Play}.")
    terms = None if table.is_racing else table.game.latecomer_terms(state)
    if table.is_seated(member):
        return say("You're in {terms}. If the match ends first, you're queued for the rematch.", terms=terms)
    queued = say("This match takes no more players, so you're queued for the rematch.")
    if terms:
        queued = say("The table is full, so you're queued for the rematch.")
    if table.is_full:
        queued += " " + say("Whoever sits a match out is seated first in the next.")
    return queued


async def undo(call: Call, table_id: int, details: list[str]) -> None:
    await press(call, table_id, partial(undoing.take_back, player=call.member, step=number_in(details)))


async def leave(call: Call, table_id: int, details: list[str]) -> None:
    def from_lobby(table: AnyTable, now: int) -> AnyTable:
        rights.require_lobby(table)  # A press that crosses with Start must not cost a match.
        return seating.leave(table, now, call.member)

    await press(call, table_id, from_lobby)


async def start(call: Call, table_id: int, details: list[str]) -> None:
    def as_shown(table: AnyTable, now: int) -> AnyTable:
        changing.require_unchanged(table, number_in(details[1:] or ["0"]))
        return match.start(table, now, call.member, pressed_message(call.interaction), number_in(details))

    await press(call, table_id, as_shown)


async def split(call: Call, table_id: int, details: list[str]) -> None:
    def if_allowed(table: AnyTable, now: int) -> AnyTable:
        table = splitting.ask(table, now, call.member)
        permissions.require_threads(call.interaction)
        return table

    await press(call, table_id, if_allowed)


async def change_game(call: Call, table_id: int, details: list[str]) -> None:
    house = await preferences.house_rules_of(call.database, call.guild)

    def picked(table: AnyTable, now: int) -> AnyTable:
        return changing.pick_game(
            changing.with_house_rules(table, now, house), now, call.member, ":".join(details)
        )

    await press(call, table_id, picked)


def _by_presser(step: Callable[..., AnyTable]) -> ButtonHandler:
    """For a button that needs nothing but who pressed it."""

    async def handle(call: Call, table_id: int, details: list[str]) -> None:
        await press(call, table_id, partial(step, player=call.member))

    return handle


BUTTONS: dict[str, ButtonHandler] = {
    "play": play,
    "private": play_in_private,
    "view": view,
    "join": join,
    "leave": leave,
    "start": start,
    "split": split,
    "game": change_game,
    "rules": rules,
    "undo": undo,
    "agree": _by_presser(stopping.agree),
    "resume": _by_presser(manners.resume),
    "add": _by_presser(seating.add_computer),
    "remove": _by_presser(seating.remove_computer),
    "auto": _by_presser(manners.switch_auto),
}
