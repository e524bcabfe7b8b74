import pytest

from bot.demo.loopback.world import World


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def world():
    return World(Clock())


@pytest.fixture
def channel(world):
    return world.add_channel()
