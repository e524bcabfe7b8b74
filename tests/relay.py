"""Go-betweens on 127.0.0.1: a link that can come up late or go silent, and an HTTP proxy."""

import asyncio
import re
import socket
from contextlib import suppress


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Relay:
    """Use as `async with Relay(target) as relay`. Whatever it is asked for, it reaches only the target."""

    def __init__(self, target, port=0, tls=None):
        self.target, self.port, self._tls = target, port, tls
        self.silent_at = None  # Once these bytes are sent, each connection then open carries nothing more.
        self._open, self._silent = set(), set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", self.port, ssl=self._tls)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *error):
        self._server.close()
        for writer in self._open:
            writer.close()

    async def _serve(self, reader, writer):
        answers, onward = await asyncio.open_connection(*self.target)
        self._open |= {writer, onward}
        await asyncio.gather(self._carry_out(reader, onward, writer), self._carry(answers, writer))

    async def _carry_out(self, reader, onward, back):
        await self._carry(reader, onward)

    def _as_sent_on(self, data):
        return data

    async def _carry(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                if self.silent_at and self.silent_at in data:
                    self.silent_at, self._silent = None, set(self._open)
                if writer not in self._silent:
                    writer.write(self._as_sent_on(data))
        if writer not in self._silent:
            writer.close()


class FrontEnd(Relay):
    """A reverse proxy: it addresses the server behind it by that server's own port."""

    def _as_sent_on(self, data):
        return re.sub(rb"(?<=\r\nHost: 127.0.0.1:)\d+", b"%d" % self.target[1], data)


class Proxy(Relay):
    """It notes each request's first line, and wants `credentials` if it has any."""

    def __init__(self, target, credentials=b""):
        super().__init__(target)
        self.requests, self._credentials = [], credentials

    async def _carry_out(self, reader, onward, back):
        with suppress(OSError, asyncio.IncompleteReadError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                self.requests.append(head.partition(b"\r\n")[0].decode())
                if self._credentials not in head:
                    back.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
                    break
                if head.startswith(b"CONNECT"):
                    back.write(b"HTTP/1.1 200 OK\r\n\r\n")
                    await self._carry(reader, onward)
                    break
                onward.write(head)
                if b"upgrade: websocket" in head.lower():
                    await self._carry(reader, onward)
                    break
                length = head.lower().partition(b"content-length:")[2].partition(b"\r")[0]
                onward.write(await reader.readexactly(int(length or 0)))
        onward.close()
