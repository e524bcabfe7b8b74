"""The promise's clauses about the daily. Each function yields what it finds broken."""

import json
import re
from collections import Counter
from contextlib import redirect_stdout
from io import StringIO
from itertools import pairwise
from math import inf
from pathlib import Path
from tempfile import NamedTemporaryFile

from msgspec import to_builtins

from bot.cli.verify import verify
from bot.daily import calendar
from bot.daily.summary import MOST_LISTED
from bot.demo.loopback.messages import EDITS_CAPPED_AFTER
from bot.demo.loopback.snowflakes import time_of
from bot.errors import SetupError
from bot.history.day_records import record_file
from bot.tables.model.players import FORMER_PLAYER, is_discord_id
from tests.faults.rig.timeline import EPOCH

from .promise import is_sealed
from .race_promise import step_faults

SHUT = (50001, 50013, 50083, 160005)  # No access, no permission, archived and locked.
ROW = re.compile(r"^\*\*\d+ · (?P<name>.+)\*\* · (?P<points>\d+)", re.MULTILINE)
PLAYING = re.compile(r"(\d+) (?:is|are) playing")


def days_stand(night):
    yield from sheets_stand(night)
    yield from days_close_once(night)
    yield from records_agree(night)


def sheets_stand(night):
    """With the onlooker's check that views show what is stored: no move is lost, changed or made twice."""
    days, presses = night.ledger.days, {each.id: each for each in night.world.interactions.values()}
    taken = Counter()
    for (id, seat), runs in days.runs.items():
        day, taker, counted = days.histories[id][-1].day, days.takers[id, seat], Counter()
        taken[day.guild_id, day.date, taker] += id in days.kept  # An erased server begins afresh.
        for old, new in pairwise(runs):
            yield from (
                f"sheet {seat} of {day} {fault}" for fault in step_faults(old, new, taker, presses, counted)
            )
        faces = [face for throw in runs[-1].throws for face in throw.dice]
        if not is_sealed(faces, bytes.fromhex(day.secret), f"{id}:{seat}"):
            yield f"sheet {seat} of {day} does not have its sealed dice"
    yield from (f"more than one sheet for {key}" for key, count in taken.items() if count > 1)


def days_close_once(night):
    for history in night.ledger.days.histories.values():
        for (_, old), (at, new) in pairwise(history):
            if new.secret != old.secret or (old.closed_at and new.closed_at != old.closed_at):
                yield f"{new} changed its dice, or was closed again"
            is_closing = new.closed_at and not old.closed_at and not new.is_abandoned
            if is_closing and at + EPOCH + 1 < min(_ends_of(night, new)) / 1000:
                yield f"{new} was closed before its midnight"


def _ends_of(night, day):
    """In each zone that its server has ever been given."""
    typed = (each.data for each in night.world.interactions.values() if each.channel.guild.id == day.guild_id)
    words = (data["options"][0] for data in typed if data.get("name") == "settings")
    zones = [word["options"][0]["value"] for word in words if word["name"] == "timezone"]
    return [calendar.end_of(day.date, zone) for zone in (calendar.USUAL_ZONE, *zones)]


def records_agree(night):
    """A closed day's record is sound, and has each run as it was last stored."""
    days = night.ledger.days
    for day in (day for day in days.kept.values() if day.closed_at):
        file = record_file(day, night.ledger.sheets_of(day))
        record = json.loads(file)
        for seat, (entry, points) in enumerate(zip(record["runs"], record["scores"], strict=True)):
            for run in days.runs.get((day.id, seat), ())[-1:]:
                stored = json.loads(
                    json.dumps(to_builtins([run.throws, run.moves, run.is_finished, run.points]))
                )
                if stored != [entry["throws"], entry["moves"], entry["finished"], points]:
                    yield f"the record of {day} differs from sheet {seat}"
        if record["runs"]:  # A day whose first sheet was never stored has no scoreboard to ask it of.
            yield from _faults_in(file)


def _faults_in(record):
    with NamedTemporaryFile() as file, redirect_stdout(StringIO()):
        Path(file.name).write_bytes(record)
        try:
            verify(Path(file.name))
        except SetupError as fault:
            yield str(fault)


def scoreboards_are_true(night, audience):
    """Once the faults have passed, each day that is over has closed, and has at most one scoreboard."""
    zones = dict(night.ledger.connection.execute("SELECT guild_id, name FROM zones"))
    for day in night.ledger.days.kept.values():
        end = calendar.end_of(day.date, zones.get(day.guild_id, calendar.USUAL_ZONE))
        if not day.closed_at and end / 1000 < night.world.clock() - 1:
            yield f"{day} is over, but still open"
        standing = [
            each for each in audience.scoreboards[day.id] if not (each.deleted or each.channel.deleted)
        ]
        standing = [each for each in standing if not _was_left_in_a_shut_channel(night, day, each)]
        if len(standing) > 1:
            yield f"{day} has {len(standing)} scoreboards: {standing}"
        for message in filter(_can_be_edited, standing):
            if (shown := _facts_on(message)) != (stored := _facts_of(day, night.ledger.sheets_of(day), end)):
                yield f"the scoreboard of {day} shows {shown}, not {stored}: {message}"


def _was_left_in_a_shut_channel(night, day, message):
    """The promise's exception: the bot was refused there, and then a member asked in another channel."""
    channel, posted = message.channel.id, time_of(message.id)
    refusals = (call for call in night.world.calls if call.channel_id == channel and call.code in SHUT)
    first = next((call.at for call in refusals if call.at > posted and call.route in ("edit", "delete")), inf)
    moves = (at for at, each in night.ledger.days.histories[day.id] if each.channel_id not in (None, channel))
    return message.id != day.message_id and any(at + EPOCH > first for at in moves)


def _can_be_edited(message):
    is_old = message.world.clock() - time_of(message.id) > EDITS_CAPPED_AFTER
    return not (message.channel.archived or (is_old and message.world.old_edits_capped))


def _facts_on(message):
    rows = list(ROW.finditer(message.text))
    points = [int(row["points"]) for row in rows]
    if message.button("Record"):
        return {"points": points, "is won": "No winner" not in message.text}
    return {
        "points": points,
        "forgotten": [FORMER_PLAYER in row["name"] for row in rows],
        "playing": sum(map(int, PLAYING.findall(message.text))),
        "end": int(re.search(r"<t:(\d+):R>", message.text)[1]) * 1000,
    }


def _facts_of(day, sheets, end):
    counted = sorted((sheet for sheet in sheets if sheet.counts), key=lambda sheet: -sheet.points)
    listed = counted[:MOST_LISTED]
    points = [sheet.points for sheet in listed]
    if day.closed_at:
        return {"points": points, "is won": bool(counted) and not day.is_abandoned}
    return {
        "points": points,
        "forgotten": [not is_discord_id(sheet.player_id) for sheet in listed],
        "playing": len(sheets) - len(counted),
        "end": end,
    }


def tally_of(night):
    days = night.ledger.days
    latest = [history[-1].day for history in days.histories.values()]
    return Counter(
        {
            "days": len(latest),
            "days closed": sum(bool(day.closed_at) for day in latest),
            "sheets": len(days.runs),
            "sheets finished": sum(runs[-1].is_finished for runs in days.runs.values()),
        }
    )
