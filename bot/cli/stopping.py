"""Running until SIGTERM or Ctrl-C, then stopping cleanly."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any


async def until_stopped(work: Callable[[AsyncExitStack], Coroutine[Any, Any, None]]) -> None:
    """The work leaves on the stack how to stop each part. A second signal cannot cut that short."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    stoppable = True

    def stop() -> None:
        nonlocal stoppable
        if stoppable:
            stoppable = False
            task.cancel()

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop))
    async with AsyncExitStack() as stack:
        try:
            await work(stack)
        except asyncio.CancelledError:
            task.uncancel()
        finally:
            stoppable = False
