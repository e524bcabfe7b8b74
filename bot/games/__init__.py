"""The games: pure rules and pages, with no I/O, clock, Discord or SQL."""

__all__ = [
    "catalog",
    "contract",
    "dice",
    "hands",
    "holding",
    "knockout",
    "options",
    "page",
    "showdown",
    "state",
]
