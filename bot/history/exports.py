"""Stored data as files: a member's own, and a server's results. Neither holds any secret."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Row

from bot.games import hands
from bot.store.live import snapshots
from bot.store.members import exports, privacy
from bot.store.schema import FACE_COLUMNS
from bot.tables.model.players import is_computer, is_discord_id
from bot.tables.running.service import TableService

COLUMNS = (
    *("match", "game", "channel", "started", "ended", "outcome", "seat", "member", "name", "computer", "won"),
    *("lives", "points", "round_wins", "lives_lost", "best_hand", *FACE_COLUMNS),
    *("player", "matches", "survived", "ranked", "stars", "voided", "evening", "season"),
)


def _time(at: int | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at // 1000, UTC).isoformat()


def _result(row: Row[Any]) -> dict[str, Any]:
    counts = row.ended_at is not None and not row.voided
    worked_out = {
        "match": row.number,
        # A spreadsheet would round a bare id. In this form it stays text, and pastes into Discord.
        "channel": f"<#{row.channel_id}>",
        "member": f"<@{row.player_id}>" if is_discord_id(row.player_id) else None,
        "started": _time(row.started_at),
        "ended": _time(row.ended_at),
        "outcome": {True: "finished", False: "abandoned", None: "open"}[row.finished],
        "computer": int(is_computer(row.player_id)),
        "won": 0 if row.dropped else row.wins,
        "player": _player_key(row.player_id),
        "ranked": int(row.ranked and counts and not is_computer(row.player_id)),
        "voided": int(row.voided),
        "evening": _time(row.evening_began_at),
        "best_hand": None if row.best_hand is None else "".join(map(str, hands.WEAKEST_FIRST[row.best_hand])),
    }
    return {name: worked_out[name] if name in worked_out else getattr(row, name) for name in COLUMNS}


def _player_key(player_id: int) -> str:
    """One for each player, even after they have been forgotten."""
    if is_discord_id(player_id):
        return f"<@{player_id}>"
    return f"{'computer' if is_computer(player_id) else 'former'} {-player_id}"


def csv_lines(rows: Iterable[Sequence[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def csv_header() -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    return "\ufeff".encode() + csv_lines([COLUMNS])


def csv_results(rows: Sequence[Row[Any]]) -> bytes:
    """Whoever was dropped, or never dealt in, has no result and so no row."""
    results = (row for row in rows if row.ended_at is not None or (row.finished is None and not row.dropped))
    return csv_lines(list((_result(row) | _typed(row)).values()) for row in results)


def _typed(row: Row[Any]) -> dict[str, str | None]:
    return {"name": _as_text(row.name), "season": row.season and _as_text(row.season)}


def _as_text(name: str) -> str:
    """Keep a spreadsheet from reading a name as a formula, number or date, even after a semicolon."""
    name = re.sub(r';(?=[" ]*[=+@-])', ";'", name)  # Quotes and spaces before a sign may be stripped.
    return name if name[0].isalpha() and name.upper() not in ("TRUE", "FALSE") else f"'{name}"


async def member_data(service: TableService, member: int) -> dict[str, Any]:
    database, servers, open_tables = service.database, [], []
    for profile in await privacy.profiles(database, member):
        parts = exports.results(database, profile.guild_id, member)
        results = [_result(row) async for part in parts for row in part]
        closed = await exports.evenings_closed(database, profile.guild_id, member)
        pings = profile.pings or "late"
        servers.append(
            {
                "server": str(profile.guild_id),
                "name": profile.name,
                "pings": pings,
                "calls": profile.wants_calls,
                "last_called": _time(profile.called_at),
                "evenings_closed": [
                    {"channel": f"<#{each.channel_id}>", "evening": _time(each.began_at)} for each in closed
                ],
                "results": results,
            }
        )
    for row in await snapshots.naming(database, member, None):
        if table := await service.read(row):
            names = [seat.name for seat in table.seats if seat.player == member]
            names += [player.name for player in table.queued if player.id == member]
            open_tables += [
                {"channel": str(table.channel), "game": table.game_key, "name": name} for name in names
            ]
    queued = [{"name": row.name} for row in await exports.queue_places(database, member)]
    return {
        "member": str(member),
        "servers": servers,
        "open_tables": open_tables,
        "queued_for_rematches": queued,
    }
