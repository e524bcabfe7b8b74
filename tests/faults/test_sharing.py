"""Tables share one token's calls: none may crowd out the others. Times are virtual, so they are exact."""

from collections import Counter

from bot.chat.inbound.allowances import MEMBER_BURST, MEMBER_RATE
from bot.chat.transport.pacer import BURST, CALLS_A_SECOND, CHANNEL_CALLS, CHANNEL_SPAN

from .rig.party import Party


def crowd(night, count, game, **options):
    parties = [Party(night) for _ in range(count)]
    for step in (
        lambda party: party.host.command(party.channel, f"{game} start", **options),
        lambda party: party.members[1].press(party.newest("Join"), "Join"),
        lambda party: party.host.press(party.newest("Start"), "Start"),
    ):
        for party in parties:
            step(party)
        night.wait(1)
    night.until(lambda: all(party.board for party in parties), every=0.5)
    return parties


def test_a_member_who_hammers_slows_no_other_table_and_spends_few_calls(night, poker):
    other = Party(night).begin("pokerdice", clock=0)
    other.tap("Roll")
    undisturbed = other.tap("A").latency
    poker.tap("Roll")
    member, version, began, seconds = (
        poker.on_turn,
        len(night.ledger.histories[poker.stored.id]),
        night.now,
        15,
    )

    for _ in range(seconds * 2):
        for letter in "ABCDE":
            member.press(poker.board, letter)
            poker.tap_reaction(member, poker.board, letter)
            member.command(poker.channel, "table show")
            member.command(poker.channel, "standings")
        assert other.tap("A").latency < undisturbed + 0.01

    windows = seconds * 1000 // CHANNEL_SPAN + 1
    calls = Counter(call.route for call in poker.calls(since=began))
    assert max(calls["send"], calls["edit"]) <= CHANNEL_CALLS * windows
    assert calls.total() <= 5 * seconds
    assert len(night.ledger.histories[poker.stored.id]) - version <= MEMBER_BURST + MEMBER_RATE * seconds
    assert not any(call.status == 429 for call in night.world.calls)
    night.wait(5)
    assert poker.is_up_to_date


def test_after_a_restart_boards_that_are_right_are_not_edited(night, aces, poker):
    poker.tap("Roll")
    poker.tap("Stand")
    night.restart()
    restarted = night.now
    night.wait(10)
    assert [call.route for party in (aces, poker) for call in party.calls(since=restarted)] == [
        "get_message"
    ] * 2


def test_after_a_restart_a_move_that_was_stored_and_never_shown_is_drawn(night, aces):
    night.disk.after_commit.append(night.kill)
    aces.tap("Roll")
    night.disk.after_commit.remove(night.kill)
    assert not aces.is_up_to_date
    night.restart()
    night.wait(2)
    assert aces.is_up_to_date


def test_after_a_restart_boards_are_redrawn_gradually_and_presses_come_first(night):
    parties = crowd(night, 100, "aces", clock=600)
    night.restart()
    restarted = night.now
    assert parties[-1].tap("Roll").answered
    assert parties[-1].is_up_to_date
    night.wait(0.5)
    assert sum(len(party.calls(since=restarted)) for party in parties) <= BURST + CALLS_A_SECOND
    night.wait(3)
    edits = [len(party.calls("edit", since=restarted)) for party in parties[:-1]]
    assert all(edits)
    assert sum(edits) <= len(edits) + BURST  # The first few go out before their new deadline is stored.
    assert not any(call.status == 429 for call in night.world.calls)


def test_a_board_that_a_member_waits_for_is_not_queued_behind_auto_tables(night, aces):
    automatic = crowd(night, 120, "aces", pace="auto", lives=5)
    night.wait(3)
    assert sum(not party.is_up_to_date for party in automatic) > CALLS_A_SECOND / 2
    aces.board.delete()
    night.wait(0.2)
    assert aces.is_up_to_date


def test_calls_that_a_locked_database_held_up_do_not_go_out_in_a_bunch(night, aces):
    parties = crowd(night, 150, "aces", clock=600)
    night.restart()
    night.wait(0.3)
    night.disk.commit_seconds = 2.5
    night.wait(0.1)
    night.disk.mend()
    night.wait(2.6)
    aces.board.delete()
    night.wait(0.3)
    assert aces.is_up_to_date
    night.wait(10)
    assert all(party.calls("edit") for party in parties)
    assert not any(call.status == 429 for call in night.world.calls)


def test_a_restart_rewrites_a_clock_only_as_its_board_is_drawn(night):
    parties = crowd(night, 100, "aces", clock=600)
    before = sum(map(len, night.ledger.histories.values()))
    night.restart()
    restarted = night.now
    night.wait(0.5)
    drawn = sum(len(party.calls("edit", since=restarted)) for party in parties)
    assert sum(map(len, night.ledger.histories.values())) - before <= drawn + BURST < len(parties) / 2
