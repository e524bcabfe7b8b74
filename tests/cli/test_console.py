"""Neither a console that cannot be written to nor a second Ctrl-C is a reason for a traceback."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize("redirection", ["| true", ">&-", ">/dev/full"])
def test_doctor_ends_quietly(redirection, tmp_path):
    command = f'"{sys.executable}" -m bot doctor {redirection}'
    settings = {"HOME": tmp_path, "THROWAWAY_DATABASE": "on"}
    done = subprocess.run(command, shell=True, cwd=tmp_path, env=settings, capture_output=True, text=True)
    assert done.stderr in ("", "1 check failed.\n")


def test_a_ctrl_c_that_comes_again_after_the_stop_changes_nothing():
    script = """
import asyncio, signal
from bot.cli.stopping import until_stopped

async def work(stack):
    signal.raise_signal(signal.SIGINT)
    await asyncio.Event().wait()

asyncio.run(until_stopped(work))
signal.raise_signal(signal.SIGINT)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_stop_that_a_library_swallows_still_stops():
    script = """
import asyncio, contextlib, signal
from bot.cli import stopping

async def work(stack):
    stack.callback(print, "stopped cleanly")
    signal.raise_signal(signal.SIGTERM)
    with contextlib.suppress(asyncio.CancelledError):
        await asyncio.Event().wait()
    await asyncio.Event().wait()

stopping.INSIST_AFTER_SECONDS = 0.01
asyncio.run(stopping.until_stopped(work))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, "stopped cleanly\n", "")
