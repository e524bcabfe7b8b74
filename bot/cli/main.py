"""`dicenight`: reads the verb and hands over. Each verb is imported only when it is used."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from bot.errors import SetupError


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="dicenight", description="A Discord bot that hosts a dice evening.")
    top.add_argument("--version", action="version", version=f"dicenight {version('dicenight')}")
    verbs = top.add_subparsers(dest="verb", metavar="COMMAND")
    verbs.add_parser("run", help="run the bot (the default)")
    demo = verbs.add_parser("demo", help="play in a simulated Discord in the browser, with no token")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    doctor = verbs.add_parser("doctor", help="check settings, database, token and permissions")
    doctor.add_argument(
        "--channel", metavar="ID", help="also post, edit and delete every kind of page in this channel"
    )
    backup = verbs.add_parser("backup", help="copy the SQLite database, also while the bot runs")
    backup.add_argument("path", metavar="FILE", type=Path, help="a file that does not exist yet")
    restore = verbs.add_parser("restore", help="put a backup in place of the SQLite database")
    restore.add_argument("path", metavar="FILE", type=Path, help="a daily backup, or a file from `backup`")
    copy = verbs.add_parser("copy", help="copy everything into an empty database")
    copy.add_argument("url", metavar="URL", help="sqlite:///FILE or postgresql://...")
    copy.add_argument(
        "--stopped", action="store_true", help="the bot has stopped, though a pooler hides that"
    )
    export = verbs.add_parser("export", help="write a server's results or a member's data to a file")
    whose = export.add_mutually_exclusive_group(required=True)
    whose.add_argument("--server", metavar="ID", type=_discord_id, help="the CSV of /settings export")
    whose.add_argument("--member", metavar="ID", type=_discord_id, help="the JSON of /privacy export")
    export.add_argument("path", metavar="FILE", type=Path, help="a file that does not exist yet")
    verify = verbs.add_parser("verify", help="check a match record's dice, and replay it by the rules")
    verify.add_argument("path", metavar="FILE", type=Path, help="a file from /table record")
    return top


def _discord_id(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**63):
        raise argparse.ArgumentTypeError(
            f"{text} is not a Discord id. Turn on Developer Mode in Discord, and use Copy ID."
        )
    return int(text)


def _load(verb: str) -> Any:
    # numpy would start a busy thread for each core, and nothing here uses them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # What is imported lives for ever, so collecting would only slow the start and the exit.
    try:
        return getattr(import_module(f"bot.cli.{verb}"), verb)
    finally:
        gc.freeze()
        gc.enable()


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # Not every console can show every server's or file's name.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    arguments = vars(parser().parse_args(argv))
    verb = arguments.pop("verb") or "run"
    try:
        _load(verb)(**arguments)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Nobody reads on, and Python would complain again as it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 0 if verb in ("run", "demo") else 130
    return 0
