"""The steps that could come next at a table, given what its record has yet to tell."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from bot.errors import Refusal
from bot.games.moves import verb_of
from bot.tables.model.log import RoundEnded, Thrown
from bot.tables.model.table import AnyTable
from bot.tables.replay import comparing
from bot.tables.replay.claims import Change, Claims, Fault, Likeness, RecordedMove
from bot.tables.replay.departures import Departures
from bot.tables.replay.opening import NOW, player_at
from bot.tables.steps import match, rights, seating


class Place(Struct, frozen=True):
    """A table, and how much of each of the record's lists it accounts for."""

    table: AnyTable
    throws: int = 0
    dice: int = 0
    moves: int = 0
    changes: int = 0
    rounds: int = 0

    @property
    def progress(self) -> int:
        return self.throws + self.moves + self.changes


Step = Callable[[], Place]
"""Gives the next place, or raises a Fault."""


class Steps:
    def __init__(self, claims: Claims, table: AnyTable) -> None:
        self._claims = claims
        self.departures = Departures(claims, has_moves=bool(table.game.recorded))

    def after(self, place: Place) -> Iterator[Step]:
        """Moves, changes and stands are dated only by the throws, so any of them may be first."""
        table, state = place.table, rights.require_match(place.table)
        for move in self._claims.moves[place.moves : place.moves + 1]:
            if move.after_throw == place.throws:
                yield partial(self._recorded_move, place, move)
        for change in self._claims.changes[place.changes : place.changes + 1]:
            if change.after_throw == place.throws:
                yield from self._changes(place, change)
        for name in table.game.moves(state):
            if name not in table.game.adjustments and verb_of(name) not in table.game.recorded:
                yield partial(self._unrecorded_move, place, name)

    def arrive(self, place: Place, table: AnyTable) -> Place:
        """Take on the table, if the record has all that it logged on the way."""
        throws, dice, rounds = place.throws, place.dice, place.rounds
        try:
            for entry in table.unsaved:
                if isinstance(entry, RoundEnded):
                    comparing.check_round(self._claims, rounds, entry.verdict, throws)
                    rounds += 1
                for throw in entry.throws if isinstance(entry, Thrown) else ():
                    self._require_nothing_due(place, throws)
                    comparing.check_throw(self._claims, throws, throw, dice)
                    throws, dice = throws + 1, dice + len(throw.dice)
        except Fault as fault:
            fault.agreed += throws - place.throws
            raise
        table = replace(table, unsaved=(), results=())
        return replace(place, table=table, throws=throws, dice=dice, rounds=rounds)

    def untold(self, place: Place) -> list[tuple[int, str]]:
        """The next move, change and throw: how many throws each comes after, and what to call it."""
        claims = self._claims
        moves = claims.moves[place.moves : place.moves + 1]
        changes = claims.changes[place.changes : place.changes + 1]
        throws = claims.throws[place.throws : place.throws + 1]
        return [
            *((move.after_throw, _name_move(place, move)) for move in moves),
            *((change.after_throw, _name_change(place, change)) for change in changes),
            *((place.throws, comparing.name_throw(place.throws, throw)) for throw in throws),
        ]

    def _require_nothing_due(self, place: Place, throws: int) -> None:
        for after_throw, name in self.untold(replace(place, throws=len(self._claims.throws))):
            if after_throw <= throws:
                raise Fault(f"{name} cannot have come after throw {after_throw}.", Likeness.NONE)

    def _recorded_move(self, place: Place, move: RecordedMove) -> Place:
        game, state = place.table.game, rights.require_match(place.table)
        if move.seat != state.turn:
            raise Fault(f"{_name_move(place, move)} is out of turn: seat {state.turn} was to play.")
        if verb_of(move.move) not in game.recorded or move.move not in game.moves(state):
            raise Fault(f"{_name_move(place, move)} is not a move that the rules allow there.")
        table = match.move(place.table, NOW, player_at(move.seat).id, move.move, None)
        return self._arrive_by_entry(replace(place, moves=place.moves + 1), table)

    def _unrecorded_move(self, place: Place, name: str) -> Place:
        table, state = place.table, rights.require_match(place.table)
        coming = [throw.as_throw() for throw in self._claims.throws[place.throws : place.throws + 2]]
        adjustments = table.game.adjustments_before(state, coming) if coming else ()
        try:
            for move in (*adjustments, name):
                table = match.move(table, NOW, player_at(state.turn).id, move, None)
        except Refusal:
            raise self.stuck(place) from None
        return self.arrive(place, table)

    def stuck(self, place: Place) -> Fault:
        turn = rights.require_match(place.table).turn
        return Fault(
            f"a move is missing: after throw {place.throws}, seat {turn} was to play.", Likeness.NONE
        )

    def _changes(self, place: Place, change: Change) -> Iterator[Step]:
        seats = place.table.seats
        if self.departures.plays_out(place.table):
            yield partial(_refuse, place, change, "only computers were playing, and they finish at once")
        elif change.what == "joined":
            yield partial(self._join, place, change)
        elif change.seat >= len(seats) or seats[change.seat].left or change.seat in self.departures.computers:
            yield partial(_refuse, place, change, "no member had that seat")
        else:
            for table in self.departures.outcomes(place.table, place.changes):
                yield partial(self._leave, place, change, table)

    def _join(self, place: Place, change: Change) -> Place:
        seat = len(place.table.seats)
        if change.seat != seat or change.removed:
            _refuse(place, change, f"a latecomer would simply have taken seat {seat}")
        table = seating.join(place.table, NOW, player_at(seat))
        if table.queued:
            _refuse(place, change, "the table was full, or no round was to follow")
        return self._arrive_by_entry(replace(place, changes=place.changes + 1), table)

    def _leave(self, place: Place, change: Change, table: AnyTable) -> Place:
        # Checked now, or each departure whose order is in doubt would double the search.
        comparing.check_seat(self._claims, table, change.seat, Likeness.CLOSE)
        return self._arrive_by_entry(replace(place, changes=place.changes + 1), table)

    def _arrive_by_entry(self, place: Place, table: AnyTable) -> Place:
        try:
            return self.arrive(place, table)
        except Fault as fault:
            fault.agreed += 1
            raise


def _refuse(place: Place, change: Change, reason: str) -> NoReturn:
    raise Fault(f"{_name_change(place, change)} cannot have happened: {reason}.")


def _name_move(place: Place, move: RecordedMove) -> str:
    return comparing.name_move(place.moves, move)


def _name_change(place: Place, change: Change) -> str:
    return f"change {place.changes + 1} (seat {change.seat} {change.what})"
