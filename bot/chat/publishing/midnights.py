"""Closing each server's day when its time is up, or when the bot is next there to do so."""

from bot.chat.publishing.chore import Chore
from bot.chat.publishing.resources import Resources
from bot.daily.dailies import Dailies
from bot.timing import Alarm


class Midnights:
    """It waits to be started, as a day that a wrong system clock has closed cannot be opened again."""

    def __init__(self, resources: Resources, dailies: Dailies) -> None:
        self._dailies = dailies
        self._chore = Chore(resources, "close the days that are over", self._close_days)
        self._alarm = Alarm(resources.clock, self._chore.start)
        self._is_started = self._is_stopped = self._is_closing = False

    def start(self) -> None:
        self._is_started = not self._is_stopped
        self.look_again()

    def look_again(self) -> None:
        """The days have changed, or the clock has."""
        self._alarm.cancel()
        if self._is_started and not self._is_closing and (first := self._dailies.first_end()):
            self._alarm.ring_by(first)

    def stop(self) -> None:
        self._is_started, self._is_stopped = False, True
        self._alarm.cancel()
        self._chore.stop()

    async def _close_days(self) -> None:
        if self._is_closing:
            return
        self._is_closing = True
        try:
            for guild in self._dailies.overdue():
                if self._is_started:
                    await self._dailies.open_day(guild)
        finally:
            self._is_closing = False
        self.look_again()
