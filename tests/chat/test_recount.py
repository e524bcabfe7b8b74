"""Standings and stats agree with a plain recount from the match records."""

import csv
import io
import random
import re
from collections import Counter, defaultdict

import pytest

from tests.chat.seen import COMPUTER

SETUPS = [
    ("aces", {"lives": 1, "dice": 1}),
    ("pokerdice", {"rounds": 2, "ties": "rolloff"}),
    ("aces", {"mode": "loses", "dice": 1}),
    ("pokerdice", {"rounds": 3, "mode": "chicago"}),
    ("aces", {"dice": 1}),
    ("pokerdice", {"rounds": 2, "mode": "points"}),
]


async def play_at_random(room, members, moderator, chance, game, options):
    seated = chance.sample(members, chance.choice([1, 2, 3, 3]))
    await room.start(game, *seated, computers=len(seated) < 3, **options)
    while room.ending is None:
        member, event = chance.choice(members), chance.random()
        if event < 0.2 and room.board is not None:
            await member.press("Join")
        elif event < 0.27:
            await member.run("table leave")
        elif event < 0.29 and (question := await moderator.run("table end")).offers("Confirm"):
            await moderator.press("Confirm", question)
        else:
            await room.play_turn()


def dealt_in(record):
    return [seat for seat in range(len(record["seats"])) if seat not in record["never_dealt_in"]]


def recount(records):
    totals = defaultdict(Counter)
    for record in records:
        for seat in (seat for seat in dealt_in(record) if seat not in record["computers"]):
            totals[record["seats"][seat]].update(
                matches=int(record["ended"] == "finished"),
                wins=int(seat in record["winners"]),
                round_wins=sum(seat in each["winners"] for each in record["rounds"]),
                lives_lost=sum(seat in each["losers"] for each in record["rounds"]),
            )
    return {name: dict(total) for name, total in totals.items()}


async def totals_shown(member, **options):
    rows = (await member.run("standings", **options)).standings
    return {name: dict(zip(row._fields[1:], row[1:], strict=True)) for name, row in rows.items()}


def sums_of(export):
    totals = defaultdict(Counter)
    for row in csv.DictReader(io.StringIO(export.file.decode("utf-8-sig"))):
        if row["ranked"] == "1":
            counts = {name: int(row[name]) for name in ("matches", "round_wins", "lives_lost")}
            totals[row["name"]].update(counts, wins=int(row["won"]))
    return {name: dict(total) for name, total in totals.items()}


def members_in(record):
    return sum(COMPUTER not in record["seats"][seat] for seat in dealt_in(record))


@pytest.mark.usefixtures("database")
async def test_totals_equal_a_recount_after_a_random_evening(room, moderator, manager, ana, ben, cyd, dora):
    members, chance, records = [ana, ben, cyd, dora], random.Random(1), []
    for game, options in SETUPS:
        await play_at_random(room, members, moderator, chance, game, options)
        records.append(await ana.record())

    assert await totals_shown(ana) == recount(records)
    assert await totals_shown(ana, game="aces") == recount(each for each in records if each["game"] == "aces")
    ranked = recount(record for record in records if members_in(record) >= 2)
    assert await totals_shown(ana, period="all") == ranked
    assert sums_of(await manager.run("settings export")) == await totals_shown(ana, period="all")
    for member in members:
        stats, total = await member.run("stats"), recount(records)[member.name]
        assert sum(map(int, re.findall(r"(\d+) match", stats.text))) == total["matches"]
        assert sum(map(int, re.findall(r"(\d+) round win", stats.text))) == total["round_wins"]
        thrown = Counter(
            face
            for record in records
            for throw in record["throws"]
            for face in throw["dice"]
            if record["seats"][throw["seat"]] == member.name
        )
        assert stats.thrown == [thrown[face] for face in range(1, 7)]
