"""During a deploy two processes hear everything. It counts once, however far one of them lags."""

import pytest

from .rig.night import Night
from .rig.party import Party

LAG = 40


@pytest.fixture
def night(migrated_postgres_url):
    with Night(postgres_url=migrated_postgres_url) as night:
        night.start()
        night.wait(3)
        yield night
        assert night.world.problems == night.errors == []


def lag_behind(night):
    night.start_another().link.delays = lambda event: (LAG if event == "INTERACTION_CREATE" else 0,)


def test_an_erasure_a_void_and_a_start_are_not_done_again(night):
    party = Party(night).play_a_match()
    manager = party.add_manager()
    lag_behind(night)
    party.confirm("settings erase", manager)
    party.play_a_match()
    party.confirm("table void", manager, match=1)
    manager.command(party.channel, "table restore", match=1)
    party.type("aces start")
    party.type("table leave")
    night.wait(3)
    before = night.ledger.dump(), list(party.channel.messages)

    night.wait(LAG + 5)

    assert (night.ledger.dump(), list(party.channel.messages)) == before
    assert night.ledger.count("matches WHERE NOT voided") == 1 and not night.ledger.kept


def test_with_no_table_open_the_database_is_left_alone_and_a_newer_release_still_stops_the_bot(night):
    party = Party(night).play_a_match()
    night.wait(60)
    night.disk.unreachable = True
    night.wait(3 * 3600)
    assert not night.disk.struck and not night.log
    night.disk.mend()

    night.ledger.connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = night.ledger.dump()
    command = party.type("aces start")

    assert not command.answered and night.ledger.dump() == before
    assert "a newer release" in night.log[0].getMessage()
