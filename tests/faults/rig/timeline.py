"""Virtual time: what happens outside the bot, and an event loop that skips ahead whenever it is idle."""

import asyncio
import heapq
import selectors
from functools import partial
from itertools import count
from math import inf

EPOCH = 1_790_000_000
THREAD_SECONDS = 0.02
SPINNING = 20_000  # Rounds of the loop without a pause.


class Timeline:
    """It outlives each bot, so a request that was on its way at a kill still arrives."""

    def __init__(self):
        self.now = 0.0
        self._due = []
        self._order = count()

    def clock(self):
        return EPOCH + self.now

    def after(self, seconds, action, *arguments):
        heapq.heappush(self._due, (self.now + seconds, next(self._order), partial(action, *arguments)))

    def step(self, limit):
        """Do the next thing that is due by `limit`, or else go to that time."""
        if self._due and self._due[0][0] <= limit:
            self.now, _, action = heapq.heappop(self._due)
            action()
        else:
            self.now = limit


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, timeline):
        self._timeline = timeline
        self._until = inf
        self._busy_rounds = 0
        selector = selectors.SelectSelector()
        selector.select = self._select
        super().__init__(selector)

    def time(self):
        return self._timeline.now

    def run_until(self, moment):
        self._until = moment
        self.run_forever()

    def run_in_executor(self, executor, work, *arguments):
        async def in_place_of_a_thread():
            await asyncio.sleep(THREAD_SECONDS)
            return work(*arguments)

        return self.create_task(in_place_of_a_thread())

    def _select(self, timeout):
        self._busy_rounds = self._busy_rounds + 1 if timeout == 0 else 0
        assert self._busy_rounds < SPINNING, "the bot is spinning"
        if timeout != 0:
            if self.time() >= self._until:
                self.stop()
            else:
                self._timeline.step(min(self._until, self.time() + (timeout or inf)))
        return []
