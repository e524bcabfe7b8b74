"""Doing work by the calendar when it is due, or when the bot is next there to do so."""

from collections.abc import Callable

from bot.chat.publishing.chore import Chore, Work
from bot.chat.publishing.resources import Resources
from bot.timing import Alarm


class Waker:
    """It waits to be started, as what a wrong system clock has closed or opened cannot be taken back."""

    def __init__(
        self, resources: Resources, what: str, first_due: Callable[[], int | None], work: Work
    ) -> None:
        self._first_due, self._work = first_due, work
        self._chore = Chore(resources, what, self._run)
        self._alarm = Alarm(resources.clock, self._chore.start)
        self._is_started = self._is_stopped = self._is_working = False

    def start(self) -> None:
        self._is_started = not self._is_stopped
        self.look_again()

    def look_again(self) -> None:
        """What is due has changed, or the clock has."""
        self._alarm.cancel()
        if self._is_started and not self._is_working and (first := self._first_due()):
            self._alarm.ring_by(first)

    def stop(self) -> None:
        self._is_started, self._is_stopped = False, True
        self._alarm.cancel()
        self._chore.stop()

    async def _run(self) -> None:
        if self._is_working or not self._is_started:
            return
        self._is_working = True
        try:
            await self._work()
        finally:
            self._is_working = False
        self.look_again()
