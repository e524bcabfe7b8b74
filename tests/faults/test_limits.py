"""Documented limits and promises that nothing else would miss."""

from msgspec.structs import replace

from bot.tables.steps import manners

from .rig.party import Party


def test_a_table_never_shows_its_secret_in_a_log_line(aces):
    table = aces.stored
    for text in (repr(table), str(table)):
        assert str(table.id) in text and repr(table.secret) not in text and table.secret.hex() not in text


def test_a_tick_times_nobody_out_of_a_turn_that_was_not_shown(timed):
    table = timed.stored
    late = table.deadline + 1
    assert manners.tick(table, late, turn_was_shown=False) == replace(table, waiting_since=late)
    assert manners.tick(table, late).step > table.step


def test_inputs_past_128_at_one_table_are_refused_at_once(night, aces):
    night.disk.commit_seconds = 1
    crowd = [night.world.add_member(f"Guest {number}") for number in range(140)]
    presses = [aces.on_turn.press(aces.board, "Roll"), *(each.press(aces.board, "Roll") for each in crowd)]
    night.wait(0.5)
    assert len([press for press in presses if press.reply and "swamped" in press.reply.text]) == 141 - 128


def test_a_member_gets_three_reports_at_once_and_others_are_not_held_up(night):
    party = Party(night)
    commands = [
        member.command(party.channel, "standings") for member in (*[party.host] * 5, party.members[1])
    ]
    night.wait(1)
    assert ["still working" in each.reply.text for each in commands] == [False] * 3 + [True] * 2 + [False]
