"""`/table record`, checked as a sceptic would."""

import json

import pytest

from bot.cli.verify import verify
from bot.errors import SetupError


@pytest.fixture
def check(tmp_path):
    def check(content):
        (file := tmp_path / "record.json").write_bytes(content)
        verify(file)

    return check


@pytest.fixture
async def played(room, ana, ben, cyd):
    """A match with holds, a latecomer and a leaver. Gives its heading and its ending."""
    await room.start("pokerdice", ana, ben, rounds=2)
    for label in ("Roll", "E", "B", "Roll", "A", "Roll"):
        await ana.press(label)
    await cyd.press("Join")
    await room.play_to_round(2)
    await ana.run("table leave")
    await room.play_out()
    return room.messages[0], room.ending


async def test_the_record_is_private_verifies_and_matches_what_the_channel_saw(
    club, played, check, ben, capsys
):
    heading, ending = played

    answer = await club.refusal(ben.run("table record"))

    check(answer.file)
    assert "Sound" in capsys.readouterr().out
    record = json.loads(answer.file)
    assert (record["format"], record["game"], record["ended"]) == (1, "pokerdice", "finished")
    assert [record["seal"], record["secret"]] == answer.hashes == (await ben.press("Record", ending)).hashes
    assert record["salt"] == str(heading.id)
    assert record["seats"] == ["Ana", "Ben", "Cyd"]
    first, second = record["throws"][:2]
    assert second["kept"] == [first["dice"][1], first["dice"][4]] and len(second["dice"]) == 3
    assert [(each["after_throw"], each["seat"], each["what"]) for each in record["changes"]] == [
        (3, 2, "joined"),
        (4, 0, "left"),
    ]


async def test_one_altered_die_is_named(played, check, ben):
    record = await ben.record()
    record["throws"][0]["dice"][3] = record["throws"][0]["dice"][3] % 6 + 1

    with pytest.raises(SetupError, match="die 3"):
        check(json.dumps(record).encode())


async def test_a_forgotten_players_record_still_verifies(played, check, ana, ben):
    before = await ben.record()

    await ana.confirm("privacy forget")

    after = (await ben.run("table record")).file
    check(after)
    assert json.loads(after) == before | {"seats": ["Former player", "Ben", "Cyd"]}


async def test_an_abandoned_aces_match_verifies_from_its_starter_throws_on(room, check, ana, ben):
    await room.start("aces", ana, ben)
    await room.play_turn()
    await ana.confirm("table end")

    content = (await ana.run("table record")).file

    check(content)
    throws = json.loads(content)["throws"]
    assert [(each["round"], each["seat"], each["why"]) for each in throws[:2]] == [
        (1, 0, "starter"),
        (1, 1, "starter"),
    ]


async def test_a_record_is_this_channels_last_or_any_of_this_servers_by_number(
    club, room, quick_match, ana, ben
):
    await quick_match(ana, ben)
    await quick_match(ben.at(room.neighbour()), ana)

    assert (await ana.record())["seats"] == ["Ana", "Ben"]
    assert (await ana.record(match=2))["seats"] == ["Ben", "Ana"]
    assert "no match 3" in await club.refusal(ana.run("table record", match=3))
    assert "no match 1" in await ana.at(await club.new_server()).run("table record", match=1)


async def test_an_open_match_has_no_record(club, room, ana, ben):
    await room.start("aces", ana, ben)

    for options in ({}, {"match": 1}):
        assert "when it ends" in await club.refusal(ana.run("table record", **options))
