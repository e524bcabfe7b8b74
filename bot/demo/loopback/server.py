"""A world on a free port of 127.0.0.1."""

import asyncio
import re
import time
from email.utils import formatdate
from typing import Any, Self

import msgspec
from aiohttp import BodyPartReader, web

from bot.demo.loopback.gateway import Gateway
from bot.demo.loopback.local import HOST, listen
from bot.demo.loopback.protocol import Files
from bot.demo.loopback.world import World

API = "/api/v10"
USER_AGENT = re.compile(r"DiscordBot \(\S+ \S+\)")  # discord.py leaves out the comma after the address.
BLOCK_PAGE = "<!DOCTYPE html><html><head><title>Access denied | Cloudflare</title></head></html>"


class Server:
    """Use as `async with Server() as server`."""

    def __init__(self, *, rate_limited: bool = True) -> None:
        self.world = World(time.time, rate_limited=rate_limited)
        self.gateway = Gateway(self.world)

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_route("*", API + "/{path:.*}", self._rest)
        app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        self._runner, self.port = await listen(app)
        self.api_url = f"http://{HOST}:{self.port}{API}"
        self.world.gateway_url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *error: object) -> None:
        self.gateway.drop()
        await self._runner.cleanup()

    async def _rest(self, request: web.Request) -> web.Response:
        try:
            body, files = await _read(request)
        except ConnectionError:  # The bot was killed in mid-request.
            return web.Response(status=400)
        if seconds := self.world.blocked_for:
            headers = {"Retry-After": str(seconds)}
            return web.Response(status=429, headers=headers, text=BLOCK_PAGE, content_type="text/html")
        token = request.headers.get("Authorization", "").removeprefix("Bot ")
        path = request.path.removeprefix(API)
        if not USER_AGENT.match(agent := request.headers.get("User-Agent", "")):
            self.world.problems.append(f"{request.method} {path} came with the User-Agent {agent!r}")
        response = self.world.request(request.method, path, dict(request.query), body, files, token=token)
        if response.delay:
            await asyncio.sleep(response.delay)
        if response.lost and request.transport:
            request.transport.abort()
        content = None if response.json is None else msgspec.json.encode(response.json)
        headers = {"Date": formatdate(self.world.clock(), usegmt=True), **response.headers}
        return web.Response(status=response.status, headers=headers, body=content)


async def _read(request: web.Request) -> tuple[Any, Files]:
    if request.content_type != "multipart/form-data":
        content = await request.read()
        return msgspec.json.decode(content) if content else None, {}
    body, files = {}, {}
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        content = bytes(await part.read())
        if part.name == "payload_json":
            body = msgspec.json.decode(content)
        elif part.filename:
            files[part.filename] = content
    return body, files
