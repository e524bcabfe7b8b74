"""Discord's time, kept by the monotonic clock, so that a wrong or stepping system clock changes nothing."""

import logging
from collections.abc import Callable

import discord

from bot.chat.transport.snowflakes import made_at
from bot.timing import elapsed

log = logging.getLogger(__name__)

NOTICEABLE = 2000  # Milliseconds.
HARMLESS_SKIP = 150  # A longer one would come out of a player's time. A date lacks up to a second.
LATEST_FIRST_EVENT = 60_000


def system_time() -> int:
    return round(discord.utils.utcnow().timestamp() * 1000)


class DiscordClock:
    """Gives epoch milliseconds. It starts from the system's time, and is corrected by what Discord dates."""

    def __init__(self) -> None:
        self.on_jump: Callable[[], None] = lambda: None
        self.on_doubt: Callable[[], None] = lambda: None
        self._offset: int | None = None
        self._has_heard = False

    def __call__(self) -> int:
        return system_time() if self._offset is None else elapsed() + self._offset

    def start(self) -> None:
        """Stop following the system clock."""
        self._offset = self() - elapsed()

    def hear(self, id: int) -> None:
        """An event may come late, so its id only says that it is no earlier. But the first is no replay."""
        lag = made_at(id) - self()
        if lag > 0 or (lag < -LATEST_FIRST_EVENT and not self._has_heard):
            self._move(lag)
        elif lag < -NOTICEABLE:
            self.on_doubt()  # Either the event is late, or this clock has run ahead.
        self._has_heard = True

    def set_by(self, date: int, asked_at: int) -> None:
        """Take the date, in whole seconds, of an answer that was asked for at `asked_at` on this clock."""
        if date > self() or date < asked_at - NOTICEABLE:
            self._move(date - self())
            self._has_heard = False

    def _move(self, by: int) -> None:
        self._offset = self() + by - elapsed()
        if -NOTICEABLE < by <= HARMLESS_SKIP:
            return
        if abs(by) >= NOTICEABLE and abs(ahead := system_time() - self()) >= NOTICEABLE:
            side = "ahead of" if ahead > 0 else "behind"
            log.warning("This machine's clock is %.0f s %s Discord's, which is used", abs(ahead) / 1000, side)
        self.on_jump()
