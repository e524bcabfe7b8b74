"""Turning a run into its row, and back."""

from functools import cache
from typing import Any

from msgspec import json

from bot.games.catalog import GAMES
from bot.store.live.runs import RunSave
from bot.tables.model.run import AnyRun, Run

_encode = json.Encoder().encode


def save_of(owner_id: int, run: AnyRun) -> RunSave:
    return RunSave(owner_id, run.seat, run.version, _encode(run).decode())


def read_runs(game_key: str, snapshots: str) -> list[AnyRun]:
    """The snapshots have commas between them."""
    return _decoder(game_key).decode(f"[{snapshots}]")


@cache
def _decoder(game_key: str) -> json.Decoder[list[AnyRun]]:
    generic: Any = Run
    listing: Any = list
    return json.Decoder(listing[generic[GAMES[game_key].state_type]])
