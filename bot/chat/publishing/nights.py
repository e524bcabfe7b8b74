"""Opening each scheduled night, and stopping a schedule that nobody comes to."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.chat.pages import nights as pages
from bot.chat.publishing.debts import Debts
from bot.chat.publishing.delivery import Delivery
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.waker import Waker
from bot.chat.transport.messages import Message
from bot.chat.transport.snowflakes import new_id_at
from bot.durations import MINUTE, SECOND
from bot.games.catalog import GAMES
from bot.history import champions
from bot.nights import weekly
from bot.store.database import Rejected
from bot.store.members import preferences
from bot.store.organising import schedules
from bot.store.organising.schedules import Schedule
from bot.store.owed import Debt
from bot.tables.model.table import NOBODY, AnyTable, Night
from bot.tables.running.service import Occupied, TableService
from bot.tables.steps import offers, seating
from bot.tables.steps.lengths import Group

LOOK_AGAIN = 5 * SECOND  # At a server whose presses the bot cannot hear.


class Farewell(Delivery):
    WHAT = "schedule's farewell"

    async def compose(self) -> Message:
        return pages.farewell()


class Nights:
    def __init__(
        self, resources: Resources, service: TableService, debts: Debts, hears: Callable[[int], bool]
    ) -> None:
        self._resources, self._service, self._debts, self._hears = resources, service, debts, hears
        self._database, self._clock = resources.database, resources.clock
        self._schedules: list[Schedule] = []
        self.waker = Waker(resources, "open the nights that are due", self._first_due, self._do_what_is_due)

    async def load(self) -> None:
        self._schedules = await schedules.of_shards(self._database, self._service.shards)
        self.waker.look_again()

    def _first_due(self) -> int | None:
        return min(map(self._due, self._schedules), default=None)

    def _due(self, schedule: Schedule) -> int:
        due = weekly.next_due(schedule, now := self._clock())
        return due if self._hears(schedule.guild_id) else max(due, now + LOOK_AGAIN)

    async def _do_what_is_due(self) -> None:
        await self.load()  # Another process may have changed them.
        for schedule in self._schedules:
            if (due := self._due(schedule)) > self._clock():
                continue
            if schedule.last_night:
                await self._judge(schedule, schedule.last_night)
            else:
                await self._open(schedule, due)
        await self.load()

    async def _open(self, schedule: Schedule, night: int) -> None:
        """It is struck off in the transaction that opens its lobby, or skipped if its evening has a table."""
        striking_off = schedules.changing(schedule, due_after=night + weekly.REST, last_night=night)
        channel = schedule.channel_id
        if not any(each.table.parent == channel for each in self._service.by_channel.values()):
            with suppress(Occupied):
                with suppress(Rejected):  # Another process has opened it.
                    await self._service.open(await self._lobby_for(schedule), claim=striking_off)
                return
        await self._database.write(striking_off)

    async def _lobby_for(self, schedule: Schedule) -> AnyTable:
        guild, channel, now = schedule.guild_id, schedule.channel_id, self._clock()
        house = await preferences.house_rules_of(self._database, guild)
        offer = offers.offered_as(next(iter(GAMES)), house, Group(1))
        return replace(
            seating.new_lobby(new_id_at(now), guild, channel, *offer.setup, (), now, NOBODY),
            house_rules=house,
            offer=offer.key,
            champions=await champions.reigning(self._database, channel, now),
            language=self._resources.languages.of_server(guild).code,
            may_split=schedule.may_split,
            night=Night(now, schedule.role_id),
        )

    async def _judge(self, schedule: Schedule, night: int) -> None:
        channel = schedule.channel_id
        was_played = await schedules.had_a_match(self._database, channel, night, night + weekly.NIGHT_LASTS)
        if (misses := 0 if was_played else schedule.misses + 1) < weekly.MOST_MISSES:
            await self._database.write(schedules.changing(schedule, last_night=None, misses=misses))
            return
        # Its post is looked for after the debt's id, so that must be earlier, whatever the clock's error.
        farewell = Debt(new_id_at(self._clock() - MINUTE), schedule.guild_id, channel, 0, "farewell")
        delivery = Farewell(self._resources, farewell, is_new=True)
        await self._debts.incur(farewell, schedules.give_up(self._database, schedule, farewell), delivery)
