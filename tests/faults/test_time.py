"""The system clock may be wrong or step, and the process may stand still."""

import re

import pytest
from discord.utils import DISCORD_EPOCH

from bot.chat.transport.clock import DiscordClock

from .rig.party import Party

HOUR, DAY = 3600, 86400


def seconds_shown(night, party):
    return int(re.search(r"<t:(\d+):R>", party.board.text)[1]) - night.world.clock()


@pytest.mark.parametrize("step", [-HOUR, DAY])
def test_a_step_of_the_system_clock_changes_nothing(night, timed, step):
    automatic = Party(night).begin("aces", pace="auto", lives=5)
    night.clock_error, turns = step, automatic.stored.turn_number
    timed.tap("Roll")
    night.wait(10)
    assert timed.is_open and timed.timeouts == 0 and 18 < seconds_shown(night, timed) < 21
    assert automatic.stored.turn_number >= turns + 4 and automatic.is_up_to_date


@pytest.mark.parametrize("has_date", [True, False], ids=["by the Date header", "by ids alone"])
@pytest.mark.parametrize("error", [-HOUR, HOUR])
def test_a_wrong_system_clock_is_warned_of_and_discords_is_used(night, error, has_date, monkeypatch):
    if not has_date:
        monkeypatch.setattr("tests.faults.rig.network.formatdate", lambda *_, **__: "")
    night.clock_error = error
    night.restart()
    waiting = Party(night)
    waiting.type("aces start")
    timed = Party(night).begin("aces", clock=30)
    assert 25 < seconds_shown(night, timed) < 30
    night.wait(120)
    assert waiting.calls("send") == []
    [warning] = [each.getMessage() for each in night.log]
    assert re.search(r"clock is (3599|360\d) s " + ("ahead" if error > 0 else "behind"), warning)


def test_a_start_with_the_system_clock_a_day_ahead_closes_no_match(night, timed):
    night.clock_error = DAY
    night.restart()
    night.wait(5)
    assert timed.is_open and 24 < seconds_shown(night, timed) < 30


@pytest.mark.parametrize(("after", "frozen"), [(0, 20), (6, 20), (0, 6.5)])
def test_time_in_which_the_process_stood_still_is_not_the_players(night, after, frozen):
    party = Party(night).begin("aces", clock=10)
    night.wait(after)
    night.freeze(frozen)
    night.wait(frozen + 9)
    assert party.timeouts == 0
    night.wait(3)
    assert party.timeouts == 1


def test_nobody_is_timed_out_of_a_turn_that_was_not_shown_and_no_clock_is_written_for_it(night, timed):
    night.bot.client.resources.pacer.hold_back(int(night.now + 600) * 1000)
    night.wait(35)
    versions = len(night.ledger.histories[timed.stored.id])
    night.wait(500)
    assert timed.timeouts == 1 and len(night.ledger.histories[timed.stored.id]) == versions
    night.wait(70)
    assert timed.is_up_to_date and timed.timeouts == 1 and seconds_shown(night, timed) > 20


def test_a_periodic_job_that_raises_is_logged_and_runs_again(night, monkeypatch):
    runs = []

    async def load():
        runs.append(night.now)
        assert len(runs) > 1

    monkeypatch.setattr(night.bot.client.resources.pings, "load", load)
    night.bot.client.service.is_shared = True
    night.bot.link.identify()
    night.wait(30)
    assert len(runs) >= 3
    [error] = night.errors
    assert "bug" in error and "AssertionError" in error
    night.log.clear()


@pytest.mark.parametrize(("skipped", "is_jump"), [(20, False), (900, True)])
async def test_making_up_the_fraction_that_a_date_lacks_takes_no_time_from_a_player(skipped, is_jump):
    clock, jumps = DiscordClock(), []
    clock.on_jump = lambda: jumps.append(clock())
    clock.start()

    clock.hear((clock() + skipped - DISCORD_EPOCH) << 22)

    assert bool(jumps) == is_jump
