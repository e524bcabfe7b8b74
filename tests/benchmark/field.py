"""The members of one race or one daily, who all press at once."""

import asyncio

from tests.loopback.controls import day_on, race_on
from tests.loopback.players import Players
from tests.loopback.runs import RunViews, choose_on, step_on
from tests.loopback.waiting import answer_to

from .cpu import PRESSES_IN_A_BURST


class Field(Players):
    def __init__(self, channel, count, seed):
        super().__init__(channel, count, seed)
        self._views, self._owner = RunViews(channel), None

    async def open(self, game, **options):
        """Returns once everyone has been sent their run."""
        await super().open(game, **options)
        self._owner = race_on(await self.until(lambda: self.scoreboard, "the scoreboard", seconds=120))
        await self.until(lambda: all(map(self._open_run, self.members)), "everyone's run")

    async def take_sheets(self):
        """Returns once everyone has their sheet of the daily."""
        for member in self.members:
            await self.command("daily", member)
        self._owner = day_on(await self.until(lambda: self._newest(day_on), "the scoreboard", seconds=120))

    def _open_run(self, member):
        view = self._views.latest(member, self._owner)
        return view if view and step_on(view) is not None else None

    async def press_in_a_burst(self, member):
        """As a table does for `cpu`. Gives the number of presses."""
        for made in range(PRESSES_IN_A_BURST):
            control = (view := self._open_run(member)) and choose_on(view, self.random)
            if not control or self.thumbs.wait_before(member, control.label):
                return made
            await answer_to(self.use(member, control))
        return PRESSES_IN_A_BURST

    def keep_pressing(self, members, seconds, presses):
        """Gives a task for each. They keep their beat even if the bot lags, so no stall thins the load."""

        async def on_their_beat(member):
            await asyncio.sleep(self.random.uniform(0, seconds))
            while view := self._open_run(member):
                presses.append(choose_on(view, self.random).use(member))
                await asyncio.sleep(seconds)

        return [asyncio.create_task(on_their_beat(member)) for member in members]
