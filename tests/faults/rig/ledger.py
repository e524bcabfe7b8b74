"""Every value that each table has had on disk, read through a connection of its own."""

from collections import defaultdict
from types import SimpleNamespace
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from bot.store.owed import Debt
from bot.store.results.matches import PastMatch
from bot.store.schema import metadata
from bot.tables.model.table import AnyTable
from bot.tables.running.run_storage import read_runs
from bot.tables.running.storage import read_snapshot

from .day_ledger import DayLedger


class Stored(NamedTuple):
    at: float
    version: int  # The table's. A move in one of its runs leaves that as it is.
    table: AnyTable


class Ledger:
    def __init__(self, night, connection):
        self._timeline = night.timeline
        self.connection = connection
        self.histories = defaultdict(list)  # By table id, oldest first.
        self.kept = set()  # The ids of the tables that still have a row.
        self.announced = set()  # Every podium that has been owed.
        self.stray_runs = set()  # The owners of run rows that were ever on disk with no race or day in play.
        self.days = DayLedger(self._timeline)
        night.disk.after_commit.append(self._read)

    def close(self):
        self.connection.close()

    def reopen(self, connection):
        self.connection = connection
        self.histories.clear()
        self.days = DayLedger(self._timeline)
        self._read(has_days=True)

    def dump(self):
        """Every row of every table, as text."""
        return str([list(self.connection.execute(f"SELECT * FROM {name}")) for name in metadata.tables])

    def tables_in(self, channel):
        """The last value of each, oldest table first."""
        latest = (history[-1].table for history in self.histories.values())
        return [table for table in latest if table.channel == channel.id]

    def log_of(self, table):
        query = f"SELECT entries FROM log WHERE match_id = {table.id} ORDER BY version"
        return [entry for (row,) in self.connection.execute(query) for entry in json.decode(row)]

    def throws_of(self, table):
        return [throw for entry in self.log_of(table) for throw in entry.get("throws", ())]

    def runs_of(self, owner, member):
        """Every value that the member's run has had, newest first."""
        yield from self.days.runs_of(owner, member)
        for stored in reversed(self.histories.get(owner, ())):
            yield from (run for run in stored.table.runs if stored.table.seats[run.seat].player == member)

    def past(self, table):
        """The ended match, as the store would give it."""
        [match] = self._named("matches", f"id = {table.id}")
        log = [row.entries for row in self._named("log", f"match_id = {table.id} ORDER BY version")]
        return PastMatch(match, self._named("seats", f"match_id = {table.id} ORDER BY seat"), (), log)

    def sheets_of(self, day):
        return self._named("sheets", f"day_id = {day.id} ORDER BY seat")

    def _named(self, table, condition):
        names = metadata.tables[table].columns.keys()
        rows = self.connection.execute(f"SELECT {', '.join(names)} FROM {table} WHERE {condition}")
        return [SimpleNamespace(**dict(zip(names, row, strict=True))) for row in rows]

    def count(self, table):
        [(count,)] = self.connection.execute(f"SELECT count(*) FROM {table}")
        return count

    def _read(self, has_days=False):
        self.announced.update(
            map(Debt._make, self.connection.execute("SELECT * FROM owed WHERE kind IN ('evening', 'season')"))
        )
        query = "SELECT id, version, game, snapshot FROM tables WHERE NOT set_aside"
        rows = list(self.connection.execute(query))
        self.kept = {row[0] for row in rows}
        runs = defaultdict(list)
        for owner, *run in self.connection.execute(
            "SELECT owner_id, version, snapshot FROM runs ORDER BY seat"
        ):
            runs[owner].append(run)
        for id, version, game, snapshot in rows:
            self._note(id, version, game, snapshot, runs[id])
        racing = {id for id in self.kept if self.histories[id][-1].table.in_play}
        others = {owner for owner, held in runs.items() if held and owner not in racing}
        if has_days or others or self.days.kept:  # Most nights have no daily, and are spared the query.
            self.days.read(self.connection, runs)
        self.stray_runs |= others - {day.id for day in self.days.open}

    def _note(self, id, version, game, snapshot, run_rows):
        """A run that has not changed stays the same object, so that a history is cheap to compare."""
        history = self.histories[id]
        last = history[-1] if history else None
        known = last.table.runs if last else ()
        runs = tuple(
            known[seat] if known[seat:] and known[seat].version == run_version else read_runs(game, row)[0]
            for seat, (run_version, row) in enumerate(run_rows)
        )
        if not last or last.version != version:
            table = read_snapshot(game, snapshot, ",".join(row for _, row in run_rows))
        elif runs != known:
            table = last.table
        else:
            return
        history.append(Stored(self._timeline.now, version, replace(table, runs=runs)))
