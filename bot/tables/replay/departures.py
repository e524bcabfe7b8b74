"""What a departure leads to. The table decides, but for what turns on who is a computer."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.tables import match, seating
from bot.tables.players import COMPUTER_IDS, computer
from bot.tables.replay.claims import Change, Claims
from bot.tables.replay.opening import NOW, player_at
from bot.tables.table import AnyTable, Ending

# Without the robot's face, which does not survive every encoding.
_COMPUTER_NAMES = tuple({computer(-id).name[1:] for id in COMPUTER_IDS})


class Departures:
    def __init__(self, claims: Claims, has_moves: bool) -> None:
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

    def outcomes(self, table: AnyTable, change: Change) -> Iterator[AnyTable]:
        """Each table that the departure could have left."""
        staying = {number for number, seat in enumerate(table.seats) if not seat.left} - {change.seat}
        abandoned = match.close(table.with_seat(change.seat, left=True), Ending(NOW, "deserted"))
        if staying <= self._maybe_computers:
            yield abandoned
        if staying <= self.computers:
            return
        after = seating.leave(table, NOW, player_at(change.seat).id)
        if change.removed and (after.ending or self.plays_out(after)):
            yield abandoned
            return
        yield from self._unless_a_computer_is_last(after)
        if self._maybe_release_1 and table.entering:
            yield from self._as_in_release_1(table, change)

    def _as_in_release_1(self, table: AnyTable, change: Change) -> Iterator[AnyTable]:
        """There a match ended when one seat was left in play, though a latecomer waited."""
        if table.state and len(table.state.playing) == 2 and change.seat in table.state.playing:
            for latecomer in table.entering:
                table = table.with_seat(latecomer, left=True)
            yield from self._unless_a_computer_is_last(seating.leave(table, NOW, player_at(change.seat).id))

    def _unless_a_computer_is_last(self, table: AnyTable) -> Iterator[AnyTable]:
        """The last seat in play wins only if it is a member's."""
        by_default = table.ending and table.state and table.state.winners is None
        winners = set(table.ending.winners if table.ending and by_default else ())
        if not winners & self.computers:
            yield table
        if winners & self._maybe_computers:
            yield replace(table, ending=Ending(NOW, "too few"))
