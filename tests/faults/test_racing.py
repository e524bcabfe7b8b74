"""Races under faults. Times are virtual, so a move can be made to cross with the race's own steps."""

from itertools import pairwise

import pytest

from bot.chat.inbound.dispatcher import UNCONFIRMED
from bot.history.record import record_of
from bot.tables.model import race
from tests.loopback.runs import step_on

from .rig.link import EVENT_SECONDS
from .rig.night import Night
from .rig.racing_party import RacingParty
from .rig.timeline import EPOCH
from .simulation import race_promise
from .simulation.audience import Audience

SLOW_COMMIT = 0.2
# Seconds from the race's step to the move: before its commit begins, during it, and after it.
CROSSINGS = [(-SLOW_COMMIT / 2, True), (SLOW_COMMIT / 2, False), (2 * SLOW_COMMIT, False)]


@pytest.fixture
def racing(night):
    """Two members in a race of five rounds of Poker Dice, neither of whom has thrown."""
    yield RacingParty(night).begin("pokerdice", minutes=5)
    assert [*race_promise.runs_stand(night), *race_promise.records_agree(night)] == []


def is_true(night, party):
    return len(party.scoreboards) == 1 and Audience(night).shows(party.scoreboard, party.stored)


def seconds_left(night, party):
    return race.time_left(party.stored, round(night.world.clock() * 1000)) / 1000


def press_near(night, party, used, offset, member, label):
    """The press reaches the bot `offset` seconds after the first beat by which so much time is `used`."""
    night.until(lambda: party.stored.delayed + race.BEAT >= used, seconds=used / 1000, every=0.5)
    table, view = party.stored, party.view_of(member)  # An ending takes the view away.
    beat = min(table.waiting_since + race.BEAT, race.ends_at(table))
    night.wait(beat / 1000 - EPOCH - night.now + offset - EVENT_SECONDS - 1)
    night.disk.commit_seconds = SLOW_COMMIT
    night.wait(1)
    press = member.press(view, label)
    night.wait(5)
    return press


def test_after_a_kill_every_run_goes_on_at_the_same_dice_and_the_time_is_given_back(night, racing):
    for member, hold in zip(racing.members, "AB", strict=True):
        racing.tap_on_view(member, "Roll")
        racing.tap_on_view(member, hold)
    runs, left = racing.stored.runs, seconds_left(night, racing)
    controls = [racing.view_of(member).buttons for member in racing.members]

    night.restart(after=600)
    night.wait(2)

    assert racing.stored.runs == runs
    assert seconds_left(night, racing) == pytest.approx(left, abs=race.BEAT / 1000)
    assert is_true(night, racing)
    assert [racing.tap("Play", member).reply.buttons for member in racing.members] == controls
    racing.tap_on_view(racing.host, "Roll")
    assert [len(throw.dice) for throw in racing.run_of(racing.host).throws] == [5, 4]


def test_a_move_that_was_stored_but_never_shown_is_not_made_again(night, racing):
    night.disk.after_commit.append(night.kill)
    racing.tap_on_view(racing.host, "Roll")
    night.disk.after_commit.remove(night.kill)
    night.restart()
    assert step_on(racing.view_of(racing.host)) == 0

    racing.tap_on_view(racing.host, "Roll")

    assert len(racing.run_of(racing.host).throws) == step_on(racing.view_of(racing.host)) == 1


@pytest.mark.parametrize(("offset", "counts"), CROSSINGS)
def test_a_move_that_crosses_with_the_end_counts_wholly_or_not_at_all(night, offset, counts):
    party = RacingParty(night).begin("pokerdice", minutes=1)
    party.hurry(party.members)
    view = party.view_of(party.host)

    press = press_near(night, party, 60_000, offset, party.host, "Stand")

    record = record_of(night.ledger.past(party.stored))
    assert len(party.run_of(party.host).totals) == counts
    assert record["scores"][0] == party.run_of(party.host).points
    assert (step_on(view), bool(press.reply)) == (1 + counts, not counts)
    assert party.ending and not night.ledger.count("runs")
    assert list(race_promise.records_agree(night)) == []


@pytest.mark.parametrize(("offset", "counts"), CROSSINGS)
def test_a_first_throw_that_crosses_with_a_drop_counts_wholly_or_not_at_all(night, racing, offset, counts):
    rival, sleeper = racing.members
    racing.tap_on_view(rival, "Roll")

    press = press_near(night, racing, race.DROPPED_AFTER, offset, sleeper, "Roll")

    assert len(racing.run_of(sleeper).throws) == step_on(racing.view_of(sleeper)) == counts
    assert racing.stored.is_seated(sleeper.id) == counts
    assert bool(press.reply) != counts


def test_a_move_whose_commit_reports_an_error_after_taking_effect_is_shown(night, racing):
    night.disk.unconfirmed = True
    press = racing.tap_on_view(racing.host, "Roll")
    assert press.replies == []
    assert len(racing.run_of(racing.host).throws) == step_on(racing.view_of(racing.host)) == 1


def test_a_move_whose_fate_could_not_be_learnt_reaches_the_scoreboard_and_counts_once(night, racing):
    racing.tap_on_view(racing.host, "Roll")

    def cut_off():
        night.disk.unconfirmed = night.disk.unreachable = racing.run_of(racing.host).step == 2

    night.disk.after_commit.append(cut_off)
    assert racing.tap_on_view(racing.host, "Stand").reply.text == UNCONFIRMED
    night.disk.after_commit.remove(cut_off)
    night.disk.mend()
    night.wait(8)

    assert is_true(night, racing)
    racing.tap_on_view(racing.host, "Stand")
    assert racing.run_of(racing.host).step == step_on(racing.view_of(racing.host)) == 2


def test_a_full_disk_costs_a_race_no_time(night, racing):
    racing.hurry(racing.members)
    left = seconds_left(night, racing)
    night.disk.full = True
    night.wait(100)
    night.disk.mend()
    night.wait(4)
    assert seconds_left(night, racing) == pytest.approx(left, abs=race.LONGEST_GAP / 1000)


def test_a_deleted_scoreboard_is_posted_again_and_the_views_stay(night, racing):
    racing.tap_on_view(racing.host, "Roll")
    view = racing.view_of(racing.host)
    racing.scoreboard.delete()
    night.wait(4)
    assert is_true(night, racing)
    assert racing.view_of(racing.host) is view
    racing.tap_on_view(racing.host, "Stand")
    assert len(racing.run_of(racing.host).totals) == 1


def test_the_scoreboard_is_edited_at_most_every_three_seconds(night):
    party, written = RacingParty(night, count=4).begin("yacht", pace="together"), []
    scoreboard = party.scoreboard
    night.world.watchers.append(lambda _, message: message is scoreboard and written.append(night.now))
    for _ in range(10):
        for member in party.members:
            party.hurry([member])
    night.wait(3)
    assert len(written) > 2
    assert min(round(late - early, 2) for early, late in pairwise(written)) >= 3
    assert is_true(night, party)


@pytest.fixture
def deploy(migrated_postgres_url):
    """A night, its race of one round, and a second process that serves the race too."""
    with Night(postgres_url=migrated_postgres_url) as night:
        night.start()
        night.wait(3)
        party = RacingParty(night).begin("pokerdice", pace="together", rounds=1)
        yield night, party, night.start_another()
        assert [*race_promise.runs_stand(night), *race_promise.records_agree(night)] == []
        assert night.world.problems == night.errors == []


def hear_presses(process, *delays):
    process.link.delays = lambda event: delays if event == "INTERACTION_CREATE" else (0,)


@pytest.mark.parametrize("lag", [0, 1.5])
def test_two_processes_make_each_move_once_and_post_one_ending(deploy, lag):
    night, party, other = deploy
    hear_presses(other, lag)
    for _ in range(2):
        assert len(party.scoreboards) == 1
        party.hurry(party.members)
    night.wait(10)

    runs = record_of(night.ledger.past(party.stored))["runs"]
    assert [(len(run["throws"]), run["finished"]) for run in runs] == [(1, True)] * 2
    assert [step_on(party.view_of(member)) for member in party.members] == [None, None]
    assert (len(party.showing("Rematch")), party.scoreboards) == (1, [])


def test_a_race_ends_though_a_run_was_finished_by_a_process_that_has_gone(deploy):
    night, party, other = deploy
    first, last = party.members
    party.hurry(party.members)
    used = party.stored.delayed
    night.until(lambda: party.stored.delayed > used)  # A beat that the two contest makes one of them look.
    night.wait(0.5)
    hear_presses(night.bot)
    party.hurry([first])
    other.stop()
    hear_presses(night.bot, 0)

    party.hurry([last])
    night.wait(15)

    assert party.ending
