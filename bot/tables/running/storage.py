"""Turning a table into the store's rows, and its snapshot back into a table."""

from functools import cache
from itertools import zip_longest
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from bot.games.catalog import GAMES
from bot.games.state import Score
from bot.store.live.runs import RunSave
from bot.store.live.writer import Save, Values, Walkout
from bot.store.schema import FACE_COLUMNS, SCORE_COLUMNS
from bot.tables.model.log import SeatChanged, Thrown
from bot.tables.model.outcomes import outcomes_of, walked_out
from bot.tables.model.players import is_discord_id
from bot.tables.model.table import AnyTable, Manners, Race, Table
from bot.tables.running.run_storage import read_runs, save_of
from bot.tables.steps import luck, splitting
from bot.tables.steps.seating import SECRET_BYTES

_encode = json.Encoder().encode


class _Paced(Struct):
    manners: Manners


@cache
def _decoder(game_key: str, is_race: bool) -> json.Decoder[AnyTable]:
    game = GAMES[game_key]
    generic: Any = Table
    return json.Decoder(generic[game.options_type, Race if is_race else game.state_type])


def read_snapshot(game_key: str, snapshot: str, runs: str | None = None) -> AnyTable:
    """Raises some exception if the snapshot, with those of its runs, is not a table that could be played."""
    table = _decoder(game_key, json.decode(snapshot, type=_Paced).manners.is_race).decode(snapshot)
    if runs:
        table = replace(table, runs=tuple(sorted(read_runs(game_key, runs), key=lambda run: run.seat)))
    check(table)
    return table


def check(table: AnyTable) -> None:
    """What holds of every table, tested whenever one is saved or loaded."""
    sound = len(table.secret) == SECRET_BYTES and table.drawn == luck.dice_counted(table)
    if not table.ending:
        sound = sound and (table.is_seated(table.host) if table.seats else table.night is not None)
    if table.in_play and table.manners.is_race:
        sound = sound and [run.seat for run in table.runs] == list(range(len(table.seats)))
    elif state := table.in_play:
        sound = sound and state.turn in state.playing
        sound = sound and max(state.playing) < len(state.scores) <= len(table.seats)
    if not sound:
        raise ValueError(f"{table!r} contradicts itself")


def to_save(before: AnyTable | None, after: AnyTable, version: int, now: int) -> tuple[Save, AnyTable]:
    """What a step must write, and the table as it is once that is written."""
    check(after)
    entries, (table, run_saves) = after.unsaved, _with_runs_saved(before, replace(after, unsaved=()))
    save = Save(
        table_id=table.id,
        guild_id=table.guild,
        open_channel_id=None if table.ending else table.channel,
        game=table.game_key,
        version=version,
        snapshot=None if table.retired else _text(replace(table, runs=()) if table.runs else table),
        log=_text(entries) if entries else None,
        runs=run_saves,
    )
    if before is None or (table.is_lobby and setup_row(table) != setup_row(before)):
        save = replace(save, setup=setup_row(table))
    if before and before.is_lobby and (gone := walked_out(before, table)):
        save = replace(save, walkout=Walkout(table.channel, gone))
    if before and table.side_tables and not before.side_tables:
        opened = [to_save(None, lobby, 1, now)[0] for lobby in splitting.lobbies_from(table, now)]
        save = replace(save, opens=opened)
    if before is None or table.state is None:
        return save, table
    started, ended = before.state is None, table.ending is not None and before.ending is None
    if started or ended or any(not isinstance(entry, Thrown) for entry in entries):
        save = replace(save, seats=_seat_rows(table))
    if started or ended or any(isinstance(entry, SeatChanged) for entry in entries):
        save = replace(save, players=_player_rows(table))
    if started:
        save = replace(
            save,
            started=_start_row(table, now),
            venue=None if table.is_practice else table.parent or table.channel,
        )
    if ended:
        save = replace(save, ended=_end_row(table), queued=_queue_rows(table))
    return save, table


def _with_runs_saved(before: AnyTable | None, after: AnyTable) -> tuple[AnyTable, list[RunSave]]:
    """Only the runs that the step has changed are written. Gathering them in removes them all."""
    earlier = before.runs if before else ()
    if not after.runs:
        return after, [RunSave(after.id, run.seat, run.version + 1, None) for run in earlier]
    changed = {
        run.seat: replace(run, version=run.version + 1)
        for run, old in zip_longest(after.runs, earlier)
        if run is not old
    }
    runs = tuple([changed.get(run.seat, run) for run in after.runs])
    return replace(after, runs=runs), [save_of(after.id, run) for run in changed.values()]


def _text(value: Any) -> str:
    return _encode(value).decode()


def setup_row(table: AnyTable) -> Values:
    return {
        "channel_id": table.channel,
        "guild_id": table.guild,
        "table_id": table.id,
        "game": table.game_key,
        "options": _text(table.options),
        "manners": _text(table.manners),
    }


def _start_row(table: AnyTable, now: int) -> Values:
    return {
        "id": table.id,
        "guild_id": table.guild,
        "channel_id": table.channel,
        "started_at": now,
        "game": table.game_key,
        "options": _text(table.options),
        "manners": _text(table.manners),
        "salt": table.salt,
    }


def _end_row(table: AnyTable) -> Values:
    assert table.ending
    return {
        "table_id": table.id,
        "guild": table.guild,
        "ended_at": table.ending.at,
        "finished": table.ending.why == "finished",
        "secret": table.secret.hex(),
    }


def _seat_rows(table: AnyTable) -> list[Values]:
    assert table.state
    scores = table.state.scores
    return [
        {
            "match_id": table.id,
            "seat": number,
            "guild_id": table.guild,
            "channel_id": table.channel,
            "game": table.game_key,
            "player_id": seat.player,
            "name": seat.name,
            **{name: getattr(scores[number] if seat.dealt_in else Score(), name) for name in SCORE_COLUMNS},
            **dict(zip(FACE_COLUMNS, seat.faces, strict=True)),
            "ended_at": outcome.ended_at,
            "matches": int(outcome.counts_as_a_match),
            "wins": int(outcome.won),
            "survived": int(outcome.survived),
            "ranked": outcome.ranked,
            "removed": outcome.removed,
            "dropped": outcome.dropped,
            "in_rematch": outcome.in_rematch,
        }
        for number, (seat, outcome) in enumerate(zip(table.seats, outcomes_of(table), strict=True))
    ]


def _player_rows(table: AnyTable) -> list[Values]:
    names = {seat.player: seat.name for seat in table.seats} | {each.id: each.name for each in table.queued}
    return [
        {"guild_id": table.guild, "player_id": id, "name": name}
        for id, name in names.items()
        if is_discord_id(id)
    ]


def _queue_rows(table: AnyTable) -> list[Values]:
    return [
        {"match_id": table.id, "place": place, "player_id": player.id, "name": player.name}
        for place, player in enumerate(table.queued)
    ]
