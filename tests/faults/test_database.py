"""A database that is full, gone, slow or damaged."""

import asyncio

import pytest

from bot.demo.loopback.interactions import DEFER_UPDATE
from bot.store.database import StoreError

from .rig.party import Party


@pytest.mark.parametrize("trouble", ["full", "unreachable"])
def test_a_move_that_cannot_be_stored_does_not_count_and_costs_no_time(night, timed, trouble):
    throws, board = timed.throws, timed.board.text
    setattr(night.disk, trouble, True)
    press = timed.tap("Roll")
    assert press.reply.private
    assert "don't know yet whether that counted" in press.reply.text
    night.wait(100)
    assert (timed.throws, timed.board.text) == (throws, board)

    night.disk.mend()
    night.wait(29)
    assert timed.timeouts == 0
    timed.tap("Roll")
    assert timed.throws != throws
    assert timed.is_up_to_date


def test_a_clock_that_runs_out_while_the_disk_is_full_starts_again(night, timed):
    night.disk.full = True
    night.wait(100)
    night.disk.mend()
    night.wait(29)
    assert timed.timeouts == 0
    night.wait(5)
    assert timed.timeouts == 1


def test_a_commit_that_reports_an_error_after_taking_effect_counts(night, poker):
    night.disk.unconfirmed = True
    press = poker.tap("Roll")
    assert press.replies == []
    assert len(poker.throws) == 1
    assert poker.is_up_to_date


def test_commits_that_go_unconfirmed_do_not_set_off_more_of_them(night, timed):
    night.disk.unconfirmed = True
    night.bot.loop.call_soon(night.bot.client.service.restart_clocks)
    night.wait(10)
    assert 0 < night.disk.struck["database: commit unconfirmed"] < 5


def test_a_late_commit_is_deferred_and_then_shown(night, poker):
    board = poker.board.text
    night.disk.commit_seconds = 5
    press = poker.tap("Roll")
    night.wait(4)
    assert press.answer_type == DEFER_UPDATE
    assert poker.board.text == board
    night.wait(1)
    assert len(poker.throws) == 1
    assert poker.is_up_to_date


def test_no_table_opens_on_a_full_disk_and_the_channel_stays_free(night):
    party = Party(night)
    night.disk.full = True
    assert "can't reach my database" in party.type("aces start").reply.text
    assert party.channel.messages == {}
    night.disk.mend()
    assert party.begin("aces").is_up_to_date


def test_an_unreadable_match_is_set_aside_and_the_rest_go_on(night, aces, poker):
    night.kill()
    damaged, execute = aces.stored.id, night.ledger.connection.execute
    execute("UPDATE tables SET snapshot = substr(snapshot, 1, 200) WHERE id = ?", (damaged,))
    night.restart()
    (error,) = night.errors
    assert f"{damaged} cannot be read" in error
    night.log.clear()

    poker.play_out()
    assert poker.stored.ending.why == "finished"
    assert execute("SELECT id FROM tables WHERE set_aside").fetchall() == [(damaged,)]
    assert aces.tap("Roll").reply.private
    assert not aces.type("aces start").reply.private


def test_a_public_command_that_fails_late_is_refused_in_private(night, poker, monkeypatch):
    async def fails_slowly(*query):
        await asyncio.sleep(2)
        raise StoreError("timed out")

    monkeypatch.setattr("bot.store.results.evenings.of_match", fails_slowly)
    before = list(poker.channel.messages)
    command = poker.type("standings")
    night.wait(3)
    assert list(poker.channel.messages) == before
    assert command.replies[-1].private and "database" in command.replies[-1].text
