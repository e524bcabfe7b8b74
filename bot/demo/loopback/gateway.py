"""The gateway's WebSocket end: hello, identify, heartbeat and resume."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.demo.loopback.protocol import Json
from bot.demo.loopback.sessions import PRIVILEGED_INTENTS, Session
from bot.demo.loopback.world import TOKEN, World

HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
AUTHENTICATION_FAILED, INVALID_SHARD, DISALLOWED_INTENTS = 4004, 4010, 4014
CLOSES_THAT_END_A_SESSION = (1000, 1001)
# discord.py's heartbeat thread notes the time only after a beat has gone. An answer that overtakes it is
# measured from the beat before, and logged as a whole interval "behind". A real network is never that quick.
ACK_SECONDS = 0.5


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket, self.transport = socket, transport
        self.session: Session | None = None
        self._outbox: asyncio.Queue[Json] = asyncio.Queue()

    def send(self, packet: Json) -> None:
        self._outbox.put_nowait(packet)

    async def write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_frame(msgspec.json.encode(await self._outbox.get()), WSMsgType.TEXT)


class Gateway:
    def __init__(self, world: World) -> None:
        self.world = world
        self.heartbeat_ms = 41_250
        self.refusing = False  # Whether new connections get a 503.
        self.answering = asyncio.Event()  # While it is clear, new connections hang.
        self.answering.set()
        self.connections: list[Connection] = []
        self.sessions: dict[str, Session] = {}
        self.logins = 0
        self.resumes = 0

    @property
    def live_sessions(self) -> list[Session]:
        return [session for session in self.sessions.values() if session.deliver]

    def drop(self) -> None:
        """Break every connection without a goodbye. Their sessions can be resumed."""
        for connection in self.connections:
            self._detach(connection)
            connection.transport.abort()

    def end(self, session: Session) -> None:
        if self.sessions.pop(session.id, None):
            session.close()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        await self.answering.wait()
        if self.refusing or request.transport is None:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = Connection(socket, request.transport)
        self.connections.append(connection)
        writer = asyncio.create_task(connection.write())
        connection.send({"op": HELLO, "d": {"heartbeat_interval": self.heartbeat_ms}})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                if close_code := self._receive(connection, msgspec.json.decode(frame.data)):
                    await socket.close(code=close_code)
            said_goodbye = frame.type is WSMsgType.CLOSE and frame.data in CLOSES_THAT_END_A_SESSION
            if connection.session and said_goodbye:
                self.end(connection.session)
        finally:
            writer.cancel()
            self._detach(connection)
            self.connections.remove(connection)
        return socket

    def _receive(self, connection: Connection, packet: Json) -> int | None:
        """Act on a packet. Return a close code if the connection must end."""
        operation, data = packet["op"], packet["d"]
        if operation in (IDENTIFY, RESUME) and data["token"] != TOKEN:
            return AUTHENTICATION_FAILED
        if operation == IDENTIFY:
            return self._identify(connection, data.get("shard", (0, 1)), data["intents"])
        if operation == RESUME:
            self._resume(connection, self.sessions.get(data["session_id"]), data["seq"] or 0)
        elif operation == HEARTBEAT:
            asyncio.get_running_loop().call_later(ACK_SECONDS, connection.send, {"op": HEARTBEAT_ACK})
        return None

    def _identify(self, connection: Connection, shard: Sequence[int], intents: int) -> int | None:
        if intents & PRIVILEGED_INTENTS:
            self.world.problems.append("the bot asked for a privileged intent")
            return DISALLOWED_INTENTS
        if not 0 <= shard[0] < shard[1]:
            return INVALID_SHARD
        session = connection.session = Session(self.world, connection.send, shard, intents)
        self.sessions[session.id] = session
        self.logins += 1
        session.open()
        return None

    def _resume(self, connection: Connection, session: Session | None, last_seen: int) -> None:
        if session and session.resume(connection.send, last_seen):
            connection.session = session
            self.resumes += 1
        else:
            connection.send({"op": INVALID_SESSION, "d": False})

    def _detach(self, connection: Connection) -> None:
        # A resume may have moved the session to a newer connection already.
        if connection.session and connection.session.deliver == connection.send:
            connection.session.deliver = None
        connection.session = None
