"""Players who press no faster than the bot lets anyone."""

from bot.chat.inbound.slips import DOUBLE_TAP

THUMB = DOUBLE_TAP / 1000 + 0.005  # Seconds.


class Thumbs:
    """When each member last pressed in one channel."""

    def __init__(self, clock):
        self._clock, self._last = clock, {}

    def wait_before(self, member, label=""):
        """The seconds for which a press of the control with this label would still be a slip."""
        at, die = self._last.get(member, (None, None))
        return max(at + THUMB - self._clock(), 0) if at is not None and die == _die_of(label) else 0

    def note(self, member, label=""):
        self._last[member] = self._clock(), _die_of(label)


def _die_of(label):
    return label if label in tuple("ABCDE") else None
