"""Doing the work that is owed, whatever happens to the process. The database says what that is."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from bot.chat.publishing.chore import Chore, Work
from bot.chat.publishing.resources import Resources
from bot.store import owed
from bot.store.owed import Debt, Kind
from bot.store.shards import Shards

GATHER_SECONDS = 0.2  # At midnight thousands are stored in a row, and each look reads them all.


class Debts:
    """Work may have been begun before, or by another process, so it must be safe to repeat."""

    def __init__(
        self, resources: Resources, shards: Shards, work_for: Mapping[Kind, Callable[[Debt], Work]]
    ) -> None:
        self._resources, self._shards, self._work_for = resources, shards, work_for
        self._in_hand: dict[int, Work | None] = {}  # None once it only remains to be struck off.
        self._will_look = False
        self._looking = Chore(resources, "look for work that is owed", self._look)
        resources.database.on_write_failed = self.look_again

    async def incur(
        self,
        debt: Debt,
        storing: Awaitable[bool],
        work: Work | None = None,
        *,
        wait: bool = False,
        for_seconds: float | None = None,
    ) -> bool:
        """Await the transaction that stores the debt and, if it says that it did, begin the work.

        With `wait`, the first try at the work is over when this returns, unless it takes over `for_seconds`.
        """
        # Or catching up meanwhile would begin other work for it.
        self._in_hand[debt.id] = work or self._work_for[debt.kind](debt)
        is_stored = False
        try:
            is_stored = await storing
        finally:
            if not is_stored:
                del self._in_hand[debt.id]
        if is_stored:
            first_try = self._begin(debt)
            if wait:
                await asyncio.wait([first_try], timeout=for_seconds)
        return is_stored

    def look_again(self) -> None:
        """Something has stored a debt without `incur`, or may have."""
        if not self._will_look:
            self._will_look = True
            self._looking.start()

    async def _look(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        self._will_look = False
        await self.catch_up()

    async def catch_up(self) -> None:
        for debt in await owed.debts(self._resources.database, self._shards):
            if debt.id not in self._in_hand:
                self._in_hand[debt.id] = self._work_for[debt.kind](debt)
                self._begin(debt)

    def _begin(self, debt: Debt) -> asyncio.Task[None]:
        return Chore(self._resources, f"finish what is owed ({debt.kind})", partial(self._pay, debt)).start()

    async def _pay(self, debt: Debt) -> None:
        if work := self._in_hand[debt.id]:
            await work()
            self._in_hand[debt.id] = None
        await owed.settle(self._resources.database, debt)
        del self._in_hand[debt.id]
