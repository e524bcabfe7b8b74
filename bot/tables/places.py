"""A match's finishing order, or its order as things stand."""

from bot.games.state import Seats
from bot.tables.table import AnyTable


def places_of(table: AnyTable) -> dict[int, int]:
    """The place of each seat that was dealt in and not dropped, best first. Equals share one."""
    placed = (number for number, seat in enumerate(table.seats) if seat.dealt_in and not seat.dropped)
    merits = {number: _merit(table, number) for number in placed}
    best_first = sorted(merits, key=merits.__getitem__, reverse=True)
    return {number: 1 + sum(other > merits[number] for other in merits.values()) for number in best_first}


def _merit(table: AnyTable, number: int) -> tuple[int, ...]:
    assert table.state
    if left_in_play(table, number):
        return ()
    won = table.ending is not None and number in table.ending.winners
    return won, *table.game.merit(table.options, table.state.scores[number])


def left_in_play(table: AnyTable, number: int) -> bool:
    """Whoever was out already keeps their place when they go."""
    assert table.state
    return table.seats[number].left and not table.state.scores[number].out_after


def survivors(table: AnyTable) -> Seats:
    """Those who did not lose a finished match that nobody could win."""
    state, ending = table.state, table.ending
    if not (state and state.verdict and state.verdict.losers and ending and ending.why == "finished"):
        return ()
    return () if ending.winners else tuple(seat for seat in state.playing if seat not in state.verdict.losers)
