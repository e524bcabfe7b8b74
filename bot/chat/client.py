"""The Discord client: it puts the parts together, starts them and stops them."""

import asyncio
import logging
from functools import partial

import discord

from bot.chat.commands.erasing import Erasing
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.inbound.events import Events
from bot.chat.inbound.gateway import Gateway
from bot.chat.publishing.chore import Chore
from bot.chat.publishing.day_scoreboards import DayScoreboards
from bot.chat.publishing.debts import Debts
from bot.chat.publishing.languages import Languages
from bot.chat.publishing.nights import Farewell, Nights
from bot.chat.publishing.pings import Pings
from bot.chat.publishing.podium import PodiumDelivery
from bot.chat.publishing.publisher import TablePublisher
from bot.chat.publishing.resources import Resources
from bot.chat.publishing.strays import Strays
from bot.chat.publishing.waker import Waker
from bot.chat.routing import Commands, route_press
from bot.chat.transport import permissions
from bot.chat.transport.clock import DiscordClock
from bot.chat.transport.pacer import Pacer
from bot.chat.transport.rest import Channels
from bot.chat.transport.shortcuts import skip_unused_parsing
from bot.chat.transport.snowflakes import last_id_at
from bot.daily.dailies import Dailies
from bot.durations import HOUR, SECOND
from bot.history import erasure
from bot.history.books import keep_books
from bot.history.departures import Departures
from bot.store.database import Database
from bot.store.members import erasures
from bot.store.owed import ERASURES, PODIUMS
from bot.store.shards import Shards
from bot.tables.running.runner import Runner
from bot.tables.running.service import TableService
from bot.timing import elapsed

log = logging.getLogger(__name__)

INTENTS = discord.Intents(guilds=True, guild_messages=True, guild_reactions=True)
SETUP_PATIENCE_SECONDS = 2
STOP_GRACE_SECONDS = 2
NEWS_SETTLES = 30 * SECOND  # Another process has by then stored whatever both have heard.


class DiceNight(discord.AutoShardedClient):
    def __init__(
        self, database: Database, shard_count: int | None = None, shard_ids: tuple[int, ...] | None = None
    ) -> None:
        sharding = {"shard_count": shard_count, "shard_ids": list(shard_ids) if shard_ids else None}
        super().__init__(
            intents=INTENTS,
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            **sharding,  # type: ignore[arg-type]
        )
        shards, clock = Shards.chosen(shard_count, shard_ids), DiscordClock()
        self.gateway = Gateway(self)
        self.resources = Resources(
            database,
            clock,
            Channels(self),
            Pacer(elapsed, shards.share),
            Pings(database, shards),
            Languages(self.gateway.locale_of),
        )
        skip_unused_parsing(self, self.resources.note_edit)
        self.service = TableService(database, shards, clock, self._present, self.gateway.hears, keep_books)
        self.service.on_superseded = self._give_way
        self._dailies = dailies = Dailies(self.service)
        midnights = Waker(
            self.resources, "close the days that are over", dailies.first_end, dailies.close_overdue
        )
        clock.on_jump = self._note_jump
        podiums = dict.fromkeys(PODIUMS, partial(PodiumDelivery, self.resources))
        erasing = dict.fromkeys(ERASURES, partial(Erasing, self.service, self.resources, dailies))
        redrawing = DayScoreboards(self.resources, dailies).work_for
        parting = partial(Farewell, self.resources)
        self._debts = Debts(
            self.resources, shards, {**podiums, **erasing, "scoreboard": redrawing, "farewell": parting}
        )
        self._nights = Nights(self.resources, self.service, self._debts, self.gateway.hears)
        self._wakers = midnights, self._nights.waker
        dailies.on_change, dailies.on_owed = midnights.look_again, self._debts.look_again
        self._departures = Departures(self.service, self.gateway.has_bot)
        self._caught_up_at = 0
        self.dispatcher = Dispatcher(self.service, self.resources, self._debts, dailies, self._nights)
        self.tree = Commands(self)
        strays = Strays(self.service, self.resources)
        Events(
            self, self.gateway, self.service, self.dispatcher, route_press, strays, self._departures, clock
        ).listen()

        chore = partial(Chore, self.resources)
        upload = partial(self.resources.emoji.upload_missing, self)
        self._commands = chore("sync the commands", self.tree.sync_if_changed)
        self._emoji = chore("upload the dice, for which keycaps stand in", upload)
        self._sweep = chore("look for departed servers", self._erase_departed, every=HOUR)
        self._sync = chore("catch up with other processes", self._keep_up, every=10 * SECOND)
        self._clock = chore("read Discord's clock", self._set_clock)
        clock.on_doubt = self._clock.run_soon
        self.resources.emoji.on_refused = self._emoji.run_soon

    async def setup_hook(self) -> None:
        # Presses come first: whatever of this is slow goes on in the background.
        self.resources.clock.start()
        first_work = (self._clock, self._commands, self._emoji)
        preparing = [self.resources.tasks.spawn(each.run()) for each in first_work]
        await self._catch_up()
        await asyncio.wait(preparing, timeout=SETUP_PATIENCE_SECONDS)
        assert self.application_id
        log.info("Open tables: %d", len(self.service.by_channel))
        log.info("Invite link: %s", permissions.invite_link(self.application_id))

    async def on_connect(self) -> None:
        self._clock.run_soon()  # The monotonic clock stands still while the machine sleeps.
        if self.service.is_shared:
            self.gateway.news_at = elapsed()
            await self._sync.run()

    async def on_shard_ready(self, shard: int) -> None:
        self.gateway.note_listed(shard)
        self._departures.look_again()
        await self._sweep.run()

    async def wind_down(self) -> None:
        """Let the work in hand finish, and start no more."""
        self.gateway.connected.clear()
        for each in (self._clock, self._commands, self._emoji, self._sweep, self._sync):
            each.stop()
        for waker in self._wakers:
            waker.stop()
        await self.dispatcher.close(STOP_GRACE_SECONDS)
        await self.service.stop(STOP_GRACE_SECONDS)
        await self.resources.tasks.stop(STOP_GRACE_SECONDS)
        self.resources.pacer.stop()
        self.resources.drawing_thread.shutdown(wait=False, cancel_futures=True)

    def _give_way(self) -> None:
        if not self.is_closed():
            log.warning("Stopping: a newer release of Dice Night has migrated the database")
            self.resources.tasks.spawn(self.close())

    async def _set_clock(self) -> None:
        asked_at = self.resources.clock()
        if date := await self.resources.channels.date():
            self.resources.clock.set_by(date, asked_at)
        for waker in self._wakers:
            waker.start()

    def _note_jump(self) -> None:
        self.service.restart_clocks()
        for waker in self._wakers:
            waker.look_again()

    async def _erase_departed(self) -> None:
        for guild in await self._departures.long_gone():
            # No interaction lends it an id, so it gets one of this moment.
            debt = erasure.of_server(last_id_at(self.resources.clock()) - guild % 2**22, guild)
            await self._debts.incur(debt, erasures.owe(self.service.database, debt), wait=True)

    async def _keep_up(self) -> None:
        """With no table and no news the database is left alone, as a hosted one may then go to sleep."""
        now = elapsed()
        if self.service.by_id or self._caught_up_at < self.gateway.news_at + NEWS_SETTLES:
            await self._catch_up()
            self._caught_up_at = now

    async def _catch_up(self) -> None:
        await self.service.sync()
        await self.resources.pings.load()
        await self.resources.languages.load(self.service.database, self.service.shards)
        await self._dailies.load()
        await self._nights.load()
        await self._debts.catch_up()

    def _present(self, runner: Runner) -> TablePublisher:
        publisher = TablePublisher(self.resources, runner, self.service)
        if self.gateway.hears(runner.table.guild):
            # Soon, not now: whoever opened the table may be about to show it as their answer.
            asyncio.get_running_loop().call_soon(publisher.wake)
        return publisher
