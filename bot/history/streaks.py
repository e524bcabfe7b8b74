"""Winning streaks, counted afresh."""

from collections.abc import Iterable


def streaks(wins: Iterable[bool]) -> tuple[int, int]:
    """The running streak and the best, from each match that was won or lost, oldest first."""
    running = best = 0
    for won in wins:
        running = running + 1 if won else 0
        best = max(best, running)
    return running, best
