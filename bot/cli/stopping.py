"""Running until SIGTERM or Ctrl-C, then stopping cleanly."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
INSIST_AFTER_SECONDS = 2


async def until_stopped(work: Callable[[AsyncExitStack], Coroutine[Any, Any, None]]) -> None:
    """The work leaves on the stack how to stop each part. A second signal cannot cut that short."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    is_working, is_stopping = True, False

    def stop() -> None:
        nonlocal is_stopping
        if not is_stopping:
            is_stopping = True
            cancel_until_over()

    def cancel_until_over() -> None:
        # discord.py connects in Python 3.11's `wait_for`, which loses a cancellation that comes as it ends.
        if is_working:
            task.cancel()
            loop.call_later(INSIST_AFTER_SECONDS, cancel_until_over)

    for each in _SIGNALS:
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop))
    async with AsyncExitStack() as stack:
        try:
            await work(stack)
        except asyncio.CancelledError:
            task.uncancel()
        finally:
            is_working = False
            for each in _SIGNALS:  # One may still come after the loop has closed: uv passes Ctrl-C on late.
                signal.signal(each, signal.SIG_IGN)
