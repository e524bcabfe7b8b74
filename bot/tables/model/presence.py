"""Who is still there to play. A member who is present cannot be cheated of the match."""

from bot.durations import MINUTE
from bot.tables.model.table import AnyTable

PATIENCE = 5 * MINUTE


def is_present(table: AnyTable, now: int, number: int) -> bool:
    seat = table.seats[number]
    if not seat.is_member or seat.unasked or seat.timeouts:
        return False
    if table.is_racing:
        return True
    is_held_up = table.paused and table.paused_by != number  # Nobody is made absent by another's pause.
    if seat.auto:
        return (table.paused_at if is_held_up else now) - seat.seen_at < PATIENCE
    is_awaited = table.state and table.state.turn == number and not is_held_up
    return not is_awaited or table.delayed + now - table.waiting_since < PATIENCE


def after_pause(table: AnyTable, now: int) -> AnyTable:
    """Those on Auto had nothing to press for meanwhile."""
    for number, seat in enumerate(table.seats):
        if seat.auto and number != table.paused_by:
            table = table.with_seat(number, seen_at=min(seat.seen_at + now - table.paused_at, now))
    return table
