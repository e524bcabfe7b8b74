import shutil

import pytest

from bot.demo.loopback.server import Server
from tests.loopback.players import Players
from tests.loopback.process import Process
from tests.thrift import add_dice_emoji

from .witness import Witness


@pytest.fixture
async def server():
    async with Server() as server:
        add_dice_emoji(server.world)
        yield server
    assert server.world.problems == []


@pytest.fixture
def world(server):
    return server.world


@pytest.fixture
async def dicenight(server, tmp_path, migrated_file):
    """Makes processes that share a folder and a SQLite file: `dicenight("run", LOG_LEVEL=...)`."""
    processes = []

    def make(*arguments, **settings):
        file = tmp_path / migrated_file.name
        if arguments == ("run",) and "DATABASE_URL" not in settings and not file.exists():
            shutil.copy(migrated_file, file)  # A test of the very first start names its own database.
        processes.append(Process(server, tmp_path, ("dicenight", *map(str, arguments)), **settings))
        return processes[-1]

    yield make
    for process in processes:
        await process.kill()
        print(f"--- {' '.join(process.command)}\n{process.log[-4000:]}")  # Shown when the test fails.


@pytest.fixture
def players(world):
    return Players(world.add_channel())


@pytest.fixture
def witness(players):
    return Witness(players.channel)
