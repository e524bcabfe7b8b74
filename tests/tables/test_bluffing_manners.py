"""Whatever befalls a table at each point of a round of bluffs."""

import json

import pytest

from bot.cli.verify import verify
from bot.durations import HOUR
from bot.games.state import seen_by
from bot.tables.running import storage
from bot.tables.steps import manners, removing, seating, stopping
from tests.replay.matches import Scribe, member
from tests.tables.limits import readable
from tests.tables.playing import NOW, lobby

# The moves that lead there, the clock's move, and whose leaving calls the round off (the opener is 0).
POINTS = {
    "Mia, before the first move": ("mia", (), "claim:31", {0}),
    "Mia, after Roll": ("mia", ("roll",), "claim:31", {0}),
    "Mia, with a claim": ("mia", ("roll", "claim:43"), "doubt", {0, 1}),
    "Mia, after believing": ("mia", ("roll", "claim:43", "roll"), "claim:51", {0, 1}),
    "Mia, after a pass": ("mia", ("roll", "claim:43", "pass"), "doubt", {1, 2}),
    "Mia, against Mia": ("mia", ("roll", "claim:21"), "give_up", {0, 1}),
    "Liar's Dice, before the first bid": ("liarsdice", (), "bid:1:2", {0, 1, 2, 3}),
    "Liar's Dice, with a bid": ("liarsdice", ("bid:3:4",), "doubt", {0, 1, 2, 3}),
}
SEATS = 4


class Point(Scribe):
    def __init__(self, file, key, moves, on_the_clock, needed):
        players = [member(number) for number in range(SEATS)]
        super().__init__(lobby(key, *players))
        self._file, self.on_the_clock = file, on_the_clock
        self.needed = {(self.table.state.turn + each) % SEATS for each in needed}
        self.move(*moves)
        self.table, _ = readable(self.table)
        self.before = self.table

    def run_out_the_clock(self):
        return self.take(lambda table, now: manners.tick(table, table.deadline))

    def checked_record(self):
        self.take(stopping.end, player=member(99).id, moderator=True)
        record = self.record()
        self._file.write_text(json.dumps(record))
        verify(self._file)
        return record


@pytest.fixture(params=POINTS)
def point(request, tmp_path):
    return Point(tmp_path / "record.json", *POINTS[request.param])


@pytest.mark.parametrize("seat", range(SEATS))
@pytest.mark.parametrize("kicked", [False, True])
def test_a_departure_calls_the_round_off_if_it_needs_that_seat(point, seat, kicked):
    point.take(seating.join, player=member(SEATS))
    if kicked:
        point.take(removing.kick, player=member(99).id, moderator=True, target=member(seat))
    else:
        point.take(seating.leave, player=member(seat).id)

    before, state, (_, texts) = point.before.state, point.table.state, readable(point.table)
    assert seat not in state.playing and state.scores[:SEATS] == before.scores
    if seat in point.needed:
        assert (state.round, state.turn) == (2, before.turn + (seat == before.turn))
        assert SEATS in state.playing and "Called off" in texts[0]
        assert ("[" in texts[0]) == bool(before.hidden)
    else:
        assert (state.round, state.turn, state.hidden) == (1, before.turn, before.hidden)
        assert len(texts) == 1 and SEATS not in state.playing
    called_off = [{"winners": [], "losers": [], "called_off": True}]
    assert point.checked_record()["rounds"] == called_off * (seat in point.needed)


def test_someone_who_pressed_nothing_is_dropped_and_the_round_called_off(point):
    turn = point.table.state.turn
    point.table = point.table.with_seat(turn, unasked=True)

    state = point.run_out_the_clock().table.state

    assert state.round == 2 and turn not in state.playing and state.scores == point.before.state.scores


def test_a_latecomer_holds_no_dice_until_the_next_round_and_then_is_as_poor_as_the_poorest(point):
    point.take(seating.join, player=member(SEATS))
    assert point.table.state == point.before.state and not seen_by(point.table.state, SEATS).hidden

    while point.table.state.round == 1:
        point.run_out_the_clock()

    assert point.table.state.scores[SEATS].lives == point.before.state.scores[0].lives - 1
    point.checked_record()


def test_the_clock_makes_the_move_that_gives_nothing_away(point):
    moves = point.run_out_the_clock().checked_record()["moves"]
    assert (moves[-1]["seat"], moves[-1]["move"]) == (point.before.state.turn, point.on_the_clock)


def test_a_table_that_everyone_has_left_alone_pauses(point):
    while point.table.deadline:
        point.run_out_the_clock()

    assert point.table.paused == "away"
    point.checked_record()


def test_a_pause_and_a_restart_change_nothing(point):
    point.take(manners.pause, player=member(0).id)
    assert point.table.deadline is None

    save, _ = storage.to_save(point.before, point.table, 2, NOW)
    point.table = storage.read_snapshot(save.game, save.snapshot)
    point.take(manners.resume, player=member(1).id)

    assert (point.table.state, point.table.step) == (point.before.state, point.before.step)
    assert readable(point.table)[1] == readable(point.before)[1]


@pytest.mark.parametrize("why", ["ended", "idle"])
def test_a_match_that_stops_in_mid_round_costs_nothing_and_has_every_die_in_its_record(point, why):
    if why == "idle":
        point.take(manners.pause, player=member(0).id)
        point.take(lambda table, now: manners.tick(table, now + 13 * HOUR))

    record = point.checked_record()

    assert (point.table.ending.why, record["rounds"], record["winners"]) == (why, [], [])
    hidden = [tuple(throw["dice"]) for throw in record["throws"] if throw["why"] == "turn"]
    assert hidden == [each.dice for each in point.before.state.hidden]
    assert sum(sum(seat.faces) for seat in point.table.seats) == point.table.drawn
