"""Winning streaks."""


def longest_streak(outcomes: str) -> int:
    """From a 1 for each win and a 0 for each loss, in order."""
    return max(map(len, outcomes.split("0")))
