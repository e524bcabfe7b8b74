"""Running until SIGTERM or Ctrl-C, then stopping cleanly."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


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

    for each in _SIGNALS:
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop))
    async with AsyncExitStack() as stack:
        try:
            await work(stack)
        except asyncio.CancelledError:
            task.uncancel()
        finally:
            stoppable = False
            for each in _SIGNALS:  # One may still come after the loop has closed: uv passes Ctrl-C on late.
                signal.signal(each, signal.SIG_IGN)
