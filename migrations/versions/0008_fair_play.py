"""Take the double-tap guards out of each snapshot, and add what stopping a match early needs."""

import json
from bisect import bisect
from copy import deepcopy
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Json = dict[str, Any]
_BOXES = (
    *("ones", "twos", "threes", "fours", "fives", "sixes", "three_of_a_kind", "four_of_a_kind"),
    *("full_house", "small_straight", "large_straight", "yacht", "chance"),
)


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name == "postgresql":
        # A running bot's saves begin with this table, so taking that first cannot deadlock with one.
        op.execute("LOCK TABLE tables IN EXCLUSIVE MODE")
    rewrite = sa.text("UPDATE tables SET version = version + 1, snapshot = :snapshot WHERE id = :id")
    stored = connection.execute(sa.text("SELECT id, snapshot FROM tables WHERE NOT set_aside"))
    for id, snapshot in stored.all():
        try:
            table = _brought_up_to_date(json.loads(snapshot), _log_of(id))
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # It is damaged, and the bot will set it aside.
        connection.execute(rewrite, {"id": id, "snapshot": json.dumps(table, separators=(",", ":"))})


def _log_of(match: int) -> list[Json]:
    rows = sa.text("SELECT entries FROM log WHERE match_id = :match ORDER BY version")
    found = op.get_bind().execute(rows, {"match": match}).scalars()
    return [entry for row in found for entry in json.loads(row)]


def _brought_up_to_date(table: Json, log: list[Json]) -> Json:
    table.pop("thrown_at", None)
    for seat in table["seats"]:
        if switched_at := seat.pop("auto_switched_at", 0):
            seat["seen_at"] = max(switched_at, seat.get("seen_at", 0))
    rounds = [at for at, entry in enumerate(log) if entry["type"] == "round"]
    departures = (at for at, entry in enumerate(log) if entry.get("what") == "left")
    for earlier, at in enumerate(departures):
        table["seats"][log[at]["seat"]]["left_at"] = 1 + bisect(rounds, at), earlier
    if table["game_key"] == "yacht" and rounds and not table.get("previous"):
        table["previous"] = _last_round_of_yacht(table["state"], log[rounds[-1] :])
    # With a higher version and a field that it does not know, a release 2 that is still running stops.
    return table | {"delayed": 0}


def _last_round_of_yacht(state: Json, since: list[Json]) -> Json:
    """A match that is stopped goes back to it. Release 2 could drop it once somebody had left."""
    sheets, scores = deepcopy(state["sheets"]), since[0]["scores"]
    for move in (move for entry in since for move in entry.get("moves", ())):
        sheet = sheets[move["seat"]]
        sheet["boxes"][_BOXES.index(move["move"].removeprefix("score:"))] = None
        # The upper bonus is under 100, so the hundreds that the boxes leave unexplained are the jokers.
        sheet["jokers"] = (scores[move["seat"]].get("points", 0) - sum(filter(None, sheet["boxes"]))) // 100
    return state | {"round": state["round"] - 1, "sheets": sheets, "scores": scores, "verdict": {}}
