"""Looking for an order of play that gives the record."""

from collections.abc import Hashable

from msgspec import msgpack
from msgspec.structs import replace

from bot.games.state import Score
from bot.tables.replay import comparing, opening, rulings
from bot.tables.replay.claims import Claims, Fault, Likeness
from bot.tables.replay.steps import Place, Steps

MAX_PLACES = 100_000  # A real match takes about one for each throw and move.


def replay(claims: Claims) -> None:
    """Raise a Fault unless some order of play fits: that of the order which fits the longest."""
    table = opening.started(claims)
    comparing.check_lists(claims, table)
    steps = Steps(claims, table)
    waiting, seen, furthest = [steps.arrive(Place(table), table)], set(), _Furthest()
    while waiting:
        place = waiting.pop()
        if (key := _key(place)) in seen:
            continue
        seen.add(key)
        if len(seen) > MAX_PLACES:
            raise Fault("the record's moves and changes can be put in too many orders to try them all.")
        try:
            _check_as_last(claims, steps, place)
            return
        except Fault as fault:
            furthest.note(place, fault)
        for step in reversed(list(steps.after(place))) if place.table.in_play else ():
            try:
                waiting.append(step())
            except Fault as fault:
                furthest.note(place, fault)
    raise furthest.fault


class _Furthest:
    fault: Fault
    _reach = (-1, 0)

    def note(self, place: Place, fault: Fault) -> None:
        reach = (place.progress + fault.agreed, fault.likeness)
        if reach >= self._reach:
            self.fault, self._reach = fault, reach


def _check_as_last(claims: Claims, steps: Steps, place: Place) -> None:
    """Refuse unless the record could stop here."""
    table = place.table
    if place.progress == len(claims.throws) + len(claims.moves) + len(claims.changes):
        could_stop = not steps.departures.plays_out(table)
        comparing.check_ending(claims, rulings.applied(claims, table, could_stop), place.rounds, could_stop)
        return
    after_throw, name = min(steps.untold(place), key=lambda entry: entry[0])
    if table.ending:
        raise Fault(f"{name} comes after the end of the match.", Likeness.FAIR)
    if after_throw != place.throws:
        raise Fault(
            f"{name} is dated after throw {after_throw}, but the play has reached throw {place.throws}.",
            Likeness.SOME,
        )
    raise steps.stuck(place)


def _key(place: Place) -> Hashable:
    """Equal for places from which the rest goes alike. Leavers' scores were checked as they left."""
    table, state = place.table, place.table.state
    assert state
    scores = tuple(
        Score() if seat.left else score for seat, score in zip(table.seats, state.scores, strict=False)
    )
    counts = (place.throws, place.moves, place.changes, place.rounds)
    return msgpack.encode((counts, replace(state, scores=scores), table.entering, table.ending))
