"""Lengths of time, in the milliseconds by which everything here is timed."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
