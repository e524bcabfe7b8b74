"""An erasure finishes by itself, happens once, and leaves no trace."""

import sqlite3
from contextlib import closing

import pytest

from .rig.party import Party


@pytest.fixture
def party(night, monkeypatch):
    monkeypatch.setattr("bot.store.members.privacy._MATCHES_A_PART", 1)
    party = Party(night)
    for _ in range(3):
        party.play_a_match()
    return party


def column(night, query):
    return [value for (value,) in night.ledger.connection.execute(query)]


def at_the_commit_where(night, query, strike):
    def watch():
        if column(night, query)[0]:
            night.disk.after_commit.remove(watch)
            strike()

    night.disk.after_commit.append(watch)


def fill_the_disk(night):
    return lambda: setattr(night.disk, "full", True)


def on_disk(night):
    return b"".join(path.read_bytes() for path in night.file.parent.glob("dice.db*") if path.is_file())


def holds(night, id):
    return str(id).encode() in on_disk(night) or id.to_bytes(8, "big") in on_disk(night)


ONE_IS_RENAMED = "SELECT count(*) FROM seats WHERE player_id < 0"
FORMER_PLAYERS = "SELECT count(*) FROM seats WHERE player_id < 0 GROUP BY player_id"


def test_forgetting_that_a_kill_cuts_short_is_finished_after_the_start(night, party):
    at_the_commit_where(night, ONE_IS_RENAMED, night.kill)
    party.confirm("privacy forget")
    assert column(night, FORMER_PLAYERS) == [1]

    night.restart()
    night.wait(5)

    assert column(night, FORMER_PLAYERS) == [3] and not night.ledger.count("owed")
    assert not holds(night, party.host.id) and holds(night, party.members[1].id)


def test_asking_again_while_it_is_held_up_makes_one_former_player(night, party, monkeypatch):
    monkeypatch.setattr("bot.chat.transport.backoff.SOON", (60_000,))
    at_the_commit_where(night, ONE_IS_RENAMED, fill_the_disk(night))
    assert "was held up" in party.confirm("privacy forget").text
    night.disk.mend()

    assert "are erased" in party.confirm("privacy forget").text
    night.wait(70)

    assert column(night, FORMER_PLAYERS) == [3] and not night.ledger.count("owed")


def test_an_erasure_that_could_not_be_stored_is_not_said_to_be_done(night, party):
    night.disk.full = True
    question = party.confirm("privacy forget")

    assert "may not have begun" in list(night.world.interactions.values())[-1].reply.text
    assert question.button("Confirm") and not column(night, FORMER_PLAYERS)


def test_a_servers_erasure_finishes_by_itself_and_spares_what_came_since(night, party, monkeypatch):
    monkeypatch.setattr("bot.chat.transport.backoff.SOON", (60_000,))
    manager = party.add_manager()
    at_the_commit_where(night, "SELECT count(*) = 2 FROM matches", fill_the_disk(night))
    assert "was held up" in party.confirm("settings erase", manager).text
    night.disk.mend()
    party.play_a_match()
    manager.command(party.channel, "settings remember")
    assert night.ledger.count("matches") == 3

    night.wait(70)

    assert column(night, "SELECT id FROM matches") == [party.stored.id]
    assert [night.ledger.count(each) for each in ("house_rules", "players", "owed")] == [1, 2, 0]
    assert column(night, "SELECT results FROM tallies") == [1, 1]


def test_a_rematch_during_the_erasure_does_not_bring_the_member_back(night, party):
    first, other = party.members
    night.disk.commit_seconds = 0.4
    question = party.type("privacy forget").reply
    night.wait(2)
    first.press(question, "Confirm")
    night.wait(0.6)
    other.press(party.ending, "Rematch")
    night.wait(15)

    assert party.stored.is_lobby and night.ledger.histories[party.stored.id][0].table.is_seated(first.id)
    assert str(first.id) not in night.ledger.dump()


def test_a_name_that_a_backup_was_reading_leaves_the_disk_when_the_reader_has(night, party):
    with closing(sqlite3.connect(night.file, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        assert "are erased" in party.confirm("privacy forget").text
        assert holds(night, party.host.id)

    night.wait(10)

    assert not holds(night, party.host.id) and not night.ledger.count("owed")


def test_a_member_is_forgotten_at_once_in_a_server_whose_erasure_is_held_up(night, party, monkeypatch):
    monkeypatch.setattr("bot.chat.transport.backoff.SOON", (60_000,))
    at_the_commit_where(night, "SELECT count(*) = 2 FROM matches", fill_the_disk(night))
    party.confirm("settings erase", party.add_manager())
    night.disk.mend()

    assert "are erased" in party.confirm("privacy forget").text
    assert night.ledger.count("matches") == 2 and str(party.host.id) not in night.ledger.dump()
