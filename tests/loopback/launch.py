"""`launch.py PORT dicenight ARGS` or `launch.py PORT SCRIPT`: run a bot that can reach only this machine."""

import gc
import os
import runpy
import sys
from importlib.metadata import entry_points

LOCAL_HOSTS = {None, "localhost", "127.0.0.1", "::1"}


def refuse_other_hosts(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in LOCAL_HOSTS:
        raise ConnectionRefusedError(f"a test may not reach {host}")


def point_at_loopback(port):
    gc.disable()  # As `dicenight` does while it imports these.
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    gc.freeze()
    gc.enable()
    secure = "s" if os.environ.get("LOOPBACK_TLS") else ""
    Route.BASE = f"http{secure}://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws{secure}://127.0.0.1:{port}/gateway")


def main():
    port, program, *arguments = sys.argv[1:]
    point_at_loopback(port)
    sys.addaudithook(refuse_other_hosts)
    sys.argv = [program, *arguments]
    if program == "dicenight":
        (script,) = entry_points(group="console_scripts", name=program)
        sys.exit(script.load()())
    runpy.run_path(program, run_name="__main__")


if __name__ == "__main__":
    main()
