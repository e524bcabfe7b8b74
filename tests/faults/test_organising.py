"""A night is opened and called once, and a split seats everyone once, whatever cuts them off."""

import pytest

from bot.demo.loopback.permissions import EVERYDAY, Permission
from bot.demo.loopback.routes import NONCE_SECONDS
from tests.loopback.controls import schedule_for

from .rig.network import ALWAYS, LOST_ANSWER, Hitch
from .rig.night import Night
from .rig.party import Party


def schedule(night, party, role, manager=None):
    """For a minute that is over a minute away. Gives the answer, with that minute five seconds away."""
    due = (night.world.clock() // 60 + 2) * 60
    asked = (manager or party.add_manager()).command(
        party.channel, "evening schedule", **schedule_for(due), role=role
    )
    night.wait(due - 5 - night.world.clock())
    return asked.reply


def kill_after(night, moment, count=1):
    """Once so many commits, or requests to that route, have taken effect."""
    seen = []

    def reached(route="commit"):
        seen.append(route)
        if route == moment and seen.count(moment) == count:
            night.kill()

    night.disk.after_commit.append(reached)
    night.network.after_request.append(reached)


def expect_one_night(night, party):
    assert len(night.ledger.tables_in(party.channel)) == len(party.showing("Start")) == 1
    assert sorted(ping.user_id for ping in night.world.pings) == [each.id for each in party.members]


@pytest.fixture
def called(night):
    return gather_for_a_night(night)


def gather_for_a_night(night):
    """One subscribes, and the other has the role."""
    party = Party(night)
    party.type("pings", calls=True)
    schedule(night, party, party.channel.guild.add_role("Dice", party.members[1], mentionable=True))
    return party


@pytest.mark.parametrize("down_for", [1, 2 * NONCE_SECONDS])
@pytest.mark.parametrize(
    ("moment", "count"), [*(("commit", n) for n in range(1, 6)), ("send", 1), ("send", 2)]
)
def test_a_night_that_a_kill_cuts_off_is_opened_and_called_once(night, called, moment, count, down_for):
    kill_after(night, moment, count)
    night.until(lambda: not night.is_running)
    night.restart(after=down_for)
    night.wait(20)

    expect_one_night(night, called)


def test_two_processes_open_one_night(migrated_postgres_url):
    with Night(postgres_url=migrated_postgres_url) as night:
        night.start()
        night.wait(3)
        party = gather_for_a_night(night)
        night.start_another()
        night.network.spoil("send", LOST_ANSWER, 3)
        night.wait(40)

        expect_one_night(night, party)
        assert night.errors == []


def test_a_night_waits_until_its_presses_can_be_heard(night, called):
    night.bot.link.drop()
    night.wait(60)
    assert not night.ledger.histories
    night.bot.link.resume()
    night.wait(10)

    expect_one_night(night, called)


def test_a_restore_does_not_call_the_night_again(night, called):
    backup = night.back_up()
    night.wait(20)
    night.restore(backup)
    night.restart()
    night.wait(20)

    assert len(night.world.pings) == 2 and not night.ledger.histories


@pytest.mark.parametrize("is_everyone", [False, True])
def test_nobody_schedules_a_mention_that_they_could_not_make(night, is_everyone):
    party = Party(night)
    guild, may = party.channel.guild, Permission.MENTION_EVERYONE
    role = guild.everyone if is_everyone else guild.add_role("Staff", party.host)
    owner = night.world.add_member("Olga", EVERYDAY | Permission.MANAGE_GUILD | may)

    assert "You can't mention" in schedule(night, party, role).text
    assert "**Mention Everyone**" in schedule(night, party, role, owner).text
    assert not night.ledger.count("schedules")
    party.channel.allow(may)
    schedule(night, party, role, owner)
    assert not night.world.pings
    night.wait(10)
    assert [ping.user_id for ping in night.world.pings] == [None if is_everyone else party.host.id]


@pytest.fixture
def crowd(night):
    party = Party(night, count=12)
    party.type("aces start")
    for member in party.members[1:]:
        party.tap("Join", member)
    night.wait(3)
    return party


def threads_of(party):
    return [
        each for each in party.channel.guild.channels if each.parent is party.channel and not each.deleted
    ]


def expect_one_split(night, crowd):
    threads = threads_of(crowd)
    tables = [night.ledger.tables_in(each)[-1] for each in threads]
    assert sorted(seat.player for table in tables for seat in table.seats) == [
        each.id for each in crowd.members
    ]
    assert [len(Party(night, each).showing("Start")) for each in threads] == [1, 1]
    linking = [each for each in crowd.channel.messages.values() if f"<#{threads[0].id}>" in each.text]
    assert len(linking) == 1 and not crowd.showing("Start")


@pytest.mark.parametrize(
    ("moment", "count"), [*(("commit", n) for n in range(1, 5)), ("start_thread", 1), ("start_thread", 2)]
)
def test_a_split_that_a_kill_cuts_off_finishes_by_itself(night, crowd, moment, count):
    kill_after(night, moment, count)
    crowd.host.press(crowd.newest("Split"), "Split")
    night.until(lambda: not night.is_running)
    night.restart(after=2 * NONCE_SECONDS)
    night.wait(20)

    expect_one_split(night, crowd)


def test_tables_that_are_dealt_while_the_gateway_is_down_are_shown_when_it_resumes(night, crowd):
    night.network.spoil("start_thread", Hitch(way_back=2), ALWAYS)
    crowd.tap("Split", crowd.host)
    night.bot.link.drop()
    night.wait(20)
    night.bot.link.resume()
    night.wait(10)

    expect_one_split(night, crowd)


def test_lost_answers_make_no_spare_thread(night, crowd):
    night.network.spoil("start_thread", LOST_ANSWER, 2)
    crowd.tap("Split", crowd.host)
    night.disk.unconfirmed = True
    night.wait(5)
    night.disk.mend()
    night.wait(20)

    expect_one_split(night, crowd)


def test_a_lobby_that_is_being_split_cannot_start_and_deals_those_who_are_there(night, crowd):
    night.network.spoil("start_thread", Hitch(503), ALWAYS)
    crowd.tap("Split", crowd.host)
    assert "being split" in crowd.tap("Start", crowd.members[1]).reply.text
    crowd.tap("Leave", crowd.members.pop())
    night.network.mend()
    night.wait(20)

    expect_one_split(night, crowd)


def test_the_host_need_not_wait_for_a_split_that_is_held_up(night, crowd):
    night.network.spoil("start_thread", Hitch(503), ALWAYS)
    crowd.tap("Split", crowd.host)
    crowd.tap("Start", crowd.host)
    night.network.mend()
    night.wait(20)

    assert crowd.board and not threads_of(crowd)


def test_an_erasure_in_the_middle_of_a_split_leaves_nothing(night, crowd):
    night.network.spoil("start_thread", Hitch(way_back=5), ALWAYS)
    crowd.tap("Split", crowd.host)
    crowd.confirm("settings erase", crowd.add_manager())
    night.wait(30)

    assert str(crowd.channel.guild.id) not in night.ledger.dump()


def test_a_refused_thread_leaves_the_lobby_as_it_was(night, crowd):
    before = crowd.stored
    night.network.spoil("start_thread", Hitch(403, 50013), ALWAYS)
    crowd.tap("Split", crowd.host)
    night.wait(20)

    assert "Create Public Threads" in crowd.newest("Split").text and len(crowd.calls("start_thread")) == 1
    assert (crowd.stored.seats, crowd.stored.queued) == (before.seats, before.queued)
    crowd.tap("Start", crowd.host)
    assert crowd.stored.state


def test_a_thread_that_is_gone_or_locked_is_replaced_and_an_archived_one_is_used(night, crowd):
    for spoil in (lambda thread: thread.delete(), lambda thread: thread.archive(locked=True), None):
        crowd.tap("Split", crowd.host)
        night.wait(10)
        if spoil:
            first, second = [each for each in threads_of(crowd) if not each.locked]
            spoil(first)
            second.archive()
            crowd.type("aces start")
            for member in crowd.members[1:]:
                crowd.tap("Join", member)

    usable = [each for each in threads_of(crowd) if not each.locked]
    assert len(crowd.calls("start_thread")) == 4 and len({each.name for each in threads_of(crowd)}) == 3
    assert [len(Party(night, each).showing("Start")) for each in usable] == [1, 1]
