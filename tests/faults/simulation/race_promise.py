"""The promise's clauses about runs and races. Each function yields what it finds broken."""

from collections import Counter
from itertools import pairwise

from msgspec import to_builtins

from bot.history.record import record_of
from bot.tables.model import race
from bot.tables.model.players import is_computer
from tests.faults.rig.timeline import EPOCH
from tests.loopback.runs import RUN_MOVE

from .promise import is_sealed


def _races(night):
    """The stored values of each race, from its start to its ending."""
    for history in night.ledger.histories.values():
        tables = [each.table for each in history if each.table.state and each.table.manners.is_race]
        if running := [table for table in tables if table.runs]:
            yield tables[: len(running) + 1]


def runs_stand(night):
    """With the onlooker's check that views show what is stored: no move is lost, changed or made twice."""
    presses = {each.id: each for each in night.world.interactions.values()}
    for tables in _races(night):
        counted = Counter()
        for before, after in pairwise(tables):
            for old, new in zip(before.runs, after.runs, strict=False):
                if new is not old:
                    seat = before.seats[old.seat]
                    faults = step_faults(old, new, seat.player, presses, counted, has_left=seat.left)
                    yield from (f"run {new.seat} of {after} {fault}" for fault in faults)
            if any(after.seats[run.seat].dropped and run.throws for run in after.runs):
                yield f"{after} dropped someone who had thrown"
        table = [each for each in tables if each.runs][-1]
        for run in table.runs:
            faces = [face for throw in run.throws for face in throw.dice]
            if not is_sealed(faces, table.secret, f"{table.salt}:{run.seat}"):
                yield f"run {run.seat} of {table} does not have its sealed dice"
    for owner in night.ledger.stray_runs:
        yield f"a run's row outlived its race or its day, {owner}"


def step_faults(old, new, player, presses, counted, has_left=False):
    if new.version != old.version + 1 or new.step < old.step or new.throws[: len(old.throws)] != old.throws:
        yield "went back"
    if new.handled == old.handled:
        if (new.state, new.throws) != (old.state, old.throws) and not is_computer(player):
            yield "moved with no press"
        return
    press = presses[new.handled[-1]]
    counted[press.id] += 1
    if counted[press.id] > 1 or int(RUN_MOVE.match(press.data["custom_id"])["step"]) != old.step:
        yield f"moved for {press}, which was stale or had been counted"
    if press.member.id != player or has_left:
        yield f"moved for {press}, who did not have its seat"


def records_agree(night):
    """A record has each run as it was last stored, and the seats have its points and its winners."""
    for *_, last, ended in (tables for tables in _races(night) if tables[-1].ending and tables[1:]):
        record = record_of(night.ledger.past(ended))
        for run, entry, points in zip(last.runs, record["runs"], record["scores"], strict=True):
            if is_computer(last.seats[run.seat].player):  # It plays its last turns as the race ends.
                continue
            stored = to_builtins([run.throws, run.moves, run.is_finished, run.points])
            if stored != [entry["throws"], entry["moves"], entry["finished"], points]:
                yield f"the record of {ended} differs from run {run.seat}"
        stayed = {
            number: points
            for number, points in enumerate(record["scores"])
            if not ended.seats[number].left and (record["runs"][number]["throws"])
        }
        best = [number for number, points in stayed.items() if points == max(stayed.values())]
        best = best or sorted(ended.contenders, key=lambda number: ended.seats[number].left_at)[-1:]
        if record["winners"] != (best if record["ended"] == "finished" else []):
            yield f"{ended} was won by {record['winners']}, with points of {stayed}"


def clocks_are_fair(night, deafness):
    """However long the bot could not hear, that costs a race at most the gap that passes for one beat."""
    for tables in _races(night):
        charged = []
        for old, new in pairwise(tables):
            spent, end = new.delayed - old.delayed, new.waiting_since / 1000 - EPOCH
            if spent < 0 or (spent and old.paused):
                yield f"the clock of {new} went back, or ran in a pause"
            charged.append((end - spent / 1000, end))
        table = tables[-1]
        for spell in (spell for spell in deafness if spell.guild in (None, table.guild)):
            lost = sum(max(min(end, spell.ended) - max(begin, spell.began), 0) for begin, end in charged)
            if lost > race.LONGEST_GAP / 1000:
                yield f"{table} was charged {lost:.1f} s of {spell}"
        overtime = table.delayed - race.time_allowed(table)
        if overtime > race.LONGEST_GAP:
            yield f"{table} ran {overtime} ms over its time"
        if table.ending and table.ending.stopped == "time" and overtime < 0:
            yield f"{table} ran out of time {-overtime} ms early"


def tally_of(night):
    tally = Counter()
    for tables in _races(night):
        first, table = tables[0], tables[-1]
        happened = {
            "": True,
            f" of {table.game_key} played out": table.ending and table.ending.why == "finished",
            " ended by the clock": table.ending and table.ending.stopped == "time",
            " with a computer": any(is_computer(seat.player) for seat in table.seats),
            " with a latecomer": len(table.seats) > len(first.seats),
            " with a sleeper dropped": any(seat.dropped for each in tables for seat in each.seats),
            " with a leaver": any(seat.left and not seat.dropped for seat in table.seats),
            " with a pause": any(each.paused for each in tables),
        }
        tally.update(f"races{what}" for what, is_so in happened.items() if is_so)
    return tally
