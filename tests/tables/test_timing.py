"""Background work that takes turns with presses."""

import asyncio
from functools import partial

from bot.timing import CALLS_AT_ONCE, Tasks


async def test_a_backlog_is_done_in_order_and_lets_other_work_through():
    tasks, done = Tasks(), []
    for number in range(3 * CALLS_AT_ONCE):
        tasks.call_in_turn(partial(done.append, number))
    await asyncio.sleep(0)
    assert len(done) == CALLS_AT_ONCE
    tasks.call_in_turn((finished := asyncio.Event()).set)
    await finished.wait()
    assert done == list(range(3 * CALLS_AT_ONCE))


async def test_a_call_that_fails_is_logged_and_costs_the_others_nothing(caplog):
    tasks, done = Tasks(), []
    tasks.call_in_turn(lambda: 1 / 0)
    tasks.call_in_turn(partial(done.append, "next"))
    await asyncio.sleep(0)
    assert done == ["next"]
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_a_backlog_is_dropped_on_stop():
    tasks, done = Tasks(), []
    await tasks.stop(0)
    tasks.call_in_turn(partial(done.append, "late"))
    await asyncio.sleep(0)
    assert not done
