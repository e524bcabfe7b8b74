"""Take the double-tap guards out of each snapshot, and note when each leaver went."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name == "postgresql":
        # A running bot's saves begin with this table, so taking that first cannot deadlock with one.
        op.execute("LOCK TABLE tables IN EXCLUSIVE MODE")
    rewrite = sa.text("UPDATE tables SET version = version + 1, snapshot = :snapshot WHERE id = :id")
    stored = connection.execute(sa.text("SELECT id, snapshot FROM tables WHERE NOT set_aside"))
    for id, snapshot in stored.all():
        try:
            table = _brought_up_to_date(json.loads(snapshot), _departures(id))
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # It is damaged, and the bot will set it aside.
        connection.execute(rewrite, {"id": id, "snapshot": json.dumps(table, separators=(",", ":"))})


def _brought_up_to_date(table: dict[str, Any], departures: dict[int, tuple[int, int]]) -> dict[str, Any]:
    table.pop("thrown_at", None)
    for number, seat in enumerate(table["seats"]):
        if switched_at := seat.pop("auto_switched_at", 0):
            seat["seen_at"] = max(switched_at, seat.get("seen_at", 0))
        if number in departures:
            seat["left_at"] = departures[number]
    # With a higher version and a field that it does not know, a release 2 that is still running stops.
    return table | {"delayed": 0}


def _departures(match: int) -> dict[int, tuple[int, int]]:
    """For each seat that has left, the round and how many had left before it."""
    log = sa.text("SELECT entries FROM log WHERE match_id = :match ORDER BY version")
    this_round, found = 1, dict[int, tuple[int, int]]()
    for entries in op.get_bind().execute(log, {"match": match}).scalars():
        for entry in json.loads(entries):
            this_round += entry["type"] == "round"
            if entry.get("what") == "left":
                found[entry["seat"]] = this_round, len(found)
    return found
