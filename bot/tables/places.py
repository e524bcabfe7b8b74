"""A match's finishing order, or its order as things stand."""

from bot.games.contract import AnyGame
from bot.games.state import Score, Seats, Value
from bot.tables.table import AnyTable

Merit = tuple[int, ...]


def merit_of(game: AnyGame, options: Value, score: Score, won: bool, left: bool) -> Merit:
    """The greater, the better: the winners, then the game's own order, then whoever left while in play."""
    return () if left and not score.out_after else (won, *game.merit(options, score))


def places_of(table: AnyTable) -> dict[int, int]:
    """The place of each seat that was dealt in and not dropped, best first. Equals share one."""
    placed = (number for number, seat in enumerate(table.seats) if seat.dealt_in and not seat.dropped)
    merits = {number: _merit(table, number) for number in placed}
    best_first = sorted(merits, key=merits.__getitem__, reverse=True)
    return {number: 1 + sum(other > merits[number] for other in merits.values()) for number in best_first}


def _merit(table: AnyTable, number: int) -> Merit:
    assert table.state
    won = table.ending is not None and number in table.ending.winners
    return merit_of(table.game, table.options, table.state.scores[number], won, table.seats[number].left)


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
