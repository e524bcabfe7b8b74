"""A restore brings back no dice that were seen, no match number and nobody who was forgotten."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.operating.aftermath import note_beside
from bot.store.operating.backups import backups_folder
from bot.store.schema import metadata

from .rig.party import Party


@pytest.fixture
def party(night):
    return Party(night, count=3).play_a_match()


def start_again(night):
    night.restart()
    night.wait(20)


def numbers(night):
    return [each for (each,) in night.ledger.connection.execute("SELECT number FROM matches ORDER BY id")]


def test_an_open_match_is_abandoned_with_its_rounds_and_its_later_boards_go(night):
    party = Party(night).begin("pokerdice", rounds=5, clock=10)

    def play_a_round():
        for label in ("Roll", "Stand") * 2:
            party.tap(label)
        night.wait(2)

    play_a_round()
    backup, thrown = night.back_up(), party.throws
    play_a_round()
    night.restore(backup)
    start_again(night)

    assert party.throws == thrown and not party.showing("Join") and not night.ledger.kept
    assert "restored from a backup" in list(party.channel.messages.values())[-1].text
    assert night.ledger.count("matches WHERE NOT finished") == 1
    assert night.ledger.count("seats WHERE round_wins = 1 AND ended_at IS NOT NULL")


def test_a_lobby_whose_secret_has_been_published_is_closed_at_the_foot_of_its_channel(night):
    party = Party(night)
    party.type("pokerdice start", rounds=1)
    party.tap("Join", party.members[1])
    backup = night.back_up()
    party.tap("Start", party.host)
    night.wait(3)
    party.play_out()
    night.restore(backup)
    start_again(night)

    assert "restored from a backup" in list(party.channel.messages.values())[-1].text
    assert not night.ledger.kept


@pytest.mark.parametrize(
    "restores", ["restore start", "restore restore start", "restore start restore start"]
)
def test_erasures_are_repeated_and_no_number_is_used_twice(night, party, restores):
    elsewhere = Party(night).play_a_match()
    manager, (ana, ben, cy) = party.add_manager(), party.members
    backup = night.back_up()
    party.play_a_match()
    party.confirm("privacy forget")
    party.confirm("settings forget", manager, member=ben)
    elsewhere.confirm("settings erase", manager)

    for step in restores.split():
        night.restore(backup) if step == "restore" else start_again(night)

    stored = night.ledger.dump()
    assert [str(each.id) in stored for each in (ana, ben, elsewhere.channel.guild, cy)] == [False] * 3 + [
        True
    ]
    Party(night, party.channel).play_a_match()
    assert numbers(night) == [1, 3] and not note_beside(night.file).exists()


def test_someone_who_came_back_before_the_backup_is_not_forgotten_again(night, party):
    party.confirm("privacy forget")
    party.play_a_match()

    night.restore(night.back_up())
    start_again(night)

    assert night.ledger.count(f"seats WHERE player_id = {party.host.id}") == 1


def test_the_work_lapses_once_an_older_release_has_played_on_the_file(night, aces):
    night.restore(night.back_up())
    with closing(sqlite3.connect(night.file)) as older, older:
        older.execute("INSERT INTO log SELECT id, 999, '[]' FROM matches")

    start_again(night)

    assert aces.is_open and aces.is_up_to_date and not note_beside(night.file).exists()


def test_a_daily_backup_tells_what_an_empty_database_in_the_lost_ones_place_cannot(night, party):
    elsewhere, old = Party(night).play_a_match(), night.back_up()
    (dailies := backups_folder(night.file)).mkdir()
    night.back_up().rename(dailies / "2030-01-01.db")
    party.play_a_match()
    party.confirm("privacy forget")
    elsewhere.confirm("settings erase", party.add_manager())
    night.back_up().rename(dailies / "2030-01-02.db")
    night.kill()
    for table in reversed(metadata.sorted_tables):
        night.ledger.connection.execute(f"DELETE FROM {table.name}")

    night.restore(old)
    start_again(night)

    assert not any(str(each.id) in night.ledger.dump() for each in (party.host, elsewhere.channel.guild))
    Party(night, party.channel).play_a_match()
    assert numbers(night) == [1, 3]
