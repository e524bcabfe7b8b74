"""A slip of the thumb does nothing.

The bot redraws between the two taps of a double tap, so the second lands on another control, with a valid
id. Only its time gives it away.
"""

from dataclasses import dataclass

from bot.chat.transport.recent import Recent
from bot.games.holding.turn import HOLDS, RELEASES

DOUBLE_TAP = 800  # Milliseconds.
_DIE_OF = HOLDS | RELEASES


@dataclass(slots=True)
class _Tap:
    """A member's last press or pick in a channel that was no slip."""

    at: int = 0
    die: int | None = None  # The one that it held or released.


class Slips:
    def __init__(self) -> None:
        self._last = Recent(4096, _Tap)

    def is_slip(self, channel: int, member: int, custom_id: str, at: int) -> bool:
        """Judge a press or pick by Discord's time for it, and remember it unless it slipped."""
        last, die = self._last[channel, member], _DIE_OF.get(custom_id.rpartition(":")[2])
        # People hold dice quickly and then throw, so a hold slips only after a hold of the same die.
        if die == last.die and abs(at - last.at) < DOUBLE_TAP:
            return True
        last.at, last.die = at, die
        return False

    def note_hold_by_reaction(self, channel: int, member: int) -> None:
        self._last[channel, member].at = 0
