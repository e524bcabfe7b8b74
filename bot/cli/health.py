"""`python -m bot.cli.health`: a container's health check. It runs often, so it imports little."""

import sys
from http.client import HTTPConnection, HTTPException, HTTPResponse

from bot.errors import SetupError
from bot.settings import load_metrics_address


def ask_the_bot(host: str, port: int, path: str) -> HTTPResponse:
    """Ask the monitoring server that listens on this address, never through a proxy."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    connection = HTTPConnection(host, port, timeout=5)
    connection.request("GET", path, headers={"Connection": "close"})
    return connection.getresponse()


def main() -> int:
    try:
        host, port = load_metrics_address()
        if port is None:
            raise SetupError("METRICS_PORT is not set, so the bot cannot be asked. Set it, as to 9464.")
        with ask_the_bot(host, port, "/healthz") as answer:
            print(answer.read().decode(errors="replace").strip())
            return 0 if answer.status == 200 else 1
    except SetupError as error:
        print(error)
        return 1
    except (OSError, HTTPException) as error:
        print(f"The bot does not answer on METRICS_PORT: {error}")
        return 1


if __name__ == "__main__":
    sys.exit(main())
