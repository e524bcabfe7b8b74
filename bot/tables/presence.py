"""Who is still there to play. A member who is present cannot be cheated of the match."""

from bot.tables.table import MINUTE, AnyTable

PATIENCE = 5 * MINUTE


def is_present(table: AnyTable, now: int, number: int) -> bool:
    seat = table.seats[number]
    if not seat.is_member or seat.unasked or seat.timeouts:
        return False
    if seat.auto:
        return now - seat.seen_at < PATIENCE
    return _kept_waiting(table, now, number) < PATIENCE


def _kept_waiting(table: AnyTable, now: int, number: int) -> int:
    """Nobody is made absent by another's pause."""
    is_awaited = table.state and table.state.turn == number
    if not is_awaited or (table.paused and table.paused_by != number):
        return 0
    return table.delayed + now - table.waiting_since
