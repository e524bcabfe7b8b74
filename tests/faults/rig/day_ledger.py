"""Every value that each day of the daily, and each of its runs, has had on disk."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from bot.store.daily.days import Day
from bot.tables.running.run_storage import read_runs


class StoredDay(NamedTuple):
    at: float
    day: Day


class DayLedger:
    def __init__(self, timeline):
        self._timeline = timeline
        self.histories = defaultdict(list)  # By day id, oldest first.
        self.runs = defaultdict(list)  # By day id and seat, oldest first.
        self.takers = {}  # Who first had each of those, even if they have been forgotten since.
        self.kept = {}  # The days that still have a row, by id.

    @property
    def open(self):
        return [day for day in self.kept.values() if not day.closed_at]

    def runs_of(self, day_id, member):
        for (id, seat), taker in self.takers.items():
            if (id, taker) == (day_id, member):
                yield from reversed(self.runs[id, seat])

    def read(self, connection, run_rows):
        """`run_rows` has the version and snapshot of each owner's runs, by seat."""
        self.kept = {row[0]: _day_from(row) for row in connection.execute("SELECT * FROM days")}
        for id, day in self.kept.items():
            if not (history := self.histories[id]) or history[-1].day != day:
                history.append(StoredDay(self._timeline.now, day))
            for seat, (version, snapshot) in enumerate(run_rows.get(id, ())):
                if not (known := self.runs[id, seat]):
                    query = f"SELECT player_id FROM sheets WHERE day_id = {id} AND seat = {seat}"
                    [(self.takers[id, seat],)] = connection.execute(query)
                if not known or known[-1].version != version:
                    known += read_runs(day.game, snapshot)


def _day_from(row):
    day = Day._make(row)
    return day._replace(date=date.fromisoformat(str(day.date)))  # SQLite gives text.
