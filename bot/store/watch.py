"""Noticing that a SQLite file was deleted, replaced or overwritten while it is open.

SQLite does not: it goes on committing to a file that has no name, or mixes its log into another's pages.
"""

import logging
import os
import sqlite3
import sys
import zlib
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from bot.store.files import beside, connect, copy_before, write_copy

log = logging.getLogger(__name__)

# Places in the database's header and in the log's index: sqlite.org/fileformat.html and walformat.html.
_FORMAT, _WAL_FORMAT = slice(18, 20), b"\2\2"
_INDEX_BYTES, _SALT, _COPIED, _BEING_COPIED = 132, slice(32, 40), slice(96, 100), slice(128, 132)
_SAMPLE_BYTES = (
    2**18
)  # From each end of the file: the tables' roots are at one, and the newest rows at the other.


class _Checkpoints(NamedTuple):
    """Every checkpoint, by any process, changes one of these."""

    salt: bytes
    copied: bytes
    being_copied: bytes


class _Contents(NamedTuple):
    size: int
    checksum: int
    has_log: bool  # A backup has none.


class FileWatch:
    """A loss is final, since the open connections no longer match the file."""

    def __init__(self, file: Path, timeout: float) -> None:
        self.loss: str | None = None
        self._file = file.resolve()
        self._log = beside(self._file, "-wal")
        self._is_overwritten = False
        with ExitStack() as stack:
            # Closing any descriptor of a file drops the process's locks on it, so these are closed last.
            descriptors = stack.enter_context(ExitStack())
            # While it is open SQLite keeps the same log, and a deleted file can still be read.
            self._anchor = connect(self._file, timeout=timeout)
            stack.callback(self._anchor.close)
            self._anchor.execute("PRAGMA schema_version").fetchall()
            self._anchor.execute("PRAGMA busy_timeout=100").fetchall()
            self._seen, self._log_seen = self._file.stat(), _stat(self._log)
            # Windows itself keeps an open file from being deleted or copied over.
            self._compares = sys.platform != "win32" and self._log_seen is not None
            if self._compares:
                self._pages = descriptors.enter_context(self._file.open("rb", buffering=0))
                self._index = descriptors.enter_context(beside(self._file, "-shm").open("rb", buffering=0))
                self._checkpoints, self._contents = self._read_checkpoints(), self._read_contents()
            self._opened = stack.pop_all()

    def look(self) -> None:
        if not self.loss:
            self.loss = self._find_loss()
            if self.loss:
                log.error("%s, so no move can be saved. Stop the bot. %s", self.loss, self._rescue())
        if self.loss:
            self._empty_log()

    def close(self) -> None:
        self._opened.close()

    def _find_loss(self) -> str | None:
        now = _stat(self._file)
        if now is None:
            return f"{self._file} was deleted or moved away"
        if not os.path.samestat(now, self._seen):
            return f"{self._file} was replaced by another file"
        if self._compares and self._was_copied_over(now):
            self._is_overwritten = True
            return f"{self._file} was overwritten"
        if self._log_seen and not self._has_its_log():
            return f"{self._log} was deleted or replaced"
        return None

    def _has_its_log(self) -> bool:
        return bool(self._log_seen and (now := _stat(self._log)) and os.path.samestat(now, self._log_seen))

    def _was_copied_over(self, now: os.stat_result) -> bool:
        """SQLite writes to the file itself only in a checkpoint."""
        before, after = self._checkpoints, self._read_checkpoints()
        if before == after and (now.st_size, now.st_mtime_ns) == (self._seen.st_size, self._seen.st_mtime_ns):
            return False
        earlier, self._contents = self._contents, self._read_contents()
        self._seen, self._checkpoints = now, after
        if before != after or after.copied != after.being_copied or after != self._read_checkpoints():
            return not self._contents.has_log
        return self._contents != earlier  # A time alone can change, as by `touch`.

    def _read_contents(self) -> _Contents:
        size = self._pages.seek(0, os.SEEK_END)
        self._pages.seek(max(size - _SAMPLE_BYTES, 0))
        end = self._pages.read(_SAMPLE_BYTES)
        self._pages.seek(0)
        start = self._pages.read(_SAMPLE_BYTES)
        return _Contents(size, zlib.crc32(start, zlib.crc32(end)), start[_FORMAT] == _WAL_FORMAT)

    def _read_checkpoints(self) -> _Checkpoints:
        self._index.seek(0)
        index = self._index.read(_INDEX_BYTES)
        return _Checkpoints(index[_SALT], index[_COPIED], index[_BEING_COPIED])

    def _rescue(self) -> str:
        """Save what is still open, and say what to do next."""
        restore_a_backup = "Then put a backup in place with `dicenight restore FILE`."
        if self._is_overwritten:
            return restore_a_backup
        if (now := _stat(self._file)) and os.path.samestat(now, self._seen) and self._empty_log():
            return "Every move is now in the database itself, so just start it again."
        unfinished, copy = beside(self._file, ".copying"), copy_before("loss", self._file)
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            unfinished.unlink(missing_ok=True)
            write_copy(self._anchor, unfinished)
            unfinished.rename(copy)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                unfinished.unlink()
            return f"What it held could not be rescued ({error}). {restore_a_backup}"
        return f"What it held was rescued. To go on from there, run `dicenight restore {copy}`."

    def _empty_log(self) -> bool:
        """Or the next start would apply it to whatever file now has the name."""
        with suppress(OSError, sqlite3.Error):
            if not self._is_overwritten:  # This writes to the file that is open, wherever that now is.
                return not self._anchor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
            if self._has_its_log():
                os.truncate(self._log, 0)
        return False


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
