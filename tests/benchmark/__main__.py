"""Run the measures, and print each figure beside its target. Exits 1 if a target is missed."""

import argparse
import asyncio
import importlib
import inspect
import os
import pkgutil
import platform
import sys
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
        result = MEASURES[name](options.database)
        for figure in asyncio.run(result) if inspect.iscoroutine(result) else result:
            print(figure, flush=True)
            figures.append(figure)
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
