"""The daily under faults. Times are virtual, so a move or a kill can be made to cross with midnight."""

import pytest

from bot.demo.loopback.permissions import Permission
from bot.demo.loopback.routes import NONCE_SECONDS
from tests.loopback.runs import choose_on, step_on

from .rig.daily_party import STEPS_IN_A_SHEET, DailyParty
from .rig.link import EVENT_SECONDS
from .rig.network import HELD_REQUEST, LOST_ANSWER
from .rig.night import DAY_SECONDS, Night
from .simulation import day_promise
from .simulation.day_audience import DayAudience

SLOW_COMMIT = 0.2


def at_the_daily(night, seconds_left):
    """However a test goes, it must end with the whole promise kept."""
    night.sleep_until_midnight(less=seconds_left)
    audience = DayAudience(night)
    night.start()
    night.wait(3)
    yield DailyParty(night)
    night.wait(10)
    assert [*day_promise.days_stand(night), *day_promise.scoreboards_are_true(night, audience)] == []
    assert audience.faults == night.world.pings == night.world.problems == night.errors == []
    assert not night.ledger.count("owed") and not night.ledger.stray_runs


@pytest.fixture
def night():
    with Night() as night:
        yield night


@pytest.fixture
def party(night):
    """With an hour of the day left."""
    yield from at_the_daily(night, 3600)


@pytest.fixture
def late(night):
    """With 40 seconds of the day left."""
    yield from at_the_daily(night, 40)


def to_midnight(night):
    return -night.world.clock() % DAY_SECONDS


def test_a_post_whose_answer_was_lost_leaves_one_scoreboard(night, party):
    night.network.spoil("send", LOST_ANSWER, 2)
    party.take(party.host)
    night.wait(40)
    assert [each.id for each in party.scoreboards] == [party.day.message_id]


def test_so_it_does_across_a_restart_that_outlasts_the_nonce(night, party):
    night.network.after_request.append(lambda route: route == "send" and night.kill())
    party.take(party.host)
    night.network.after_request.clear()
    assert party.scoreboards and not party.day.message_id

    night.clock_error = -3600
    night.restart(after=NONCE_SECONDS + 20)
    night.wait(5)

    assert [each.id for each in party.scoreboards] == [party.day.message_id]


@pytest.mark.parametrize("is_committed", [False, True])
def test_a_kill_in_mid_close_closes_the_day_once(night, late, is_committed):
    late.hurry(late.take(late.host), 2)
    night.wait(to_midnight(night) - 1)
    night.disk.commit_seconds = SLOW_COMMIT
    night.disk.after_commit.append(night.kill)
    night.wait(1 + SLOW_COMMIT * (2 if is_committed else 0.5))
    night.kill()
    night.disk.after_commit.remove(night.kill)
    assert bool(late.day.closed_at) == is_committed and not late.newest("Record")

    night.restart()
    night.wait(5)

    assert ["Ana** wins" in each.text for each in late.scoreboards] == [True]


def test_a_close_whose_commit_is_unconfirmed_is_shown(night, late):
    late.hurry(late.take(late.host), 2)
    night.wait(to_midnight(night) - 1)
    night.disk.unconfirmed = True
    night.wait(1.5)
    night.disk.mend()
    night.wait(5)

    assert late.scoreboards == [late.newest("Record")]


@pytest.mark.parametrize(("offset", "counts"), [(-SLOW_COMMIT / 2, True), (-0.01, False), (0.1, False)])
def test_a_last_move_that_crosses_with_midnight_counts_wholly_or_not_at_all(night, late, offset, counts):
    """It comes so that its commit is under way, so that it is still being judged, or just too late."""
    late.hurry(view := late.take(late.host), STEPS_IN_A_SHEET - 1)
    last_move = choose_on(view, late.random, hurry=True)
    last_move = last_move._replace(value=last_move.value.removesuffix(":zero"))  # Or it would only ask.
    night.wait(to_midnight(night) + offset - EVENT_SECONDS)
    night.disk.commit_seconds = SLOW_COMMIT

    press = last_move.use(late.host)
    night.wait(10)

    [sheet], [scoreboard] = late.sheets, late.scoreboards
    assert sheet.won and sheet.finished == (sheet.given_away is not None) == counts
    assert ("unfinished" not in scoreboard.text) == (step_on(view) is None) == counts
    assert bool(press.reply) != counts


def test_an_edit_that_lands_over_the_final_form_is_mended(night, late):
    late.take(late.host)
    night.wait(to_midnight(night) - 5)
    night.network.spoil("edit", HELD_REQUEST)
    late.take(late.members[1])
    night.until(lambda: late.newest("Record"), seconds=20)
    night.until(lambda: not late.newest("Record"))
    night.wait(30)
    assert late.scoreboards == [late.newest("Record")]


def test_two_devices_get_one_sheet(night, party):
    commands = [party.host.command(each, "daily") for each in (party.channel, party.channel.add_thread())]
    night.wait(2)
    for command in commands:
        party.press_on(command.reply)
    assert len(party.sheets) == 1
    assert [step_on(command.reply) for command in commands] == [1, 1]


def test_a_system_clock_that_is_a_day_ahead_at_the_start_closes_nothing(night, party):
    party.hurry(party.take(party.host), 1)
    night.clock_error = DAY_SECONDS

    night.restart()
    night.wait(5)

    assert step_on(party.take(party.host)) == 1
    assert night.ledger.days.open == [party.day]


def test_a_restore_abandons_the_open_day_repeats_an_erasure_and_gives_no_second_sheet(night, party):
    ana, ben = party.members
    party.hurry(party.take(ana), 2)
    party.hurry(view := party.take(ben), 2)
    backup = night.back_up()
    party.hurry(view, 2)
    party.confirm("privacy forget", ana)

    night.restore(backup)
    night.restart()
    night.wait(5)

    assert party.day.is_abandoned and "restored from a backup" in party.newest("Record").text
    assert str(ana.id) not in night.ledger.dump() and "Ana" not in party.newest("Record").text
    assert "That day is over" in party.press_on(view).reply.text
    assert all("has closed" in party.take(member).text for member in party.members)
    assert night.ledger.count("sheets") == 2


def test_a_scoreboard_whose_names_automod_refuses_goes_without_them(night, late):
    late.channel.guild.blocked_word = "Ana"
    late.hurry(late.take(late.host))
    night.wait(4)
    assert ["Player 1" in each.text for each in late.scoreboards] == [True]
    night.wait(to_midnight(night) + 5)
    assert "Player 1** wins" in late.newest("Record").text


def test_a_scoreboard_that_was_to_move_waits_for_a_shut_channel(night, party):
    denied = Permission.VIEW_CHANNEL
    party.hurry(view := party.take(party.host), STEPS_IN_A_SHEET - 1)
    party.channel.deny(denied)
    party.hurry(view, 1)
    for number in range(5):
        party.take(night.world.add_member(f"Guest {number}"))
    night.wait(30)
    since = night.now
    night.wait(60)
    assert len(party.calls("send", since=since) + party.calls("edit", since=since)) == 1

    party.channel.allow(denied)
    night.wait(240)

    assert ["5 are playing" in each.text for each in party.scoreboards] == [True]


def test_a_scoreboard_that_cannot_move_down_gets_no_second_when_it_is_asked_for_elsewhere(night, party):
    party.hurry(view := party.take(party.host), STEPS_IN_A_SHEET - 1)
    party.channel.deny(Permission.SEND_MESSAGES)
    party.hurry(view, 1)

    elsewhere = DailyParty(night, party.channel.guild.add_channel())
    elsewhere.take(elsewhere.host)
    night.wait(20)

    assert (len(party.scoreboards), len(elsewhere.scoreboards)) == (1, 0)


def test_a_move_that_landed_unheard_is_found_when_the_next_post_is_refused(night, party):
    party.hurry(view := party.take(party.host), STEPS_IN_A_SHEET - 1)
    night.network.spoil("send", LOST_ANSWER)
    night.network.after_request.append(
        lambda route: route == "send" and party.channel.deny(Permission.SEND_MESSAGES)
    )
    party.hurry(view, 1)
    night.wait(60)

    assert [each.id for each in party.scoreboards] == [party.day.message_id]


def test_an_erasure_does_not_reopen_an_archived_thread(night, party):
    thread = DailyParty(night, party.channel.add_thread())
    thread.take(party.host)
    thread.channel.archive()
    party.confirm("privacy forget")
    night.wait(10)
    assert thread.channel.archived
    thread.channel.reopen()
    night.wait(20)


@pytest.fixture
def deploy(migrated_postgres_url):
    """A night with 40 seconds of the day left, its players, and a second process."""
    with Night(postgres_url=migrated_postgres_url) as night:
        for party in at_the_daily(night, 40):
            yield night, party, night.start_another()


def hear_commands(process, *delays):
    process.link.delays = lambda event: delays if event == "INTERACTION_CREATE" else (0,)


def test_two_processes_give_one_sheet_and_close_the_day_once(deploy):
    night, party, other = deploy
    commands = []
    for hearing, deaf in ((night.bot, other), (other, night.bot)):
        hear_commands(hearing, 0)
        hear_commands(deaf)
        commands.append(party.host.command(party.channel, "daily"))
    night.wait(2)
    assert party.hurry(commands[-1].reply, 2) == 2 and step_on(commands[0].reply) == 0

    night.wait(to_midnight(night) + 5)

    assert [sheet.won for sheet in party.sheets] == [True]
    assert party.scoreboards == [party.newest("Record")]


def test_a_day_that_another_process_opened_is_closed_by_the_one_that_outlives_it(deploy):
    night, party, other = deploy
    hear_commands(night.bot)
    party.hurry(party.take(party.host), 2)
    other.stop()

    night.wait(to_midnight(night) + 5)

    assert party.day.closed_at and party.scoreboards == [party.newest("Record")]
