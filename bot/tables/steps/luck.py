"""Counting each seat's faces. Statistics and exports are made from these, so a hidden die must wait."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.dice import Throw
from bot.games.state import NOBODY, State
from bot.tables.model.table import NO_FACES, AnyTable


def count(table: AnyTable, state: State, throws: tuple[Throw, ...]) -> AnyTable:
    """A hidden throw waits for its round's reveal or, if that does not show it, for the match's end."""
    if state.hides_dice:
        return replace(table, unrevealed=throws)
    owners = (each.seat for each in state.hidden)  # In the order of the round's throws.
    for throw in throws:
        seat = table.seats[throw.seat]
        if state.hidden and throw.why == "turn" and next(owners, None) == NOBODY:
            table = table.with_seat(throw.seat, unshown=_adding(seat.unshown, throw.dice))
        else:
            table = table.with_seat(throw.seat, faces=_adding(seat.faces, throw.dice))
    return replace(table, unrevealed=()) if table.unrevealed else table


def count_the_rest(table: AnyTable) -> AnyTable:
    """The match is over, and its record shows every die."""
    for number, seat in enumerate(table.seats):
        waiting = [face for throw in table.unrevealed if throw.seat == number for face in throw.dice]
        faces = tuple(map(sum, zip(seat.faces, seat.unshown, strict=True)))
        table = table.with_seat(number, faces=_adding(faces, waiting), unshown=NO_FACES)
    return replace(table, unrevealed=())


def dice_counted(table: AnyTable) -> int:
    waiting = sum([len(each.dice) for each in table.unrevealed])
    return waiting + sum([sum(seat.faces + seat.unshown) for seat in table.seats])


def _adding(counts: tuple[int, ...], dice: Sequence[int]) -> tuple[int, ...]:
    added = list(counts)
    for face in dice:
        added[face - 1] += 1
    return tuple(added)
