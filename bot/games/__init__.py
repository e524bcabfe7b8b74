"""The games: pure rules and pages, with no I/O, clock, Discord or SQL."""

__all__ = [
    "bluffing",
    "catalog",
    "contract",
    "dice",
    "hands",
    "holding",
    "knockout",
    "notation",
    "options",
    "page",
    "showdown",
    "state",
]
