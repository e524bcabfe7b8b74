import pytest

from .rig.night import Night
from .rig.party import Party


@pytest.fixture
def night():
    """A running bot. Every test also holds it to having broken no limit and logged no error."""
    with Night() as night:
        night.start()
        night.wait(3)
        yield night
        assert night.world.problems == []
        assert night.errors == []


@pytest.fixture
def aces(night):
    """Two members at a long match of Aces, with no clock."""
    return Party(night).begin("aces", clock=0)


@pytest.fixture
def timed(night):
    """The same with a clock of 30 seconds."""
    return Party(night).begin("aces", clock=30)


@pytest.fixture
def poker(night):
    return Party(night).begin("pokerdice", clock=0)
