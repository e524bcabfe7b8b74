"""`/healthz` and Prometheus `/metrics`."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import select

from bot import metrics
from bot.chat.client import DiceNight
from bot.cli.explain import metrics_trouble
from bot.store.database import FileLost, StoreError
from bot.store.schema import tables

FAILED_WRITE_SECONDS = 60


async def _problems(client: DiceNight) -> list[str]:
    wanted = set(client.shard_ids or range(client.shard_count or 1))
    problems = [f"shard {shard} is not connected" for shard in sorted(wanted - client.gateway.connected)]
    database = client.service.database
    try:
        if database.is_sqlite or client.service.by_channel:  # A query would keep an idle server awake.
            await database.read(select(tables.c.id).limit(1))
    except FileLost:
        return [*problems, "the database's file was deleted, replaced or overwritten: see the log"]
    except StoreError:
        return [*problems, "the database cannot be read"]
    # An idle bot may not write again for hours, so a failure counts only for a while.
    if database.write_failed_at and time.monotonic() - database.write_failed_at < FAILED_WRITE_SECONDS:
        problems.append("the last write to the database failed")
    return problems


@asynccontextmanager
async def monitoring(client: DiceNight, host: str, port: int) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        problems = await _problems(client)
        return web.Response(status=503 if problems else 200, text="\n".join(problems or ["ok"]) + "\n")

    async def figures(request: web.Request) -> web.Response:
        metrics.OPEN_TABLES.set(len(client.service.by_channel))
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", health), web.get("/metrics", figures)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        with metrics_trouble(host, port):
            await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()
