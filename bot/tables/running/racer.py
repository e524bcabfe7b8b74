"""One member's run in a race, as the run's keeper needs it."""

from bot.store.database import StoreError
from bot.store.live.writer import Writer
from bot.tables.model.run import AnyRun, Course
from bot.tables.running.run_storage import save_of
from bot.tables.running.runner import Runner
from bot.tables.steps import racing


class Racer:
    def __init__(self, runner: Runner, writer: Writer, player: int) -> None:
        self._runner, self._writer, self._player = runner, writer, player

    @property
    def course(self) -> Course:
        return self._runner.table.course

    def require_running(self, now: int) -> None:
        racing.require_running(self._runner.table, now)

    def current(self) -> AnyRun:
        return racing.run_of(self._runner.table, self._player)

    async def reload(self) -> bool:
        before = self._runner.table
        await self._runner.refresh()
        return self._runner.table is not before

    async def commit(self, before: AnyRun, after: AnyRun) -> None:
        try:
            await self._writer.save(save_of(self._runner.table.id, after))
        except StoreError:
            self._runner.is_in_doubt = True  # The race's next beat finds out.
            raise
        self._runner.take_on([after], has_progressed=after.totals != before.totals or not before.throws)
