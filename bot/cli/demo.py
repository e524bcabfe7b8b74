"""`dicenight demo`: the real bot in a simulated Discord, shown in a browser."""

import asyncio
import webbrowser
from contextlib import AsyncExitStack
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.logs import start_logging
from bot.cli.stopping import until_stopped
from bot.errors import SetupError


def demo(no_browser: bool) -> None:
    if not find_spec("markdown_it"):
        raise SetupError(
            "The demo needs the demo extra. Add --extra demo after `uv run`, "
            'or install the checkout with pip as ".[demo]".'
        )
    from bot.cli.simulated import simulated_server

    async def show(stack: AsyncExitStack) -> None:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="dicenight-demo-")))
        server = await stack.enter_async_context(simulated_server(folder))
        print(f"The demo is at {server.preview.url}\nCtrl-C ends it, and nothing is kept.", flush=True)
        if not no_browser:
            await asyncio.to_thread(webbrowser.open, server.preview.url)
        await server.keep_live()

    start_logging("WARNING")
    asyncio.run(until_stopped(show))
