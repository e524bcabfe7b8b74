"""What a game provides so that everyone can play it at once, each in a run of their own.

A run is the game's ordinary state for one seat. It is played for points, and has one turn a round.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from bot.games.page import Chapter, Look, Page
from bot.games.state import OptionsT, StateT
from bot.text import later

RACE_SEATS = range(2, 51)
MOST_IN_A_DAILY = 1_000
RACE_PITCH = later("Everyone plays at once, with their own dice")


class Solo(ABC, Generic[OptionsT, StateT]):
    title: ClassVar[str]  # That of its race, marked with `later`.
    options_type: type[OptionsT]

    @abstractmethod
    def complete_options(self, given: dict[str, Any]) -> OptionsT:
        """As for a table, with a run's defaults. It refuses those that need a rival at the same table."""

    @abstractmethod
    def rounds(self, options: OptionsT) -> int: ...

    @abstractmethod
    def minutes(self, options: OptionsT) -> int:
        """The time that a race is given by default."""

    @abstractmethod
    def rulebook(self, options: OptionsT, look: Look) -> Sequence[Chapter]:
        """The game's chapters, without what holds only at a table."""

    @abstractmethod
    def turn(self, state: StateT, look: Look) -> Page:
        """The open turn, with its controls."""

    @abstractmethod
    def last_turn(self, settled: StateT, look: Look) -> str:
        """What a turn came to."""

    @abstractmethod
    def is_feat(self, settled: StateT) -> bool:
        """Whether the turn is worth a shout on the scoreboard."""

    @abstractmethod
    def shout(self, settled: StateT, look: Look) -> str:
        """Such a turn, in a few words to follow its player's name."""

    def keepsake(self, finished: StateT, look: Look) -> str:
        """What a finished run shows in place of a turn."""
        return ""


AnySolo = Solo[Any, Any]
