"""Run the measures, and print each figure beside its target. Exits 1 if a target is missed."""

import argparse
import asyncio
import importlib
import inspect
import os
import pkgutil
import platform
import sys
import time
from pathlib import Path

from .measures import MEASURES


def main():
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if not module.name.startswith(("_", "test_")):
            importlib.import_module(f"{__package__}.{module.name}")

    parser = argparse.ArgumentParser(prog="python -m tests.benchmark", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"any of {', '.join(MEASURES)}; all by default"
    )
    parser.add_argument(
        "--database", metavar="URL", help="a local PostgreSQL server, on which scratch databases are made"
    )
    options = parser.parse_args()
    if unknown := set(options.names) - set(MEASURES):
        parser.error(f"no measure is named {', '.join(sorted(unknown))}")

    store = "PostgreSQL" if options.database else "SQLite"
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {store}")
    figures = []
    for name in options.names or MEASURES:
        print(f"\n{name}: {inspect.getdoc(MEASURES[name]).splitlines()[0]}", flush=True)
        began = time.monotonic()
        result = MEASURES[name](options.database)
        if inspect.isasyncgen(result):
            figures += asyncio.run(_printed_as_they_come(result))
        else:
            figures += map(_printed, asyncio.run(result) if inspect.iscoroutine(result) else result)
        print(f"  (measured in {time.monotonic() - began:.0f} s)", flush=True)
    return 0 if all(figure.met for figure in figures) else 1


def _printed(figure):
    print(figure, flush=True)
    return figure


async def _printed_as_they_come(figures):
    return [_printed(figure) async for figure in figures]


if __name__ == "__main__":
    sys.exit(main())
