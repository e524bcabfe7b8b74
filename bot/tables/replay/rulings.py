"""What a record says of its match's end: that it was stopped, or that some seats did not count."""

from msgspec.structs import replace

from bot.tables.model.table import AnyTable, Ending
from bot.tables.replay.claims import Claims, Fault, Likeness, Stop
from bot.tables.replay.opening import NOW
from bot.tables.steps import match, stopping


def applied(claims: Claims, table: AnyTable, could_stop: bool) -> AnyTable:
    if claims.stopped:
        table = _stopped(claims, claims.stopped, table, could_stop)
    return _without_sleepers(claims, table) if claims.uncounted else table


def _stopped(claims: Claims, stop: Stop, table: AnyTable, could_stop: bool) -> AnyTable:
    if not (table.in_play and could_stop) or table.is_practice:
        raise Fault("the record has `stopped`, but nobody could have stopped the match there.", Likeness.FAIR)
    if stop.after_throw != len(claims.throws):
        raise Fault(f"`stopped` is dated after throw {stop.after_throw}, which is not the last.")
    if stop.by is not None:
        if stop.by not in table.in_play.playing or stop.by in (claims.computers or ()):
            raise Fault(f"`stopped` says that seat {stop.by} conceded, but no member was in play there.")
        return stopping.concede(table, NOW, stop.by)
    if not (table.finished_rounds or any(seat.left for seat in table.seats)):
        raise Fault("`stopped` names nobody who conceded, and no round had been finished.", Likeness.FAIR)
    return stopping.finish_as_they_stand(table, Ending(NOW, "finished"))


def _without_sleepers(claims: Claims, table: AnyTable) -> AnyTable:
    if not set(claims.uncounted) < set(range(len(table.seats))) - set(claims.computers or ()):
        raise Fault("`uncounted` must list members' seats, and leave one who counts.")
    if not table.game.offers_auto and (awake := _seats_that_played(claims, table) & set(claims.uncounted)):
        raise Fault(f"`uncounted` lists seat {min(awake)}, which played a turn.")
    if (ending := table.ending) is None or ending.why != "finished":
        return table
    for number in claims.uncounted:
        table = table.with_seat(number, unasked=True)
    return match.finish(replace(table, ending=None), ending)


def _seats_that_played(claims: Claims, table: AnyTable) -> set[int]:
    """Where moves are recorded, a throw may have been dealt."""
    if table.game.recorded:
        return {move.seat for move in claims.moves}
    return {throw.seat for throw in claims.throws if throw.why == "turn"}
