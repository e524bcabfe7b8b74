"""Tables: their pure steps, and the service that commits and times them."""

__all__ = [
    "erasure",
    "exports",
    "log",
    "manners",
    "match",
    "names",
    "places",
    "players",
    "record",
    "renaming",
    "rights",
    "runner",
    "screen",
    "seating",
    "service",
    "storage",
    "table",
    "timing",
]
