"""The quick set of seeds. `python -m tests.faults --seeds 2000` is the long one."""

import pytest

from .simulation.evening import simulate

SEEDS = range(12)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_promise_holds(seed):
    outcome = simulate(seed)
    assert not outcome.broken, str(outcome)


@pytest.mark.parametrize("seed", (0, 13))  # The second has a scheduled night.
def test_the_promise_holds_on_postgres(seed, migrated_postgres_url):
    outcome = simulate(seed, migrated_postgres_url)
    assert outcome.tally["throws"]
    assert not outcome.broken, str(outcome)


def test_a_seed_replays_exactly():
    first, second = simulate(8, with_story=True), simulate(8, with_story=True)
    assert first.faults
    assert first.story == second.story
