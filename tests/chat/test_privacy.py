"""Exporting and erasing a member's data, or a server's."""

import base64
import csv
import io
import json

import pytest

pytestmark = pytest.mark.usefixtures("database")


async def traces_of(club, *marks):
    """The database's tables in which any of these appears."""
    stored = await club.stored()
    return [table for table, rows in stored.items() if any(str(mark) in "".join(rows) for mark in marks)]


async def test_after_export_and_forget_no_table_holds_the_id_or_any_name_and_others_results_stand(
    club, room, quick_match, endless_aces, ana, ben, cyd
):
    zed = club.member("Zebedee")
    await zed.run("pings", when="never")
    await quick_match(zed, ana)
    club.backend.edit_member(room.guild.id, zed.id, {"nick": "Zachary"})
    await endless_aces(ana, ben)
    await zed.press("Join")
    await ana.confirm("table end")
    await room.start("pokerdice", zed, ana, ben)
    lobby, queue, barred = (room.neighbour() for _ in range(3))
    await lobby.gather("aces", zed, cyd)
    await queue.start("pokerdice", ana, ben, rounds=1, clock=0)
    await zed.at(queue).press("Join")
    await barred.gather("aces", ana, zed)
    await ana.at(barred).run("table kick", member=zed)
    await quick_match(zed.at(await club.new_server()), computers=1)

    export = await club.refusal(zed.run("privacy export"))
    data = json.loads(export.file)
    assert [(each["pings"], len(each["results"])) for each in data["servers"]] == [("never", 2), ("late", 1)]
    assert (len(data["open_tables"]), len(data["queued_for_rematches"])) == (3, 1)
    assert b"Ana" not in export.file and str(ana.id).encode() not in export.file

    question = await club.refusal(zed.run("privacy forget"))
    assert "already posted stay" in question
    await zed.press("Confirm", question)

    assert await traces_of(club, zed.id, "Zebedee", "Zachary") == []
    assert room.on_turn == ana and "host" in lobby.lobby.lines("Cyd")[0]
    await room.play_out()
    assert await traces_of(club, zed.id, "Zebedee", "Zachary") == []
    standings = (await ana.run("standings", period="all")).standings
    assert standings["Former player"].wins == 1 and standings["Ana"].matches == 3


async def test_a_manager_forgets_a_member_in_their_own_server_only(
    club, room, quick_match, manager, ana, ben
):
    abroad = ana.at(await club.new_server())
    await quick_match(abroad, computers=1)
    await abroad.confirm("evening end")
    await quick_match(ana, ben)
    await room.start("aces", ana, ben)

    question = await club.refusal(manager.run("settings forget", member=ana))
    assert "Ana" in question and "already posted stay" in question
    await manager.press("Confirm", question)

    assert "Former player" in room.ending and "Ana" not in await ben.press("Rematch")
    assert not [row for rows in (await club.stored()).values() for row in rows if is_anas(row, ana)]
    assert "0 matches" in await ana.run("stats") and "1 win" in await abroad.run("stats")
    [elsewhere] = json.loads((await abroad.run("privacy export")).file)["servers"]
    assert len(elsewhere["evenings_closed"]) == 1


def is_anas(row, ana):
    return str(ana.room.guild.id) in row and (str(ana.id) in row or "Ana" in row)


async def test_erasing_a_server_closes_its_tables_and_leaves_other_servers_alone(
    club, room, quick_match, manager, ana, ben
):
    abroad = club.member("Zebedee", await club.new_server())
    await quick_match(abroad, computers=1)
    theirs = await club.stored()
    old_ending = await quick_match(ana, ben)
    await manager.run("settings remember")
    await ana.run("pings", when="always")
    await room.start("aces", ana, ben)
    await (lobby := room.neighbour()).gather("aces", ben)

    await manager.press("Confirm", await club.refusal(manager.run("settings erase")))
    await club.wait(5)

    assert await club.stored() == theirs
    assert room.board is None and lobby.lobby is None and not room.pings
    assert "no longer on record" in await club.refusal(ana.press("Rematch", old_ending))
    assert "match 1" in await quick_match(ana, ben)


async def test_the_csv_has_a_row_for_each_seat_and_its_names_stay_text(club, quick_match, manager):
    names = ["=1+1", "+x", "-x", "@x", "007", 'a,;"=b";=c', "Zoë"]
    await quick_match(*map(club.member, names), mode="points")

    export = await club.refusal(manager.run("settings export"))

    rows = list(csv.DictReader(io.StringIO(export.file.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == ["'=1+1", "'+x", "'-x", "'@x", "'007", "a,;'\"=b\";'=c", "Zoë"]
    assert [(row["match"], row["won"], row["points"]) for row in rows[:2]] == [
        ("1", "1", "50"),
        ("1", "0", "0"),
    ]


async def test_an_open_matchs_secret_is_in_no_message_button_file_or_log(club, room, manager, ana, caplog):
    with caplog.at_level("DEBUG", "bot"):
        await room.start("pokerdice", ana, computers=1)
        await room.play_to_round(2)
        await room.play_until(lambda: room.on_turn == ana)
        await ana.press("Roll")
        await ana.press("Hint")
        await club.restart()
        answers = [await ana.run(name) for name in ("privacy export", "table record", "stats", "standings")]
        answers.append(await manager.run("settings export"))
    files = [content for answer in answers for content in answer.files.values()]
    everything = f"{club.env.http_requests}{files}{caplog.text}"

    await ana.confirm("table end")

    seal, secret = (await ana.press("Record")).hashes
    assert len(files) == 3 and seal[:32] in everything
    assert secret not in everything and base64.b64encode(bytes.fromhex(secret)).decode() not in everything
