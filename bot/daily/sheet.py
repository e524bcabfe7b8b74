"""One member's sheet on one day, as the run's keeper needs it."""

import asyncio
from collections.abc import Callable
from datetime import date
from typing import Protocol

from bot.daily import rules
from bot.durations import HOUR
from bot.errors import Refusal
from bot.store.daily import days, scores, sheets
from bot.store.daily.days import Day
from bot.store.daily.scores import Field
from bot.store.database import Rejected
from bot.store.owed import owing, redrawing
from bot.tables.model.run import AnyRun, Course
from bot.tables.running.run_storage import read_runs, save_of
from bot.tables.running.service import TableService
from bot.text import later, say

MOVES_EVERY = HOUR  # The scoreboard, at the most.
_OVER = later("That day is over, and your sheet counted with the points that it had. `/daily` has today's.")
_FORGOTTEN = later(
    "You've had today's sheet, and it has been erased from your name. There is a new one tomorrow."
)


class Days(Protocol):
    """What a sheet needs of whatever keeps the days."""

    on_owed: Callable[[], None]

    def end_of(self, guild: int, day: date) -> int: ...


class Sheet:
    """It knows nothing until it is loaded. Besides the run, it holds what the view says of the others."""

    day: Day
    course: Course
    field: Field
    place = 1  # Of a finished sheet, as is what it gave away.
    given_away = 0.0

    def __init__(self, service: TableService, dailies: Days, guild: int, day_id: int, member: int) -> None:
        self._service, self._database, self._days = service, service.database, dailies
        self._guild, self._day_id, self._member = guild, day_id, member
        self._run: AnyRun | None = None
        self._why_none = _OVER

    @property
    def is_loaded(self) -> bool:
        return self._run is not None

    @property
    def ends_at(self) -> int:
        return self._days.end_of(self._guild, self.day.date)

    def current(self) -> AnyRun:
        if self._run is None:
            raise Refusal(say(self._why_none))
        return self._run

    def require_running(self, now: int) -> None:
        if now >= self.ends_at:
            raise Refusal(say(_OVER))

    async def reload(self) -> bool:
        before, day = self._run, await days.by_id(self._database, self._day_id)
        is_open = day and day.guild_id == self._guild and not day.closed_at
        row = (
            await sheets.marked(self._database, day.id, rules.mark_of(day, self._member))
            if day and is_open
            else None
        )
        if day is None or row is None or row.player_id != self._member:
            self._run, self._why_none = None, _FORGOTTEN if row else _OVER
            return before is not None
        [run] = read_runs(day.game, row.snapshot)
        self.day, self.course, self.field = (
            day,
            rules.course_of(day),
            await scores.field(self._database, day.id),
        )
        if run.is_finished:
            self.place, self.given_away = (
                await scores.place_of(self._database, day.id, run.points),
                row.given_away,
            )
        if self._run is None or run.version > self._run.version:
            self._run = run
        return self._run is not before

    async def commit(self, before: AnyRun, after: AnyRun) -> None:
        if after.is_finished:
            await self._finish(after)
            self._days.on_owed()
            await self.reload()
        else:
            await self._service.writer.save(save_of(self._day_id, after))
            self._run = after

    async def _finish(self, run: AnyRun) -> None:
        """The last move, the score and the debt of showing it are stored together."""
        given_away, now = (
            await asyncio.to_thread(rules.given_away_in, self.course, run),
            self._service.clock(),
        )
        async with self._database.transaction() as connection:
            if (day := await days.lock_if_open(connection, self._day_id)) is None:
                raise Rejected("the day has closed")
            await sheets.finish(connection, save_of(day.id, run), rules.result_of(run), given_away)
            if day.message_id and not day.litter and (not day.copy or now - day.placed_at >= MOVES_EVERY):
                await connection.execute(days.moving(day, day.channel_id, now))
            await connection.execute(owing(redrawing(day.guild_id, day.id, run.handled[-1])))
