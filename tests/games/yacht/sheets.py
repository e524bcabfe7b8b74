"""Sheets for examples."""

from bot.games.yacht.sheet import BOXES, Sheet


def with_boxes(**points):
    return Sheet(tuple(points.get(box) for box in BOXES))


def with_open(*open_boxes, **points):
    """The other boxes hold 0, unless they are given."""
    return with_boxes(**{box: 0 for box in BOXES if box not in open_boxes} | points)
