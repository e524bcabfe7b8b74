"""The demo's web server: the page, its socket, and the pictures and files that the bot sent."""

import asyncio
from contextlib import aclosing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Self

import msgspec
from aiohttp import WSMsgType, web

from bot.demo.actions import Become, Go
from bot.demo.club import Club
from bot.demo.loopback.local import HOST, listen
from bot.demo.window import Window

PAGE = Path(__file__).with_name("page")
# Windows takes these from its registry, where a script is often plain text, which browsers will not run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_NEVER_CHANGES = {"Cache-Control": "private, max-age=86400, immutable"}


class Site:
    """Use as `async with Site(club) as site`."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self.closed = asyncio.Event()

    async def __aenter__(self) -> Self:
        app = web.Application()
        app.router.add_get("/", _page_file)
        app.router.add_get(r"/page/{name:\w+\.\w+}", _page_file)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/emoji/{id}", self._emoji)
        app.router.add_get(r"/files/{message:[0-9]{1,20}}/{name}", self._file)
        app.router.add_static("/fonts", str(files("font_roboto") / "files"))
        app.on_response_prepare.append(_add_headers)
        self._runner, port = await listen(app)
        self.url = f"http://{HOST}:{port}/"
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    async def close(self) -> None:
        if not self.closed.is_set():
            self.closed.set()
            await self._runner.cleanup()

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        window = Window(self._club)
        with suppress(KeyError, ValueError):
            window.act(Become(int(request.query["member"])))
        with suppress(KeyError, ValueError):
            window.act(Go(int(request.query["channel"])))
        showing = asyncio.create_task(_show(window, socket))
        showing.add_done_callback(lambda task: task.cancelled() or task.result())  # Logs a failure.
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                window.receive(frame.data)
        finally:
            showing.cancel()
        return socket

    async def _emoji(self, request: web.Request) -> web.Response:
        if not (picture := self._club.world.emoji_pictures.get(request.match_info["id"])):
            raise web.HTTPNotFound
        return web.Response(body=picture, content_type="image/png", headers=_NEVER_CHANGES)

    async def _file(self, request: web.Request) -> web.Response:
        message = self._club.messages.get(int(request.match_info["message"]))
        name = request.match_info["name"]
        if not message or message.deleted or name not in message.files:
            raise web.HTTPNotFound(text="That file's message is no longer here.")
        kind = "image/png" if name.endswith(".png") else "application/octet-stream"
        return web.Response(body=message.files[name], content_type=kind, headers=_NEVER_CHANGES)


async def _page_file(request: web.Request) -> web.Response:
    file = PAGE / request.match_info.get("name", "index.html")
    if not file.is_file():
        raise web.HTTPNotFound
    return web.Response(body=file.read_bytes(), content_type=_TYPES[file.suffix], charset="utf-8")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def _show(window: Window, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        async with aclosing(window.updates()) as updates:
            async for update in updates:
                await socket.send_frame(msgspec.json.encode(update), WSMsgType.TEXT)
