"""A database as release 1 made it, and a process that migrates one."""

import asyncio
import sys

from alembic import command, config

from bot.store.database import open_engine, sqlite_file
from bot.store.operating.migrate import MIGRATIONS

_MIGRATE = """
import asyncio, logging, os, sys
import alembic.command
from sqlalchemy import make_url
from bot.store.operating.migrate import migrate

class Reporter(logging.Handler):
    def emit(self, record):
        print(record.getMessage(), flush=True)
        if record.getMessage().startswith(tuple(sys.argv[2:])):
            os._exit(9)

logging.getLogger("bot").addHandler(Reporter())
logging.getLogger("bot").setLevel("INFO")
asyncio.run(migrate(make_url(sys.argv[1])))
"""


async def create(url, fill, revision="0001"):
    """`fill` is given a connection to the empty tables."""

    def build(connection):
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS))
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql("BEGIN")
        command.upgrade(settings, revision)
        fill(connection)

    if file := sqlite_file(url):
        file.touch()
    engine = open_engine(url, patient=True, cache_kib=100_000)
    async with engine.begin() as connection:
        await connection.run_sync(build)
    await engine.dispose()


async def migrating(url, *last_words):
    """It prints what it logs, and dies on the spot at a line that begins with any of `last_words`."""
    address = url.render_as_string(hide_password=False)
    return await asyncio.create_subprocess_exec(
        sys.executable, "-c", _MIGRATE, address, *last_words, stdout=asyncio.subprocess.PIPE
    )
