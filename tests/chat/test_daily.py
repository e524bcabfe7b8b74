"""The daily: one sheet for each member on each day."""

import csv
import json
import re
from datetime import UTC, datetime

import pytest

from bot.cli.verify import verify
from bot.games.yacht.sheet import BOXES
from tests.chat.club import DAY, HOUR, MINUTE


@pytest.fixture(autouse=True)
async def at_noon(club):
    await club.skip((12 * HOUR - club.now) % DAY)


async def fill(member, boxes=BOXES):
    """Each box with the first throw."""
    view = await member.run("daily")
    for box in boxes:
        view = await member.press("Roll", view)
        view = await member.press_id(view.buttons[-1]["custom_id"], view, [box])
    await member.club.wait(3)
    return view


def points_of(view):
    return int(re.search(r"^(?:🏁 )?(\d+) points", view.text, re.M)[1])


async def next_day(club, member):
    """Any message tells the bot the time."""
    await club.skip(DAY)
    await member.chat()
    await club.wait(4)


async def test_a_day_from_its_first_run_to_its_record(database, club, room, ana, ben, cyd, tmp_path):
    other = room.neighbour()
    view = await ana.run("daily")
    first = room.scoreboard
    assert view.private and view.offers("Roll") and first.id < view.id and first.flags.silent
    assert first.deadline % DAY == 0 and "/settings timezone" in first

    finished, begun = await fill(ana), await fill(ben.at(other), ["chance"])
    await cyd.press("Play")
    await club.wait(3)
    assert "place 1 of 1" in finished and "gave away" in finished
    assert f"today's best is {points_of(finished)}" in begun
    [board] = room.messages
    assert board.id > first.id and not other.messages
    assert (
        f"1 · Ana · {points_of(finished)} points" in board
        and "2 are playing" in board
        and "Sharpest: Ana" in board
    )
    assert not (await ana.run("daily")).button("Roll")

    await next_day(club, ana)

    [final] = room.messages
    assert final.id == board.id and "Ana wins" in final and f"Ben · {points_of(begun)}, unfinished" in final
    assert "That day is over" in await ben.at(other).press("Roll", begun)
    (tmp_path / "day.json").write_bytes(file := (await cyd.press("Record")).file)
    verify(tmp_path / "day.json")
    assert json.loads(file)["scores"] == [points_of(finished), points_of(begun), 0]
    assert json.loads(file)["seal"].startswith(first.hashes[0])
    stored = await club.stored()
    assert stored["runs"] == stored["owed"] == stored["matches"] == stored["evenings"] == []

    await ben.press("Play today")
    assert "Yesterday: Ana" in room.scoreboard and "2 days running" in room.scoreboard
    month = await ben.press("Standings")
    assert (
        month.private
        and "1 · Ana · 1 day won" in month
        and f"mean {points_of(begun)}" in month
        and "Cyd" not in month
    )
    stats = await ana.run("stats")
    assert "Daily streak: 1 now" in stats and f"Best score sheet: {points_of(finished)}" in stats
    assert not room.pings


async def test_a_day_that_ended_while_the_bot_was_down_closes_once_and_a_gap_ends_the_streaks(
    club, room, ana
):
    await fill(ana, ["chance"])
    club.backend.advance_clock(2 * DAY)
    await club.restart()
    [final] = room.messages
    assert "Ana wins" in final
    await club.restart()
    assert room.messages == [final]

    await ana.run("daily")
    assert "Yesterday" not in room.scoreboard and "running" not in room.scoreboard
    assert "Daily streak: 0 now" in await ana.run("stats")


async def test_the_last_half_hour_is_counted_down_and_midnight_comes_by_itself(club, room, ana):
    assert "The day ends" not in await ana.run("daily")
    await club.skip(room.scoreboard.deadline - club.now - 29.5 * MINUTE)
    assert "The day ends in 30 minutes" in await ana.play("Roll")
    await club.skip(room.scoreboard.deadline - club.now - 5)
    await ana.chat()
    assert not room.messages[0].button("Record")
    await club.wait(6)
    assert room.messages[0].button("Record")


async def test_no_change_of_zone_gives_a_second_sheet(club, room, manager, ana):
    thrown = await ana.play("Roll", view=await ana.run("daily"))
    utc = room.scoreboard.deadline

    assert "`America/Sao_Paulo`" in await manager.run("settings timezone", zone=" america/são paulo")
    await club.wait(3)
    assert room.scoreboard.deadline == utc + 3 * HOUR and "/settings timezone" not in room.scoreboard
    assert (await ana.run("daily")).faces == thrown.faces

    assert "tomorrow there" in await manager.run("settings timezone", zone="Pacific/Kiritimati")
    await club.wait(4)
    assert room.messages[0].button("Record")
    await manager.run("settings timezone", zone="UTC")
    assert "has closed" in await ana.run("daily")
    assert "`UTC`" in await manager.run("settings show")


async def test_an_unknown_zone_is_refused_with_the_nearest_names(club, room, manager):
    for typed, named in (
        ("Berlin", "Europe/Berlin"),
        ("Amerika/New_Yrok", "America/New_York"),
        ("../UTC+2", "such as"),
    ):
        assert named in await club.refusal(manager.run("settings timezone", zone=typed))
    offered = await manager.actor.autocomplete(room.channel, "settings timezone", "zone", "lisb")
    assert [each["value"] for each in offered] == ["Europe/Lisbon"]


async def test_a_deleted_scoreboard_loses_no_sheet_and_comes_back_only_when_asked_for(club, room, ana):
    thrown = await ana.play("Roll", view=await ana.run("daily"))
    club.backend.delete_message(room.id, room.scoreboard.id)
    await club.wait(MINUTE)
    assert not room.messages

    other = room.neighbour()
    assert (await ana.at(other).run("daily")).faces == thrown.faces
    await club.wait(3)
    assert other.scoreboard and not room.messages


async def test_a_channel_that_is_shut_to_the_bot_still_gives_a_sheet(room, ana, ben):
    await room.deny_bot("send_messages")
    assert (await ana.run("daily")).offers("Roll") and not room.messages
    await ben.at(other := room.neighbour()).run("daily")
    await room.club.wait(3)
    assert "2 are playing" in other.scoreboard


async def test_the_scoreboard_moves_down_at_most_once_an_hour(club, room, ana, ben, cyd):
    await fill(ana)
    moved = room.scoreboard
    await fill(ben)
    assert room.scoreboard.id == moved.id and "Ben" in room.scoreboard
    await club.skip(HOUR)
    await fill(cyd)
    assert [each.id > moved.id for each in room.messages] == [True]


async def test_a_full_day_refuses_the_next_member(club, ana, ben, monkeypatch):
    monkeypatch.setattr("bot.daily.dailies.MOST_IN_A_DAILY", 1)
    await ana.run("daily")
    assert "is full" in await club.refusal(ben.run("daily"))
    assert (await ana.run("daily")).offers("Roll")


async def test_sheets_are_exported_and_erased_and_being_forgotten_gives_no_second(
    database, club, room, manager, ana
):
    view, today = await fill(ana), datetime.fromtimestamp(club.now, UTC).date().isoformat()
    [own] = json.loads((await ana.run("privacy export")).file)["servers"][0]["results"]
    [row] = csv.DictReader((await manager.run("settings export")).file.decode("utf-8-sig").splitlines())
    assert (own["game"], own["date"], own["points"]) == ("daily", today, points_of(view))
    assert (row["name"], row["date"], row["ranked"], row["given_away"]) == (
        "Ana",
        today,
        "0",
        str(own["given_away"]),
    )

    await ana.confirm("privacy forget")
    await club.wait(3)

    assert "Ana" not in room.scoreboard and "Former player" in room.scoreboard
    assert "You've had today's sheet" in await ana.run("daily")
    await club.wait(3)
    assert str(ana.id) not in str(stored := await club.stored()) and "Ana" not in str(stored)
    await manager.run("settings timezone", zone="Asia/Tokyo")
    await manager.confirm("settings erase")
    await club.wait(3)
    assert not any((await club.stored()).values())


async def test_a_crowded_day_has_everyone_behind_a_button_and_keeps_its_secret(
    club, room, ana, ben, monkeypatch
):
    monkeypatch.setattr("bot.daily.summary.MOST_LISTED", 1)
    await fill(ana)
    await fill(ben)

    everyone = await ben.press("Everyone")
    assert everyone.private and len(everyone.order_of(ana, ben)) == 2 and "1 more" in room.scoreboard
    record_id = room.scoreboard.button("Everyone")["custom_id"].replace("field", "record")
    assert "not on record" in await club.refusal(ben.press_id(record_id, room.scoreboard))


async def test_a_scoreboard_that_cannot_move_is_kept_true_where_it_is(club, room, ana):
    await ana.run("daily")
    first = room.scoreboard
    await room.deny_bot("send_messages")
    await fill(ana)

    assert room.scoreboard.id == first.id and "1 · Ana" in room.scoreboard
