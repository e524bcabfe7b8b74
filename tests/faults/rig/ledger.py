"""Every value that each table has had on disk, read through a connection of its own."""

from collections import defaultdict
from typing import NamedTuple

from msgspec import json

from bot.store.owed import Debt
from bot.store.schema import metadata
from bot.tables.model.table import AnyTable
from bot.tables.running.storage import read_snapshot


class Stored(NamedTuple):
    at: float
    version: int
    table: AnyTable


class Ledger:
    def __init__(self, night, connection):
        self._timeline = night.timeline
        self.connection = connection
        self.histories = defaultdict(list)  # By table id, oldest first.
        self.kept = set()  # The ids of the tables that still have a row.
        self.announced = set()  # Every podium that has been owed.
        night.disk.after_commit.append(self._read)

    def close(self):
        self.connection.close()

    def reopen(self, connection):
        self.connection = connection
        self.histories.clear()
        self._read()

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

    def count(self, table):
        [(count,)] = self.connection.execute(f"SELECT count(*) FROM {table}")
        return count

    def _read(self):
        self.announced.update(
            map(Debt._make, self.connection.execute("SELECT * FROM owed WHERE kind IN ('evening', 'season')"))
        )
        query = "SELECT id, version, game, snapshot FROM tables WHERE NOT set_aside"
        rows = list(self.connection.execute(query))
        self.kept = {row[0] for row in rows}
        for id, version, game, snapshot in rows:
            history = self.histories[id]
            if not history or history[-1].version != version:
                history.append(
                    Stored(self._timeline.now, version, read_snapshot(game, snapshot, self._runs_of(id)))
                )

    def _runs_of(self, owner):
        return ",".join(
            row for (row,) in self.connection.execute(f"SELECT snapshot FROM runs WHERE owner_id = {owner}")
        )
