"""Stored data as files: a member's own, and a server's results. Neither holds any secret."""

import csv
import io
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from datetime import UTC, datetime
from functools import lru_cache
from operator import itemgetter
from typing import Any

from msgspec import json
from sqlalchemy import Row

from bot.games import hands
from bot.store.database import Database
from bot.store.live import snapshots
from bot.store.members import exports, privacy
from bot.store.members.exports import Result
from bot.store.schema import FACE_COLUMNS
from bot.tables.model.players import is_computer, is_discord_id
from bot.tables.model.table import AnyTable

COLUMNS = (
    *("match", "game", "channel", "started", "ended", "outcome", "seat", "member", "name", "computer", "won"),
    *("lives", "points", "round_wins", "lives_lost", "best_hand", *FACE_COLUMNS),
    *("player", "matches", "survived", "ranked", "stars", "voided", "evening", "season"),
    *("date", "given_away", "evening_channel", "league"),
)
_in_order = itemgetter(*COLUMNS)
_OUTCOMES = {True: "finished", False: "abandoned", None: "open"}
_HANDS = ["".join(map(str, dice)) for dice in hands.WEAKEST_FIRST]
_RESULTS_GO_HERE = b'"results": []'  # No name can hold this, since JSON escapes its quotes.
_RESULTS_LINE = b"\n   "  # How far in that key stands.


@lru_cache(maxsize=16)  # Neighbouring rows share their times.
def _time(at: int | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at // 1000, UTC).isoformat()


def _channel(id: int | None) -> str | None:
    """A spreadsheet would round a bare id. In this form it stays text, and pastes into Discord."""
    return f"<#{id}>" if id else None


def _values(row: Result) -> tuple[Any, ...]:
    """One for each of the columns."""
    player, counts = row["player_id"], row["ended_at"] is not None and not row["voided"]
    worked_out = {
        "match": row["number"],
        "channel": _channel(row["channel_id"]),
        "evening_channel": _channel(row["evening_channel"]),
        "league": _channel(row["league"]),
        "member": f"<@{player}>" if is_discord_id(player) else None,
        "started": _time(row["started_at"]),
        "ended": _time(row["ended_at"]),
        "outcome": _OUTCOMES[row["finished"]],
        "computer": int(is_computer(player)),
        "won": 0 if row["dropped"] else row["wins"],
        "player": _player_key(player),
        "ranked": int(row["ranked"] and counts and not is_computer(player)),
        "voided": int(row["voided"]),
        "evening": _time(row["evening_began_at"]),
        "best_hand": None if row["best_hand"] is None else _HANDS[row["best_hand"]],
        "date": None,
        "given_away": None,
    }
    values: tuple[Any, ...] = _in_order(row | worked_out)
    return values


def _sheet_values(row: Result) -> tuple[Any, ...]:
    """A sheet of the daily is no match, so most columns stay empty."""
    player = row["player_id"]
    known = {
        **{name: row[name] for name in ("seat", "name", "points")},
        **dict.fromkeys(("computer", "matches", "survived", "ranked", "stars", "voided"), 0),
        "game": "daily",
        "channel": _channel(row["channel_id"]),
        "ended": _time(row["closed_at"]),
        "outcome": _OUTCOMES[not row["is_abandoned"] if row["closed_at"] else None],
        "member": f"<@{player}>" if is_discord_id(player) else None,
        "player": _player_key(player),
        "won": int(row["won"]),
        "date": row["date"].isoformat(),
        "given_away": None if row["given_away"] is None else round(row["given_away"], 1),
    }
    return tuple(map(known.get, COLUMNS))


def _player_key(player_id: int) -> str:
    """One for each player, even after they have been forgotten."""
    if is_discord_id(player_id):
        return f"<@{player_id}>"
    return f"{'computer' if is_computer(player_id) else 'former'} {-player_id}"


async def server_csv(database: Database, guild: int) -> AsyncIterator[bytes]:
    """In small pieces, after a byte-order mark, without which Excel misreads UTF-8."""
    yield "\ufeff".encode() + _csv_lines([COLUMNS])
    async for rows in exports.server_results(database, guild):
        yield _csv_lines(_values(row | _typed(row)) for row in rows if _is_result(row))
    async for rows in exports.daily_results(database, guild):
        yield _csv_lines(
            _sheet_values(row | {"name": _as_text(row["name"])}) for row in rows if row["counts"]
        )


def _csv_lines(rows: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _is_result(row: Result) -> bool:
    """Whoever was dropped, or never dealt in, has no result and so no row."""
    return row["ended_at"] is not None or (row["finished"] is None and not row["dropped"])


def _typed(row: Result) -> dict[str, str | None]:
    return {"name": _as_text(row["name"]), "season": row["season"] and _as_text(row["season"])}


def _as_text(name: str) -> str:
    """Keep a spreadsheet from reading a name as a formula, number or date, even after a semicolon."""
    name = re.sub(r';(?=[" ]*[=+@-])', ";'", name)  # Quotes and spaces before a sign may be stripped.
    return name if name[0].isalpha() and name.upper() not in ("TRUE", "FALSE") else f"'{name}"


async def member_outline(
    database: Database, member: int, read_table: Callable[[Row[Any]], Awaitable[AnyTable | None]]
) -> dict[str, Any]:
    """All of a member's data but their results, which may be too many to hold."""
    servers, open_tables = [], []
    for profile in await privacy.profiles(database, member):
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
                    {"channel": _channel(each.channel_id), "evening": _time(each.began_at)} for each in closed
                ],
                "results": [],
            }
        )
    for row in await snapshots.naming(database, member, None):
        if table := await read_table(row):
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


async def member_json(database: Database, outline: dict[str, Any]) -> AsyncIterator[bytes]:
    """The outline with its results filled in, in small pieces."""
    opening, *after_each_server = _indented(outline).split(_RESULTS_GO_HERE)
    yield opening
    for server, following in zip(outline["servers"], after_each_server, strict=True):
        yield _RESULTS_GO_HERE.removesuffix(b"]")
        comma = b""
        async for rows in _member_rows(database, int(server["server"]), int(outline["member"])):
            if rows:  # They may have been erased since they were listed.
                listed = _indented([dict(zip(COLUMNS, row, strict=True)) for row in rows])
                yield comma + listed.removeprefix(b"[").removesuffix(b"\n]").replace(b"\n", _RESULTS_LINE)
                comma = b","
        yield (_RESULTS_LINE if comma else b"") + b"]" + following


async def _member_rows(database: Database, guild: int, member: int) -> AsyncIterator[list[tuple[Any, ...]]]:
    async for rows in exports.member_results(database, guild, member):
        yield list(map(_values, rows))
    async for rows in exports.daily_results(database, guild, member):
        yield list(map(_sheet_values, rows))


def _indented(data: object) -> bytes:
    return json.format(json.encode(data), indent=1)
