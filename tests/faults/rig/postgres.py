"""A real PostgreSQL behind the real asyncpg. The clock stands still while the server works."""

import asyncio
import select
import socket
import struct
from contextlib import contextmanager
from functools import cache
from threading import Thread
from uuid import uuid4

import asyncpg
from sqlalchemy import make_url
from sqlalchemy.dialects.postgresql.asyncpg import AsyncAdapt_asyncpg_connection

from .disk import COMMIT_SECONDS, READ_SECONDS, Disk

LOCK_SECONDS = 0.05  # Between looks at a statement that waits for a lock.
_CANCEL_REQUEST = struct.pack("!ii", 16, 80877102)
_NEEDS_NO_REPLY = (0, 12)  # Of the steps of a login.


def _packet(kind, body):
    return kind + struct.pack("!i", len(body) + 4) + body


def _packets(data):
    """The kind and body of each whole one."""
    while len(data) > 4 and len(data) >= (end := 1 + int.from_bytes(data[1:5])):
        yield data[:1], data[5:end]
        data = data[end:]


_COMMIT, _ROLLBACK = _packet(b"Q", b"COMMIT;\0"), _packet(b"Q", b"ROLLBACK;\0")
_DISK_FULL = _packet(b"E", b"SERROR\0C53100\0MNo space left on device\0\0") + _packet(b"Z", b"I")


@cache
def _side_loop():
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop


class Onlooker:
    """A connection of the rig's own, which blocks and knows no faults."""

    def __init__(self, url):
        self._connection = self._wait(asyncpg.connect(url))

    def execute(self, query):
        return [tuple(row) for row in self._wait(self._connection.fetch(query))]

    def close(self):
        self._wait(self._connection.close())

    def _wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, _side_loop()).result()


@contextmanager
def scratch_database(server, template=None):
    admin, name = Onlooker(server), f"dicenight_{uuid4().hex}"
    admin.execute(
        f"CREATE DATABASE {name} TEMPLATE {make_url(template).database if template else 'template1'}"
    )
    try:
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
        admin.close()


class Server(Disk):
    """The same troubles as a disk's, as they reach a client over its socket."""

    def __init__(self, timeline, url):
        super().__init__(timeline)
        self.onlooker = Onlooker(url)

    def stand_ins(self):
        """The pool's ping is four exchanges in ten, and is made only when it could fail."""
        real_ping = AsyncAdapt_asyncpg_connection.ping

        def ping(connection):
            if self.unreachable or connection.driver_connection.is_closed():
                real_ping(connection)

        return {"sqlalchemy.dialects.postgresql.asyncpg.AsyncAdapt_asyncpg_connection.ping": ping}

    def connect(self, protocol, address):
        if self.unreachable:
            self.struck["database: connection refused"] += 1
            raise ConnectionRefusedError
        self._connections.append(wire := Wire(self, self._timeline, protocol, address))
        protocol.connection_made(wire)
        return wire, protocol


class Wire(asyncio.Transport):
    """It hands over each answer whole, so a seed does not depend on how fast the server is."""

    def __init__(self, server, timeline, protocol, address):
        super().__init__()
        self._server, self._timeline, self._protocol = server, timeline, protocol
        self._loop = asyncio.get_running_loop()
        self._socket = socket.create_connection(address)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._backend = None
        self._free_at = 0  # Nothing overtakes a slow commit.

    def is_closing(self):
        return self._socket.fileno() < 0

    def close(self):
        if not self.is_closing():
            self._socket.close()
            self._tell(self._protocol.connection_lost, None)

    abort = close

    def writelines(self, parts):
        self.write(b"".join(map(bytes, parts)))

    def write(self, data):
        data = bytes(data)
        seconds = self._server.commit_seconds if data == _COMMIT else READ_SECONDS / 4
        if seconds > COMMIT_SECONDS:
            self._server.struck["database: slow commit"] += 1
        self._free_at = max(self._free_at, self._timeline.now) + seconds
        self._timeline.after(self._free_at - self._timeline.now, self._send, data)

    def _send(self, data):
        server = self._server
        if self.is_closing():
            return
        if server.unreachable:
            server.struck["database: unreachable"] += 1
            self.close()
        elif data == _COMMIT and server.full:
            server.struck["database: commit failed"] += 1
            self._exchange(_ROLLBACK, lambda answer: self._answer(_DISK_FULL))
        else:
            self._exchange(data, self._committed if data == _COMMIT else self._answer)

    def _committed(self, answer):
        for watcher in tuple(self._server.after_commit):
            watcher()
        if self._server.unconfirmed:
            self._server.struck["database: commit unconfirmed"] += 1
            self.close()
        self._answer(answer)

    def _answer(self, answer):
        self._tell(lambda: self.is_closing() or self._protocol.data_received(answer))

    def _tell(self, action, *arguments):
        if not self._loop.is_closed():
            self._loop.call_soon(action, *arguments)

    def _exchange(self, data, then):
        self._socket.sendall(data)
        last = [kind for kind, _ in _packets(data)][-1] if data[0] else b"login"
        if last == b"X":  # A goodbye.
            self.close()
        elif last == b"H":  # A statement is described, and the server does not say that it is ready.
            self._receive(b"TnE", then)
        elif last in (b"S", b"Q", b"p", b"login"):
            self._receive(b"" if data.startswith(_CANCEL_REQUEST) else b"ZR", then)

    def _receive(self, endings, then, answer=b""):
        while not self.is_closing():
            if not select.select([self._socket], [], [], LOCK_SECONDS)[0]:
                if self._is_locked_out():  # Whoever holds the lock needs time to pass.
                    self._timeline.after(LOCK_SECONDS, self._receive, endings, then, answer)
                    return
            elif not (more := self._socket.recv(1 << 16)):
                self.close()
            elif self._is_whole(answer := answer + more, endings):
                then(answer)
                return

    def _is_whole(self, answer, endings):
        for kind, body in _packets(answer):
            if kind == b"K":
                self._backend = int.from_bytes(body[:4])
            if kind in endings and not (kind == b"R" and int.from_bytes(body[:4]) in _NEEDS_NO_REPLY):
                return True
        return False

    def _is_locked_out(self):
        return (
            self._backend and self._server.onlooker.execute(f"SELECT pg_blocking_pids({self._backend})")[0][0]
        )
