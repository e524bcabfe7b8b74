"""Playing a match's record again by the rules, to find the first thing wrong with it."""

from bot.tables.replay.claims import Claims, Fault
from bot.tables.replay.search import replay

__all__ = ["Claims", "Fault", "replay"]
