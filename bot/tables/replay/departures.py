"""What a departure leads to. The table decides, but for what turns on who is a computer."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.tables.model.players import COMPUTER_IDS, computer
from bot.tables.model.table import AnyTable, Ending
from bot.tables.replay.claims import Change, Claims
from bot.tables.replay.opening import NOW, player_at
from bot.tables.steps import match, seating

# Without the robot's face, which does not survive every encoding.
_COMPUTER_NAMES = tuple({computer(-id).name[1:] for id in COMPUTER_IDS})


class Departures:
    def __init__(self, claims: Claims, has_moves: bool) -> None:
        self._changes = claims.changes
        self.computers = set(claims.computers or ())
        self._maybe_computers = self.computers
        if claims.computers is None:  # Only names tell, and a member can take a computer's.
            self._maybe_computers = {
                seat for seat, name in enumerate(claims.seats) if name.endswith(_COMPUTER_NAMES)
            }
        self._maybe_release_1 = not (
            has_moves
            or any(change.removed for change in claims.changes)
            or any(round.called_off for round in claims.rounds)
        )

    def plays_out(self, table: AnyTable) -> bool:
        """Whether only computers are left to play, who finish the match before anything else can happen."""
        state = table.in_play
        return state is not None and not table.entering and self.computers.issuperset(state.playing)

    def outcomes(self, table: AnyTable, index: int) -> Iterator[AnyTable]:
        """Each table that this one of the record's changes could have left."""
        change = self._changes[index]
        staying = {number for number, seat in enumerate(table.seats) if not seat.left} - {change.seat}
        members = {number for number, seat in enumerate(table.seats) if seat.dealt_in} - self.computers
        abandoned = match.close(table.with_seat(change.seat, left=True), Ending(NOW, "deserted"))
        if staying <= self._maybe_computers:
            yield abandoned
        if staying <= self.computers and len(members) < 2:
            return
        after = seating.leave(table, NOW, player_at(change.seat).id)
        if change.removed and (after.ending or self.plays_out(after)):
            yield abandoned
            if not self._follows_a_leaver(index):
                return
        yield from self._by_any_release(after)
        if self._maybe_release_1 and table.entering:
            yield from self._as_in_release_1(table, change)

    def _follows_a_leaver(self, index: int) -> bool:
        """A removal may decide a match only if it has cost the remover their seat."""
        return any(each.what == "left" and not each.removed for each in self._changes[:index][-1:])

    def _as_in_release_1(self, table: AnyTable, change: Change) -> Iterator[AnyTable]:
        """There a match ended when one seat was left in play, though a latecomer waited."""
        if table.state and len(table.state.playing) == 2 and change.seat in table.state.playing:
            for latecomer in table.entering:
                table = table.with_seat(latecomer, left=True)
            yield from self._by_any_release(seating.leave(table, NOW, player_at(change.seat).id))

    def _by_any_release(self, table: AnyTable) -> Iterator[AnyTable]:
        """Until release 3 the last seat in play won only if it was a member's, and after a finished round."""
        yield table
        by_default = table.ending.winners if table.ending and table.state and not table.state.winners else ()
        if by_default and (not table.finished_rounds or self._maybe_computers.intersection(by_default)):
            yield replace(table, ending=Ending(NOW, "too few"))
