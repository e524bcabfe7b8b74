"""The record of a day of the daily, once it has closed."""

from collections.abc import Sequence
from typing import Any

from msgspec import json
from sqlalchemy import Row

from bot.games.dice import seal_of
from bot.history import record, run_records
from bot.store.daily.days import Day
from bot.tables.model.log import Ran


def record_file(day: Day, sheets: Sequence[Row[Any]]) -> bytes:
    return record.as_file(
        {
            "format": run_records.FORMAT,
            "kind": "daily",
            "date": day.date.isoformat(),
            "game": day.game,
            "options": json.decode(day.options),
            "seal": seal_of(bytes.fromhex(day.secret)),
            "secret": day.secret,
            "salt": str(day.id),
            "seats": record.names_on_record(sheets),
            "computers": [],
            "runs": [run_records.run_entry(json.decode(sheet.log, type=Ran)) for sheet in sheets],
            "ended": "abandoned" if day.is_abandoned else "finished",
            "winners": [sheet.seat for sheet in sheets if sheet.won],
            "scores": [sheet.points for sheet in sheets],
        }
    )
