"""Exports of a long history: whole, zipped or refused."""

import csv
import io
import json
import logging
import tempfile
from zipfile import ZipFile

import pytest
import simcord.interactions

from tests.store import long_history

EXPORTS = {"privacy export": "dicenight-my-data.json", "settings export": "dicenight-results.csv"}
MATCHES_BEYOND_MEMORY = 2000  # A member's file is then too long to stay off the disk.


@pytest.fixture
def limit_files_to(monkeypatch):
    """SimCord has no setting for the limit that its interactions name."""
    usual = simcord.interactions.base_payload

    def limit(size):
        def limited(*arguments, **options):
            record, payload = usual(*arguments, **options)
            return record, payload | {"attachment_size_limit": size}

        monkeypatch.setattr(simcord.interactions, "base_payload", limited)

    return limit


@pytest.fixture
def history(club, room, manager):
    return lambda matches: long_history.fill(club.database, room.guild.id, room.id, manager.id, matches, 2)


@pytest.fixture
def temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(folder := tmp_path / "temporary"))
    return folder


async def test_every_result_comes_once_and_in_order_across_parts(database, history, manager, monkeypatch):
    monkeypatch.setattr("bot.store.members.exports._MATCHES_A_LISTING", 230)
    await history(500)

    [server] = json.loads((await manager.run("privacy export")).file)["servers"]
    rows = csv.DictReader(io.StringIO((await manager.run("settings export")).file.decode("utf-8-sig")))

    numbers = range(1, 501)
    assert [result["match"] for result in server["results"]] == list(numbers)
    assert [(int(row["match"]), row["seat"]) for row in rows] == [(n, seat) for n in numbers for seat in "01"]


async def test_a_members_file_is_evenly_indented_whatever_each_server_holds(club, history, manager):
    await history(201)
    abroad = club.member('"results": []', await club.new_server())
    await abroad.run("aces start")
    await manager.at(abroad.room).press("Join")
    await abroad.press("Start")
    await manager.at(await club.new_server()).run("aces start")

    for member in (manager, abroad, club.member("Newcomer")):
        text = (await member.run("privacy export")).file.decode()
        assert text == json.dumps(json.loads(text), indent=1, ensure_ascii=False)


@pytest.mark.parametrize("command", EXPORTS)
async def test_a_file_is_zipped_only_if_it_must_be_and_refused_only_if_that_is_too_large(
    command, history, room, manager, limit_files_to
):
    await history(60)
    name, plain = EXPORTS[command], (await manager.run(command)).file

    limit_files_to(len(plain))
    assert (await manager.run(command)).files == {name: plain}

    limit_files_to(len(plain) - 1)
    zipped = (await manager.run(command)).files[f"{name}.zip"]
    with ZipFile(io.BytesIO(zipped)) as archive:
        assert archive.namelist() == [name] and archive.read(name) == plain

    limit_files_to(len(zipped))
    assert list((await manager.run(command)).files) == [f"{name}.zip"]

    limit_files_to(len(zipped) - 1)
    refusal = await manager.run(command)
    whose = f"--member {manager.id}" if "privacy" in command else f"--server {room.guild.id}"
    assert refusal.private and not refusal.files
    assert "even zipped" in refusal and f"dicenight export {whose}" in refusal


async def test_a_long_file_needs_the_temporary_folder_and_leaves_nothing_there(
    history, manager, ana, temporary_folder, caplog
):
    await history(MATCHES_BEYOND_MEMORY)

    with caplog.at_level(logging.WARNING):
        assert "temporary folder" in await manager.run("privacy export")
    assert "TMPDIR" in caplog.text
    assert (await ana.run("privacy export")).files

    temporary_folder.mkdir()
    [server] = json.loads((await manager.run("privacy export")).file)["servers"]
    assert len(server["results"]) == MATCHES_BEYOND_MEMORY
    assert not list(temporary_folder.iterdir())
