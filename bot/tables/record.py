"""What is made from a match that has ended: its record, its recap and its rematch."""

from typing import Any

from msgspec import json, to_builtins

from bot.games.catalog import GAMES
from bot.games.contract import Measure
from bot.games.dice import seal_of
from bot.store.history import PastMatch
from bot.tables.log import Entry, RoundEnded, SeatChanged, Thrown
from bot.tables.players import Player, is_computer, is_discord_id
from bot.tables.table import Manners

FORMAT = 1
_read_entries = json.Decoder(list[Entry]).decode


def _entries(past: PastMatch) -> list[Entry]:
    return [entry for row in past.log for entry in _read_entries(row)]


def record_of(past: PastMatch) -> dict[str, Any]:
    throws: list[Any] = []
    rounds, changes = [], []
    for entry in _entries(past):
        match entry:
            case Thrown():
                throws += to_builtins(entry.throws)
            case RoundEnded():
                rounds.append(to_builtins(entry.verdict))
            case SeatChanged():
                changes.append({"after_throw": len(throws), "seat": entry.seat, "what": entry.what})
    return {
        "format": FORMAT,
        "match": past.match.number,
        "game": past.match.game,
        "options": json.decode(past.match.options),
        "seal": seal_of(bytes.fromhex(past.match.secret)),
        "secret": past.match.secret,
        "salt": past.match.salt,
        "seats": [seat.name for seat in past.seats],
        "throws": throws,
        "rounds": rounds,
        "changes": changes,
        "never_dealt_in": [seat.seat for seat in past.seats if seat.ended_at is None],
        "ended": "finished" if past.match.finished else "abandoned",
        "winners": [seat.seat for seat in past.seats if seat.wins],
    }


def record_file(past: PastMatch) -> bytes:
    """The record as JSON that people can read: a line for each key, throw and round."""

    def spelt(value: Any) -> bytes:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return b"[\n    " + b",\n    ".join(map(spelt, value)) + b"\n  ]"
        return json.format(json.encode(value), indent=0)

    lines = (b"  " + spelt(key) + b": " + spelt(value) for key, value in record_of(past).items())
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def progress_of(past: PastMatch, measure: Measure) -> list[list[int | None]]:
    """Each seat's score after each round, or None for a round that it had no part in."""
    rounds = [entry for entry in _entries(past) if isinstance(entry, RoundEnded)]
    return [
        [getattr(each.scores[seat], measure) if seat in each.seats else None for each in rounds]
        for seat in range(len(past.seats))
    ]


def setup_of(past: PastMatch) -> tuple[Any, Manners]:
    """The match's game options and table options."""
    options = json.decode(past.match.options, type=GAMES[past.match.game].options_type)
    return options, json.decode(past.match.manners, type=Manners)


def rematch_players(past: PastMatch, host: Player, names: dict[int, str]) -> list[Player]:
    """The host, then the others in their old order; computers give way if there is no room."""
    invited = [*(seat for seat in past.seats if seat.in_rematch), *past.queued]
    others = [Player(row.player_id, names.get(row.player_id, row.name)) for row in invited]
    members = [player for player in others if is_discord_id(player.id) and player.id != host.id]
    return [host, *members, *(player for player in others if is_computer(player.id))]


def took_part(past: PastMatch, player_id: int) -> bool:
    return any(row.player_id == player_id for row in (*past.seats, *past.queued))
