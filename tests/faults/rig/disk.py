"""What stands in for aiosqlite's thread: the same SQLite calls, in virtual time, and able to fail."""

import sqlite3
from collections import Counter
from contextlib import suppress
from weakref import WeakSet

from aiosqlite.core import set_exception, set_result

COMMIT_SECONDS, READ_SECONDS = 0.004, 0.001


class Disk:
    def __init__(self, timeline):
        self._timeline = timeline
        self.full = False  # Commits fail, and reads work.
        self.unreachable = False  # Every statement fails.
        self.unconfirmed = False  # Commits take effect, and then report an error.
        self.commit_seconds = COMMIT_SECONDS
        self.after_commit = []  # Called once a commit has taken effect, before the bot knows.
        self.struck = Counter()
        self._connections, self._cursors = [], WeakSet()

    def mend(self):
        self.full = self.unreachable = self.unconfirmed = False
        self.commit_seconds = COMMIT_SECONDS

    def drop_connections(self):
        """As when their process dies: what was not committed is gone."""
        while self._cursors:  # One that is half read would keep its connection's locks.
            with suppress(sqlite3.ProgrammingError):
                self._cursors.pop().close()
        while self._connections:
            self._connections.pop().close()

    def put_nowait(self, job):
        """Take a job as aiosqlite's queue would."""
        future, call = job
        name = getattr(call, "func", call).__name__
        statement = call.args[0] if name.startswith("execute") else ""
        if name == "commit":
            if self.commit_seconds > COMMIT_SECONDS:
                self.struck["database: slow commit"] += 1
            self._timeline.after(self.commit_seconds, self._settle, future, lambda: self._commit(call))
        elif statement.startswith(("SELECT", "BEGIN")):
            self._timeline.after(READ_SECONDS, self._settle, future, lambda: self._execute(call))
        elif statement.startswith("PRAGMA synchronous"):  # A kill spares the system's cache.
            self._settle(future, lambda: call.func("PRAGMA synchronous=OFF"))
        else:
            self._settle(future, call)

    def _settle(self, future, call):
        if future is None or future.done() or future.get_loop().is_closed():
            return
        try:
            result = call()
        except Exception as error:
            set_exception(future, error)
        else:
            if isinstance(result, sqlite3.Connection):
                self._connections.append(result)
            elif isinstance(result, sqlite3.Cursor):
                self._cursors.add(result)
            set_result(future, result)

    def _execute(self, call):
        if self.unreachable:
            self._fail("unreachable", "disk I/O error")
        return call()

    def _commit(self, call):
        if self.full or self.unreachable:
            call.func.__self__.rollback()
            self._fail("commit failed", "database or disk is full")
        call()
        for watcher in tuple(self.after_commit):
            watcher()
        if self.unconfirmed:
            self._fail("commit unconfirmed", "disk I/O error")

    def _fail(self, kind, words):
        self.struck[f"database: {kind}"] += 1
        raise sqlite3.OperationalError(words)
