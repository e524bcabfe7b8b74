"""Which day each server is on. Only a date is held for each, and the runs that were played lately."""

import secrets
from collections.abc import Callable
from datetime import date
from functools import lru_cache

from msgspec import json
from msgspec.structs import replace

from bot.daily import calendar, closing, rules
from bot.daily.sheet import Sheet
from bot.durations import SECOND
from bot.errors import Refusal
from bot.games.catalog import DAILY_GAME
from bot.games.options import read_options
from bot.games.solo import MOST_IN_A_DAILY
from bot.store.daily import days, sheets, zones
from bot.store.daily.days import Day
from bot.store.owed import Debt, owing, redrawing
from bot.tables.model.players import Player
from bot.tables.running.run_storage import save_of
from bot.tables.running.service import TableService
from bot.tables.steps import runs
from bot.tables.steps.seating import SECRET_BYTES
from bot.text import number, say


class Dailies:
    def __init__(self, service: TableService) -> None:
        self._service, self._database, self._clock = service, service.database, service.clock
        self._zones: dict[int, str] = {}
        self._open: dict[int, date] = {}  # By server.
        self.sheet = lru_cache(MOST_IN_A_DAILY)(self._sheet)
        self.on_change: Callable[[], None] = lambda: None  # Some day may now end sooner.
        self.on_owed: Callable[[], None] = lambda: None  # A debt to a scoreboard has been stored.

    async def load(self) -> None:
        self._zones = await zones.chosen(self._database, self._service.shards)
        self._open |= await days.open_dates(self._database, self._service.shards)
        self.on_change()

    async def note_erasure(self) -> None:
        self.sheet.cache_clear()
        await self.load()
        self.on_owed()

    def chosen_zone(self, guild: int) -> str | None:
        return self._zones.get(guild)

    def date_in(self, guild: int) -> date:
        return calendar.date_at(self._clock(), self._zones.get(guild, calendar.USUAL_ZONE))

    def end_of(self, guild: int, day: date) -> int:
        return calendar.end_of(day, self._zones.get(guild, calendar.USUAL_ZONE))

    def first_end(self) -> int | None:
        """That of the open day which ends soonest. Most servers share their date and zone."""
        kinds = {(day, self._zones.get(guild, calendar.USUAL_ZONE)) for guild, day in self._open.items()}
        return min((calendar.end_of(*kind) for kind in kinds), default=None)

    async def close_overdue(self) -> None:
        for guild in [guild for guild, day in self._open.items() if self.end_of(guild, day) <= self._clock()]:
            await self._latest(guild)

    async def choose_zone(self, guild: int, zone: str, interaction: int) -> bool:
        """Gives whether that has closed the open day. One that is over by the old zone stays over."""
        day = await self.open_day(guild)
        await zones.choose(self._database, guild, zone, day and redrawing(guild, day.id, interaction))
        self.on_owed()
        self._zones[guild] = zone
        self.on_change()
        return day is not None and await self.open_day(guild) is None

    async def open_day(self, guild: int) -> Day | None:
        """The server's open day, if it has one. One whose time is up is closed instead."""
        day = await self._latest(guild)
        return None if day is None or day.closed_at else day

    async def today(self, guild: int, id: int) -> Day:
        """The open day, which begins now if there is none."""
        last = await self._latest(guild)
        if last is None or (last.closed_at and last.date < self.date_in(guild)):
            await days.begin(self._database, await self._following(last, guild, id))
            last = await self._latest(guild)
            self.on_change()
        assert last
        if last.closed_at:  # It was abandoned, or the zone has gone back to a date that is over.
            when = f"<t:{self.end_of(guild, last.date) // SECOND}:R>"
            raise Refusal(say("Today's daily has closed. The next begins {when}.", when=when))
        return last

    async def _latest(self, guild: int) -> Day | None:
        day = await days.latest(self._database, guild)
        if self._service.is_shared and (zone := await zones.of_server(self._database, guild)):
            self._zones[guild] = zone
        if day and not day.closed_at and (now := self._clock()) >= self.end_of(guild, day.date):
            await closing.close(self._database, day, now)
            day = day._replace(closed_at=now)
            self.on_owed()
        if day and not day.closed_at:
            self._open[guild] = day.date
        elif not day or self._open.get(guild, day.date) <= day.date:  # The next may have begun meanwhile.
            self._open.pop(guild, None)
        return day

    async def _following(self, last: Day | None, guild: int, id: int) -> Day:
        today = self.date_in(guild)
        goes_on = (
            last
            and last.date == today - calendar.ONE_DAY
            and await sheets.was_played(self._database, last.id)
        )
        assert DAILY_GAME.solo
        options = json.encode(read_options(DAILY_GAME.solo, {})).decode()
        streak = last.streak + 1 if last and goes_on else 1
        return Day(id, guild, today, DAILY_GAME.key, options, secrets.token_hex(SECRET_BYTES), streak)

    async def enter(self, day: Day, player: Player, redraw: Debt, *, always_redraw: bool) -> bool:
        """Give the member a sheet, unless they have had one. Gives whether the debt was stored."""
        mark = rules.mark_of(day, player.id)
        async with self._database.transaction() as connection:
            if (locked := await days.lock_if_open(connection, day.id)) is None:
                raise Refusal(say("That day has just ended. `/daily` begins the new one."))
            seat = await sheets.next_seat(connection, day.id, mark)
            if seat is not None and seat >= MOST_IN_A_DAILY:
                full = say("Today's daily is full: it takes {most} members.", most=number(MOST_IN_A_DAILY))
                raise Refusal(f"{full} {say('There is a new one tomorrow.')}")
            if seat is not None:
                run = replace(runs.begin(rules.course_of(day), seat), version=1)
                await sheets.add(
                    self._database, connection, day, (player.id, player.name), mark, save_of(day.id, run)
                )
            if locked.channel_id is None and redraw.channel_id:
                await connection.execute(
                    days.changing(locked, channel_id=redraw.channel_id, placed_at=self._clock())
                )
            if is_owed := seat is not None or always_redraw or locked.message_id is None:
                await connection.execute(owing(redraw))
        return is_owed

    def _sheet(self, guild: int, day_id: int, member: int) -> Sheet:
        return Sheet(self._service, self, guild, day_id, member)
