"""A match's finishing order, or its order as things stand."""

from bot.games.dice import best_seats
from bot.games.state import Measure, Score, Seats, merit
from bot.tables.model.table import AnyTable

Merit = tuple[int, ...]
Moment = tuple[int, int]
"""When a seat left: the round, and how many had left before."""

_AFTER_ANY_LEAVER = 1_000  # Whoever loses a round has played it to its end.


def merit_of(score: Score, measure: Measure, won: bool, left_at: Moment | None) -> Merit:
    """The greater, the better: the winners, then by the game's measure, then those who went, latest first."""
    if score.out_after:
        return won, False, score.out_after, _AFTER_ANY_LEAVER
    if left_at is not None:
        return won, False, *left_at
    return won, True, *merit(score, measure)


def places_of(table: AnyTable) -> dict[int, int]:
    """The place of each seat that has one, best first. Equals share."""
    merits = {
        number: _merit(table, number)
        for number, seat in enumerate(table.seats)
        if seat.dealt_in and not (seat.unasked and (seat.left or table.ending))
    }
    best_first = sorted(merits, key=merits.__getitem__, reverse=True)
    return {number: 1 + sum(other > merits[number] for other in merits.values()) for number in best_first}


def _merit(table: AnyTable, number: int) -> Merit:
    assert table.state
    seat, won = table.seats[number], table.ending is not None and number in table.ending.winners
    measure = table.game.measure(table.options)
    return merit_of(table.state.scores[number], measure, won, seat.left_at if seat.left else None)


def best_of(table: AnyTable, seats: Seats) -> Seats:
    return best_seats({number: _merit(table, number) for number in seats})


def sleepers(table: AnyTable) -> Seats:
    """Those who were carried over and dealt in, and have pressed nothing."""
    return tuple(number for number, seat in enumerate(table.seats) if seat.dealt_in and seat.unasked)


def winners_who_count(table: AnyTable, winners: Seats) -> Seats | None:
    """The winners as they are without the sleepers, or None if that leaves nothing decided."""
    assert table.state
    if not (asleep := set(sleepers(table))):
        return winners
    counted = tuple(at for at, seat in enumerate(table.seats) if seat.dealt_in and at not in asleep)
    deciders = winners or (table.state.verdict.losers if table.state.verdict else ())
    if len(counted) > 1 and not asleep.issuperset(deciders):
        return tuple(number for number in winners if number not in asleep)
    best = best_of(table, counted)
    return None if best == counted else tuple(number for number in best if not left_in_play(table, number))


def is_ranked(table: AnyTable) -> bool:
    """Whether members played one another. Removing the only other makes no ranked win over computers."""
    removed = removed_in_play(table)
    others = [_merit(table, at) for at in table.contenders if at not in removed]
    return len(others) > 1 or any(_merit(table, at) > other for at in removed for other in others)


def removed_in_play(table: AnyTable) -> list[int]:
    return [at for at in table.contenders if table.seats[at].removed and left_in_play(table, at)]


def without_result(table: AnyTable) -> list[int]:
    """Those who have pressed nothing. Whoever came back in a new seat has that seat's place."""
    unasked = [(at, seat) for at, seat in enumerate(table.seats) if seat.unasked]
    return [at for at, seat in unasked if not seat.removed and table.seat_of(seat.player) == at]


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
