"""Serving this machine alone."""

from aiohttp import web
from aiohttp.typedefs import Handler

HOST = "127.0.0.1"


@web.middleware
async def refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site can make a browser call a loopback port, directly or through a name that it points there."""
    _, port = request.get_extra_info("sockname", (HOST, 0))
    host = request.headers.get("Host")
    if host not in (f"{HOST}:{port}", f"localhost:{port}"):
        raise web.HTTPForbidden(text=f"This answers only at http://{HOST}:{port}/")
    is_foreign = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    is_embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    # A link to the page is harmless, wherever it stands.
    if is_foreign or (is_embedded and request.headers.get("Sec-Fetch-Dest") != "document"):
        raise web.HTTPForbidden(text="Other sites may not use this.")
    return await handler(request)


async def listen(app: web.Application) -> tuple[web.AppRunner, int]:
    """Serve on a free port. Return what stops it, and the port."""
    app.middlewares.append(refuse_strangers)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, HOST, 0, backlog=2048).start()
    return runner, runner.addresses[0][1]
