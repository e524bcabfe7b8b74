"""What is made from a match that has ended: its record, its recap and its rematch."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import json, to_builtins
from sqlalchemy import Row

from bot.games.catalog import GAMES
from bot.games.dice import seal_of
from bot.games.state import Measure
from bot.history import run_records
from bot.store.results.matches import PastMatch
from bot.tables.model.log import Entry, RoundEnded, SeatChanged, Stopped, TakenBack, Thrown, Uncounted
from bot.tables.model.names import told_apart
from bot.tables.model.players import Player, is_computer, is_discord_id, is_forgotten
from bot.tables.model.table import Manners

FORMAT = 1
_read_entries = json.Decoder(list[Entry]).decode


def entries_of(past: PastMatch) -> list[Entry]:
    """Those that stand."""
    entries: list[Entry] = []
    for entry in (entry for row in past.log for entry in _read_entries(row)):
        if isinstance(entry, TakenBack):
            del entries[-entry.entries :]
        else:
            entries.append(entry)
    return entries


def record_of(past: PastMatch) -> dict[str, Any]:
    is_race = json.decode(past.match.manners, type=Manners).is_race
    return {
        **({"format": run_records.FORMAT, "kind": "race"} if is_race else {"format": FORMAT}),
        "match": past.match.number,
        "game": past.match.game,
        "options": json.decode(past.match.options),
        "seal": seal_of(bytes.fromhex(past.match.secret)),
        "secret": past.match.secret,
        "salt": past.match.salt,
        "seats": names_on_record(past.seats),
        "computers": [seat.seat for seat in past.seats if is_computer(seat.player_id)],
        **({"runs": run_records.runs_of_race(entries_of(past))} if is_race else _play_by_turns(past)),
        "ended": "finished" if past.match.finished else "abandoned",
        "winners": [seat.seat for seat in past.seats if seat.wins],
        **({"voided": True} if past.match.voided else {}),
        **({"scores": [seat.points for seat in past.seats]} if _has_points(past) else {}),
    }


def _play_by_turns(past: PastMatch) -> dict[str, Any]:
    throws: list[Any] = []
    moves, rounds, changes = [], [], []
    rulings: dict[str, Any] = {}
    for entry in entries_of(past):
        match entry:
            case Thrown():
                moves += [
                    {"after_throw": len(throws) + each.after_throw, "seat": each.seat, "move": each.move}
                    for each in entry.moves
                ]
                throws += to_builtins(entry.throws)
            case RoundEnded(verdict=verdict):
                outcome = {"winners": list(verdict.winners), "losers": list(verdict.losers)}
                rounds.append(outcome | ({"called_off": True} if verdict.called_off else {}))
            case SeatChanged():
                change = {"after_throw": len(throws), "seat": entry.seat, "what": entry.what}
                changes.append(change | ({"removed": True} if entry.removed else {}))
            case Stopped():
                rulings["stopped"] = {"after_throw": len(throws), "by": entry.by}
            case Uncounted():
                rulings["uncounted"] = list(entry.seats)
    return {
        "throws": throws,
        "moves": moves,
        "rounds": rounds,
        "changes": changes,
        "never_dealt_in": [seat.seat for seat in past.seats if _was_never_dealt_in(past, seat)],
        **rulings,
    }


def _was_never_dealt_in(past: PastMatch, seat: Row[Any]) -> bool:
    """The dropped have no result either, and nor has practice."""
    return seat.ended_at is None and not seat.dropped and len(past.seats) > 1


def names_on_record(seats: Sequence[Row[Any]]) -> list[str]:
    apart = told_apart([(seat.player_id, seat.name) for seat in seats])
    return [
        name if is_discord_id(seat.player_id) else seat.name for seat, name in zip(seats, apart, strict=True)
    ]


def _has_points(past: PastMatch) -> bool:
    return past.match.game in GAMES and GAMES[past.match.game].measure(setup_of(past)[0]) == "points"


def record_file(past: PastMatch) -> bytes:
    return as_file(record_of(past))


def as_file(record: dict[str, Any]) -> bytes:
    """A record as JSON that people can read: a line for each key, throw, move and round."""
    return _spelt(record, b"\n") + b"\n"


def _spelt(value: Any, new_line: bytes) -> bytes:
    further_in = new_line + b"  "
    if isinstance(value, dict) and ("throws" in value or "runs" in value):
        keys = (json.encode(key) + b": " + _spelt(each, further_in) for key, each in value.items())
        return b"{" + further_in + (b"," + further_in).join(keys) + new_line + b"}"
    if isinstance(value, list | tuple) and value and isinstance(value[0], dict):
        items = (_spelt(each, further_in) for each in value)
        return b"[" + further_in + (b"," + further_in).join(items) + new_line + b"]"
    return json.format(json.encode(value), indent=0)


def progress_of(past: PastMatch, measure: Measure) -> list[list[int | None]]:
    """Each seat's score after each round, or None for a round that it had no part in."""
    rounds = [
        entry for entry in entries_of(past) if isinstance(entry, RoundEnded) and not entry.verdict.called_off
    ]
    return [
        [getattr(each.scores[seat], measure) if seat in each.seats else None for each in rounds]
        for seat in range(len(past.seats))
    ]


def given_away_in(past: PastMatch) -> dict[int, float]:
    """The points that each member's choices cost against best play, in games that can tell."""
    members = {seat.seat for seat in past.seats if not is_computer(seat.player_id)}
    steps = [entry for entry in entries_of(past) if isinstance(entry, Thrown)]
    throws = [throw for step in steps for throw in step.throws if throw.seat in members]
    moves = [move for step in steps for move in step.moves if move.seat in members]
    return dict(GAMES[past.match.game].given_away(throws, moves))


def setup_of(past: PastMatch) -> tuple[Any, Manners]:
    """The match's game options and table options."""
    return read_setup(past.match)


def read_setup(row: Row[Any]) -> tuple[Any, Manners]:
    return json.decode(row.options, type=GAMES[row.game].options_type), json.decode(row.manners, type=Manners)


def circle_of(past: PastMatch, host: Player, names: dict[int, str]) -> list[Player]:
    """Those who were still there at the end, in their order, with the queue after them."""
    rows = [*(seat for seat in past.seats if seat.in_rematch or seat.player_id == host.id), *past.queued]
    circle = [host if each.id == host.id else each for each in _present(rows, names)]
    return circle if host in circle else [*circle, host]


def left_out_of(past: PastMatch, seated: Sequence[Player], names: dict[int, str]) -> list[Player]:
    members = (row for row in (*past.seats, *past.queued) if is_discord_id(row.player_id))
    return [each for each in _present(members, names) if all(each.id != other.id for other in seated)]


def _present(rows: Iterable[Row[Any]], names: dict[int, str]) -> list[Player]:
    """Once each, under their latest names, and without those who have been forgotten."""
    latest = {row.player_id: names.get(row.player_id, row.name) for row in rows}
    return [Player(id, name) for id, name in latest.items() if not is_forgotten(id)]


def was_removed(past: PastMatch, player_id: int) -> bool:
    return any(seat.player_id == player_id and seat.removed for seat in past.seats)


def took_part(past: PastMatch, player_id: int) -> bool:
    return any(row.player_id == player_id for row in (*past.seats, *past.queued))
