"""Stars in endings, standings, statistics and exports, and voiding the matches that gave them."""

import csv
import io
import json

import pytest

from bot.cli.verify import verify

pytestmark = pytest.mark.usefixtures("database")


async def stars(member, period="evening"):
    return (await member.run("standings", period=period)).stars


async def test_an_ending_gives_the_stars_just_won_and_who_leads_the_evening(quick_match, ana, ben, cyd):
    first = await quick_match(ana, ben, cyd)
    assert first.stars == {"Ana": 2, "Ben": 0, "Cyd": 0} and "Ana leads the evening with ★ 2" in first

    second = await quick_match(ben, cyd)
    assert second.stars == {"Ben": 1, "Cyd": 0} and "Ana leads the evening with ★ 2" in second
    assert "Ben and Ana lead the evening with ★ 2" in await quick_match(ben, ana)
    assert "Ahead of Ben: 1 · Behind: 1" in await ana.run("stats", member=ben)
    assert "Ahead of Ben: 0 · Behind: 1" in await cyd.run("stats", member=ben)
    assert "★ 2" in (own := await ben.run("stats")) and "Head to head" not in own


async def test_a_moderator_voids_a_match_in_public_and_restores_it(
    club, room, quick_match, ana, ben, moderator, manager
):
    await quick_match(ana, ben)
    await quick_match(ben, ana)
    before = (await ana.run("stats")).text
    assert "Manage Messages" in await club.refusal(ana.run("table void", match=2))
    assert "no match 3" in await club.refusal(moderator.run("table void", match=3))
    assert "isn't voided" in await club.refusal(moderator.run("table restore", match=2))
    again = await moderator.run("table void", match=2)

    await moderator.confirm("table void", match=2)

    assert "Mona voided match 2" in room.messages[-1]
    assert "already voided" in await club.refusal(moderator.press("Confirm", again))
    assert await stars(ana) == await stars(ana, "season") == {"Ana": 1, "Ben": 0}
    assert "Ahead of Ben: 1 · Behind: 0" in await ana.run("stats", member=ben)
    rows = csv.DictReader(io.StringIO((await manager.run("settings export")).file.decode("utf-8-sig")))
    assert [row["stars"] + row["voided"] + row["ranked"] for row in rows] == ["101", "001", "010", "010"]
    [server] = json.loads((await ana.run("privacy export")).file)["servers"]
    assert [(each["stars"], each["voided"]) for each in server["results"]] == [(1, 0), (0, 1)]

    assert not (await moderator.run("table restore", match=2)).private
    assert await stars(ana, "all") == {"Ana": 1, "Ben": 1} and (await ana.run("stats")).text == before


async def test_the_record_of_a_voided_match_says_so_and_verifies(room, ana, ben, moderator, tmp_path):
    await room.start("pokerdice", ana, ben, rounds=1)
    await room.play_out()
    before = json.loads((await ana.run("table record")).file)

    await moderator.confirm("table void", match=1)

    (path := tmp_path / "record.json").write_bytes((await ben.run("table record")).file)
    assert "voided" not in before and json.loads(path.read_bytes()) == before | {"voided": True}
    verify(path)


async def test_computers_take_no_place_and_the_forgotten_keep_theirs(quick_match, ana, ben, cyd, manager):
    await quick_match(cyd, computers=1)
    await quick_match(ana, ben, cyd)
    await quick_match(ben, cyd)

    await manager.confirm("settings forget", member=ana)

    answer = await ben.run("standings")
    assert answer.stars == {"Former player": 2, "Ben": 1, "Cyd": 0}
    assert [row.place for row in answer.standings.values()] == [1, 2, 3]
    assert answer.text.count("🥇") == 1 and "🥇" in answer.lines("Former player")[0]
