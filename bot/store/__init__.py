"""Storage. It knows rows, not rules."""

__all__ = [
    "backups",
    "calls",
    "database",
    "evenings",
    "history",
    "leaders",
    "migrate",
    "names",
    "preferences",
    "privacy",
    "schema",
    "seasons",
    "shards",
    "snapshots",
    "standings",
    "transfer",
    "writer",
]
