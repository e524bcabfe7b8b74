"""Keeping each day's scoreboard true. Every change to a day is stored with a debt, and this pays it."""

import asyncio
import logging
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from zlib import crc32

from bot.chat.pages import daily as pages
from bot.chat.pages.table import LOWEST_TAG
from bot.chat.publishing.chore import Work
from bot.chat.publishing.resources import Resources
from bot.chat.transport import messages
from bot.chat.transport.failures import CallFailed, Cause
from bot.chat.transport.messages import SILENT, Message
from bot.chat.transport.pacer import Priority
from bot.chat.transport.recent import Recent
from bot.chat.transport.snowflakes import made_at
from bot.daily import calendar
from bot.daily.dailies import Dailies
from bot.daily.summary import summary_of
from bot.durations import DAY, MINUTE, SECOND
from bot.store.daily import days, zones
from bot.store.daily.days import Day
from bot.store.owed import Debt, redrawing
from bot.text import speaking
from bot.timing import elapsed

log = logging.getLogger(__name__)

GAP = 3 * SECOND  # Between one scoreboard's redraws.
UNASKED_AT_ONCE = 4  # Most servers share one midnight, which must not crowd out their tables' calls.
NONCE_LASTS = MINUTE  # At the least.
LANDS_WITHIN = 30 * SECOND  # A call that got no answer, which may yet undo a later one.
PATIENCE = DAY  # With a channel that refuses the final form.
_GONE = (Cause.MESSAGE_GONE, Cause.CHANNEL_GONE)


@dataclass(slots=True)
class _Redraws:
    """Debts that wait together are all paid by the next redraw."""

    turns: asyncio.Lock = field(default_factory=asyncio.Lock)
    asked: int = 0
    paid: int = 0
    ready_at: int = 0
    unsure_until: int = 0


class DayScoreboards:
    def __init__(self, resources: Resources, dailies: Dailies) -> None:
        self._resources, self._database, self._dailies = resources, resources.database, dailies
        self._redraws = Recent(1024, _Redraws)
        self._unasked = asyncio.Semaphore(UNASKED_AT_ONCE)

    def work_for(self, debt: Debt) -> Work:
        return partial(self._pay, debt)

    async def _pay(self, debt: Debt) -> None:
        """It raises if waiting may help."""
        redraws = self._redraws[debt.subject]
        await self._take_a_turn(debt, redraws)
        if (unsure_for := redraws.unsure_until - elapsed()) > 0:
            await asyncio.sleep(unsure_for / SECOND)
            await self._take_a_turn(debt, redraws)

    async def _take_a_turn(self, debt: Debt, redraws: _Redraws) -> None:
        number = redraws.asked = redraws.asked + 1
        while redraws.paid < number:
            await asyncio.sleep(max(redraws.ready_at - elapsed(), 0) / SECOND)
            async with redraws.turns, self._unasked if debt.id < 0 else nullcontext():
                if redraws.paid < number and redraws.ready_at <= elapsed():
                    covered = redraws.asked
                    if not await self._redraw(debt):
                        return
                    redraws.paid = covered

    async def _redraw(self, debt: Debt) -> bool:
        """False if another debt has taken over the work."""
        plain, may_move = False, debt.id > 0
        while day := await days.by_id(self._database, debt.subject):
            try:
                if await self._show(day, plain):
                    break
            except CallFailed as failure:
                if failure.may_take_effect:
                    self._redraws[day.id].unsure_until = elapsed() + LANDS_WITHIN
                if failure.may_pass:
                    raise
                if failure.cause is Cause.BAD_BODY and not plain:
                    plain = True
                elif self._is_hopeless(day, failure):
                    log.warning("The scoreboard of %r cannot be shown: %s", day, failure)
                    break
                elif day.litter and not day.message_id and await self._stay(day):
                    may_move = False
                elif not await self._look_elsewhere(day, debt, failure, may_move):
                    await self._wait_out(day, debt, failure)
                    return False
        return True

    async def _show(self, day: Day, plain: bool) -> bool:
        """Make the next call that is needed, and say whether that was the last."""
        if day.channel_id is None:
            return True
        self._redraws[day.id].ready_at = elapsed() + GAP
        if day.message_id and day.litter:  # First, as another move would leave no place to remember it.
            await self._delete_litter(day, day.channel_id, day.litter)
            return False
        if day.message_id:
            await self._turn_to_send(day)
            await self._resources.channels.edit(day.channel_id, day.message_id, await self._draw(day, plain))
        elif found := await self._search(day, day.channel_id):
            await self._database.write(days.changing(day, message_id=found))
            return False
        elif day.closed_at and not day.litter:
            return True  # Nothing is posted unasked.
        elif day.closed_at:
            await self._database.write(days.staying(day))
            return False
        elif not await self._post(day, day.channel_id, plain):
            return False
        elif day.litter:
            await self._delete_litter(day, day.channel_id, day.litter)
        return True

    async def _post(self, day: Day, channel: int, plain: bool) -> bool:
        """Whether the message is new. The nonce may bring back an earlier one, which needs editing."""
        await self._turn_to_send(day)
        page, sent_at = await self._draw(day, plain), self._resources.clock()
        self._resources.pacer.channels[channel].sends.use(elapsed())
        message = await self._resources.channels.post(channel, page.flagged(SILENT), _nonce_of(day))
        await self._database.write(days.changing(day, message_id=message))
        return made_at(message) > sent_at - GAP + SECOND

    async def _search(self, day: Day, channel: int) -> int | None:
        """For a post whose answer was lost, once its nonce may no longer find it."""
        age = self._resources.clock() - day.placed_at  # Below zero if a wrong clock has yet to be set.
        if not day.closed_at and 0 <= age < NONCE_LASTS:
            return None
        try:
            return await self._find(day, channel)
        except CallFailed as failure:
            if failure.cause is Cause.BLOCKED:
                return None
            raise

    async def _find(self, day: Day, channel: int) -> int | None:
        await self._turn_to_send(day)
        recent = await self._resources.channels.own_recent(channel)
        return next((int(each["id"]) for each in recent if messages.mark_on(each) == _mark_of(day)), None)

    async def _stay(self, day: Day) -> bool:
        """A scoreboard that cannot move keeps its old message, once it is sure that no new one has landed."""
        assert day.channel_id
        try:
            found = await self._find(day, day.channel_id)
        except CallFailed as failure:
            if failure.may_pass:
                raise
            return False
        await self._database.write(days.changing(day, message_id=found) if found else days.staying(day))
        return True

    async def _delete_litter(self, day: Day, channel: int, litter: int) -> None:
        await self._turn_to_send(day)
        try:
            await self._resources.channels.delete(channel, litter)
        except CallFailed as failure:
            if failure.cause not in _GONE:
                raise
        await self._database.write(days.changing(day, litter=None))

    def _is_hopeless(self, day: Day, failure: CallFailed) -> bool:
        if failure.cause is Cause.BAD_BODY or not day.closed_at:
            return failure.cause is Cause.BAD_BODY
        return failure.cause in _GONE or self._resources.clock() - day.closed_at >= PATIENCE

    async def _look_elsewhere(self, day: Day, debt: Debt, failure: CallFailed, may_move: bool) -> bool:
        """Whether the scoreboard has been given up. It is only posted anew where a member has just asked."""
        channel, asked_in = day.channel_id, debt.channel_id or None
        if day.closed_at or channel is None:
            return False
        if failure.cause is Cause.UNEDITABLE and may_move and day.message_id and not day.litter:
            asked_in = channel
        elif failure.cause not in _GONE and asked_in in (None, channel):
            return False
        elif asked_in == channel and not day.message_id:
            asked_in = None  # The post itself has failed.
        await self._database.write(days.moving(day, asked_in, self._resources.clock()))
        return True

    async def _wait_out(self, day: Day, debt: Debt, failure: CallFailed) -> None:
        """One debt waits for all of its day's, as refused calls count towards a ban."""
        if debt == (waiting := redrawing(day.guild_id, day.id, -day.id)):
            raise failure
        await days.owe_once(self._database, waiting)
        self._dailies.on_owed()

    async def _draw(self, day: Day, plain: bool) -> Message:
        shown, guild = await summary_of(self._database, day), day.guild_id
        zone = await zones.of_server(self._database, guild)  # The process may have yet to learn of it.
        ends_at = calendar.end_of(day.date, zone or calendar.USUAL_ZONE)
        with speaking(self._resources.languages.of_server(guild)):
            page = pages.scoreboard(shown, ends_at, has_zone=zone is not None, plain=plain)
        return messages.marked(
            messages.card(page, messages.GREEN if day.closed_at else messages.AMBER), _mark_of(day)
        )

    async def _turn_to_send(self, day: Day) -> None:
        await self._resources.pacer.turn_to_send(day.guild_id, Priority.EXTRA)


def _nonce_of(day: Day) -> str:
    return f"{day.id:x}+{day.copy:x}"


def _mark_of(day: Day) -> int:
    """The nonce in a form that stays on the message."""
    return LOWEST_TAG + crc32(_nonce_of(day).encode()) // 4
