"""Taking a member out of a table, by a kick or by forgetting them. Whoever does it gains nothing."""

from msgspec.structs import replace

from bot.games.state import without
from bot.tables.model.players import Player, all_but
from bot.tables.model.presence import is_present
from bot.tables.model.table import AnyTable, Ending, Notice
from bot.tables.steps import manners, match, rights, seating, stopping

MAX_BARRED = 50


def kick(
    table: AnyTable, now: int, player: int, moderator: bool, target: Player, may_cost: bool = True
) -> AnyTable:
    """Unless it `may_cost` the player their own seat, a kick that would do so changes nothing."""
    rights.require_right_to_remove(table, now, player, moderator)
    if rights.is_queued(table, target.id):
        return seating.unqueued(_barring(table, target.id), target.id)
    return _remove(table, now, player, seating.require_seat_of(table, target), may_cost)


def costs_a_seat(table: AnyTable, now: int, player: int, target: int) -> bool:
    """Whether the two are rivals, so that the player would have to go too."""
    if (state := table.in_play) is None or player == target:
        return False
    rivals, theirs = (*state.playing, *table.entering), table.seat_of(target)
    return (
        theirs is not None
        and {table.seat_of(player), theirs} <= set(rivals)
        and is_present(table, now, theirs)
        and not _has_finished(table, target)
    )


def _has_finished(table: AnyTable, player: int) -> bool:
    """A racer who has finished needs to do no more, so being forgotten by another costs them nothing."""
    return any(run.is_finished and table.seats[run.seat].player == player for run in table.runs)


def is_duel(table: AnyTable, player: int, target: int) -> bool:
    """Computers and sleepers aside."""
    in_play = set(rights.require_match(table).playing)
    pair = {table.seat_of(player), table.seat_of(target)}
    return pair <= in_play and in_play.intersection(table.contenders) <= pair


def _remove(table: AnyTable, now: int, player: int, number: int, may_cost: bool = True) -> AnyTable:
    target, has_paid = table.seats[number].player, False
    if costs_a_seat(table, now, player, target):
        if not may_cost:
            return table
        own = rights.require_seat(table, player)
        if is_duel(table, player, target) and not table.is_racing:
            return stopping.concede(table, now, own)
        table, has_paid = seating.leave(table, now, player), table.seats[own].dealt_in
        if table.ending:
            return table
    unseated = seating.unseated(_barring(table, target), Notice(number, "removed"))
    after = seating.go_on_without(unseated, now, number)
    if has_paid or table.is_racing or not (after.ending and after.state):
        return after
    # Any other removal must not decide the match.
    if stopping.must_keep_places(table, player):
        return stopping.finish_for(table, now, player)
    return match.close(unseated, Ending(now, "removal"))


def _barring(table: AnyTable, player: int) -> AnyTable:
    return replace(table, barred=(*table.barred, player)[-MAX_BARRED:])


def forget(table: AnyTable, now: int, player: int, stand_in: Player, by: int | None = None) -> AnyTable:
    """The member leaves, or is removed `by` another. The stand-in takes the place of their id and name."""
    was_barred = player in table.barred
    if not table.ending and table.is_seated(player):
        if by is None or by == player:
            table = seating.leave(table, now, player)
        elif not _has_finished(table, player):
            table = _remove(manners.taking_part(table, now, by), now, by, rights.require_seat(table, player))
    had_a_seat = any(seat.player == player and not seat.dropped for seat in table.seats)
    if not table.ending and (had_a_seat or was_barred):
        table = replace(table, forgotten=(*table.forgotten, table.mark_of(player)))
    return _renamed(table, player, stand_in)


def _renamed(table: AnyTable, player: int, stand_in: Player) -> AnyTable:
    if table.ending and table.ending.by and table.ending.by.id == player:
        table = replace(table, ending=replace(table.ending, by=stand_in))
    while (number := table.seat_of(player)) is not None:
        table = table.with_seat(number, player=stand_in.id, name=stand_in.name)
    return replace(
        seating.unqueued(table, player),
        host=stand_in.id if table.host == player else table.host,
        left_out=all_but(table.left_out, player),
        champions=all_but(table.champions, player),
        barred=without(table.barred, player),
    )
