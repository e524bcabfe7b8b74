"""What spares a thousand short-lived bots the work that a long-lived one does once."""

import asyncio
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from aiosqlite.core import set_exception, set_result
from sqlalchemy.ext.asyncio import create_async_engine

from bot.chat.publishing.emoji import EMOJI


def add_dice_emoji(world):
    """As after the bot's first start."""
    for name in EMOJI:
        world.emoji[name] = {"id": str(world.new_id()), "name": name, "animated": False}


class SharedStatements(dict):
    """SQLAlchemy's cache of compiled statements, by the kind of database instead of by the engine."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def statements_compiled_once():
    sharing = partial(create_async_engine, execution_options={"compiled_cache": SharedStatements()})
    return patch("bot.store.database.create_async_engine", sharing)


class NoThread:
    def __init__(self, **options):
        pass

    def start(self):
        pass


class AtOnce:
    """Takes a job as aiosqlite's queue would. Other tasks still run during each statement and commit."""

    def put_nowait(self, job):
        future, call = job
        name = getattr(call, "func", call).__name__
        if name == "execute" and call.args[0].startswith("PRAGMA synchronous"):
            call = partial(call.func, "PRAGMA synchronous=OFF")
        try:
            settle = partial(set_result, future, call())
        except Exception as error:
            settle = partial(set_exception, future, error)
        if name.startswith(("execute", "commit")):
            asyncio.get_running_loop().call_soon(settle)
        elif future:
            settle()


@contextmanager
def sqlite_without_threads():
    """For a file with one writer: a second would block the loop on which the first must finish."""
    with patch("aiosqlite.core.SimpleQueue", AtOnce), patch("aiosqlite.core.Thread", NoThread):
        yield
