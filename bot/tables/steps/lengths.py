"""How long a match takes a group, and whether that suits an evening."""

from typing import NamedTuple

from bot.durations import SECOND
from bot.tables.model.players import is_computer
from bot.tables.model.table import AUTOMATIC_TURN, AnyTable
from bot.tables.steps.setups import Setup

# In minutes. The promise is 20 and 5, and these leave room for an estimate's error.
LONGEST_MATCH, LONGEST_SAT_OUT = 19, 4.5
SLOWEST_RACER = 1.1  # How much longer than most they take.


class Group(NamedTuple):
    members: int
    computers: int = 0

    @classmethod
    def at(cls, table: AnyTable) -> "Group":
        """Those who would play the table's next game: its seats and its queue."""
        members = sum(seat.is_member for seat in table.seats) + len(table.queued)
        return cls(members, sum(is_computer(seat.player) for seat in table.seats))

    def seats_in(self, setup: Setup) -> int:
        allowed = setup.manners.seats_for(setup.game)
        return min(max(self.members + self.computers, allowed[0]), allowed[-1])


def minutes_of(setup: Setup, group: Group) -> float:
    """Roughly how long a match takes."""
    game, options, manners = setup
    if manners.is_race:
        return min(game.usual_turns(options, 1) * game.seconds_a_turn * SLOWEST_RACER / 60, manners.minutes)
    return game.usual_turns(options, group.seats_in(setup)) * _minutes_a_turn(setup, group)


def fits(setup: Setup, group: Group) -> bool:
    """Whether it is short enough, leaves nobody watching for long, and mostly has one winner."""
    game, options, manners = setup
    if minutes_of(setup, group) > LONGEST_MATCH:
        return False
    if manners.is_race:
        return True
    seats = group.seats_in(setup)
    # Once the only member is out, the computers finish at once.
    sat_out = game.turns_sat_out(options, seats) * _minutes_a_turn(setup, group) if group.members > 1 else 0
    return sat_out <= LONGEST_SAT_OUT and not game.is_often_shared(options, seats)


def _minutes_a_turn(setup: Setup, group: Group) -> float:
    seats = group.seats_in(setup)
    by_hand = 0 if setup.manners.pace == "auto" else max(seats - group.computers, min(group.members, seats))
    return (by_hand * setup.game.seconds_a_turn + (seats - by_hand) * AUTOMATIC_TURN / SECOND) / seats / 60
