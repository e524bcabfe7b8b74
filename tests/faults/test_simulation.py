"""The quick set of seeds. `python -m tests.faults --seeds 2000` is the long one."""

import pytest

from .simulation.evening import simulate

SEEDS = (*range(17), 177)  # In the last, reactions are refused while presses claim access.


@pytest.mark.parametrize("seed", SEEDS)
def test_the_promise_holds(seed):
    outcome = simulate(seed)
    assert not outcome.broken, str(outcome)


@pytest.mark.parametrize("seed", (0, 4953))  # In the last, one process edits over the other's result.
def test_the_promise_holds_on_postgres(seed, migrated_postgres_url):
    outcome = simulate(seed, migrated_postgres_url)
    assert outcome.tally["throws"]
    assert not outcome.broken, str(outcome)


def test_a_seed_replays_exactly():
    first, second = simulate(8, with_story=True), simulate(8, with_story=True)
    assert first.faults
    assert first.story == second.story
