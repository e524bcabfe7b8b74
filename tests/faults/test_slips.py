"""A slip of the thumb does nothing, whatever it lands on."""

import pytest

from bot.demo.loopback.bodies import flatten
from bot.demo.loopback.interactions import UPDATE
from bot.games.catalog import GAMES
from tests.loopback.controls import pick
from tests.loopback.players import HOLD_REACTIONS

from .rig.party import Party


def screen(party):
    return {id: message.body["components"] for id, message in party.channel.messages.items()}


def in_reach(party, member):
    """Every control that the member can see."""
    theirs = [each for each in party.world.interactions.values() if each.member is member]
    private = [message for each in theirs for message in each.replies if message.private]
    return [
        pick(message, part, party.random)
        for message in (*party.channel.messages.values(), *private)
        for part in flatten(message.body.get("components") or [])
        if "custom_id" in part and not (part.get("disabled") or message.deleted)
    ]


def slip_on_everything(night, party, member):
    """The member has just pressed something."""
    night.wait(0.3)
    before = party.stored.state, party.stored.seats, party.stored.paused, party.stored.id
    slips = [each.use(member) for each in in_reach(party, member) if each.label not in HOLD_REACTIONS]
    night.wait(0.6)

    assert (party.stored.state, party.stored.seats, party.stored.paused, party.stored.id) == before
    assert slips and all(each.answered and not each.replies for each in slips)
    assert all(each.answer_type == UPDATE for each in slips if "values" in each.data)


@pytest.mark.parametrize("key", GAMES)
def test_no_second_tap_does_anything_from_the_lobby_to_the_ending(night, key):
    party = Party(night)
    party.type(f"{key} start", clock=0, **{"aces": {"dice": 1}, "liarsdice": {"dice": 2}}.get(key, {}))
    for member, label in ((party.members[1], "Join"), (party.host, "Start")):
        member.press(party.newest(label), label)
        slip_on_everything(night, party, member)
    while member := night.until(lambda: party.on_turn or party.ending) and party.on_turn:
        party.use(member, party.choose(hurry=True))
        slip_on_everything(night, party, member)

    assert party.stored.ending.why == "finished"


@pytest.fixture
def thrown(night):
    """Ana's first throw of Poker Dice, 0.1 s ago."""
    party = Party(night).begin("pokerdice", clock=0)
    taps(night, party, "Roll")
    return party


def taps(night, party, *labels, gap=0.1):
    for label in labels:
        party.host.press(party.board, label)
        night.wait(gap)


@pytest.mark.parametrize(
    ("labels", "held", "throws"),
    [
        ("A B C", (0, 1, 2), 1),
        ("A A", (0,), 1),
        ("A B A", (1,), 1),
        ("A Roll", (0,), 2),
        ("A Roll Roll Stand", (0,), 2),
    ],
)
def test_holds_are_exempt_both_ways_but_for_the_same_die_twice(night, thrown, labels, held, throws):
    taps(night, thrown, *labels.split())

    assert (thrown.stored.state.held, thrown.stored.state.throws) == (held, throws)


def test_the_press_after_a_hold_by_reaction_is_no_slip(night, thrown):
    thrown.host.react(thrown.board, "🇦")
    night.wait(0.1)
    taps(night, thrown, "Roll")

    assert len(thrown.throws) == 2


def test_slips_do_not_prolong_the_wait(night, thrown):
    taps(night, thrown, "Roll", "Roll", "Roll", gap=0.3)
    assert len(thrown.throws) == 1

    taps(night, thrown, "Roll")
    assert len(thrown.throws) == 2


def test_a_slip_goes_by_discords_clock_however_late_it_arrives(night, thrown):
    night.freeze(2)
    before, slip = screen(thrown), thrown.host.press(thrown.board, "Stand")
    night.wait(3)

    assert slip.answered and screen(thrown) == before


def test_each_member_and_each_channel_has_a_thumb_of_its_own(night, thrown):
    elsewhere = Party(night)
    thrown.host.command(elsewhere.channel, "aces start")
    night.wait(0.1)
    thrown.host.press(elsewhere.newest("Start"), "Add computer")
    hint = thrown.members[1].press(thrown.board, "Hint")
    night.wait(0.1)

    assert len(elsewhere.stored.seats) == 2 and hint.reply


def test_a_pick_on_a_board_too_old_to_edit_is_answered_all_the_same(night):
    night.world.old_edits_capped = True
    party = Party(night).begin("liarsdice", clock=0)
    night.idle(61 * 60)

    pick = party.on_turn.choose(party.board, "2 sixes")
    night.wait(2)

    assert pick.answered and "bids 2" in party.board.text and night.world.problems == []
