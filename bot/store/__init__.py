"""Storage. It knows rows, not rules."""

__all__ = [
    "backups",
    "calls",
    "database",
    "evenings",
    "history",
    "leaders",
    "migrate",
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
