"""Private views follow the rounds: an earlier round's go, and new dice come unasked."""

import re

import pytest

from bot.games.state import seen_by

from .rig.network import Hitch
from .rig.party import Party


def private_to(party, member):
    theirs = (each for each in party.world.interactions.values() if each.member is member)
    return [message for each in theirs for message in each.replies if message.private and not message.deleted]


def faces_in(text):
    return sorted(map(int, re.findall(r"<:ph?(\d):", text)))


def everyone_has_just_their_dice(party):
    for seat, member in enumerate(party.members):
        [view], [own] = private_to(party, member), seen_by(party.stored.state, seat).hidden
        assert view.id > party.board.id and faces_in(view.text) == sorted(own.dice)
    return True


def next_round(night, party):
    party.tap("Raise")
    party.tap("Doubt")
    night.wait(3)


@pytest.fixture
def liars(night):
    return Party(night, count=3).begin("liarsdice", clock=0)


def test_each_rounds_dice_come_below_its_board_and_earlier_views_and_hints_go(night, liars):
    assert everyone_has_just_their_dice(liars)
    liars.tap("Peek", liars.host)
    liars.tap("Hint")
    shown = [face for each in liars.stored.state.hidden for face in each.dice]

    next_round(night, liars)

    assert everyone_has_just_their_dice(liars)
    assert len(faces_in(liars.board.text)) >= len(shown)
    liars.tap("Raise")
    assert "doubted" not in liars.board.text and everyone_has_just_their_dice(liars)


def test_the_dice_follow_a_board_that_moves(night, liars):
    liars.type("table show")
    night.wait(2)

    assert everyone_has_just_their_dice(liars)


def test_they_are_in_their_owners_language(night):
    party = Party(night)
    party.members[1].locale = "de"
    party.begin("liarsdice", clock=0)

    assert ["your dice" in private_to(party, each)[0].text for each in party.members] == [True, False]


def test_without_a_live_token_nothing_is_sent_until_the_next_press(night, liars):
    night.idle(15 * 60)
    began = night.now
    next_round(night, liars)
    [idle] = [each for each in liars.members if private_to(liars, each)[-1].id < liars.board.id]
    assert all(call.status < 400 for call in liars.calls("follow_up", "delete_reply", since=began))

    liars.tap("Peek", idle)
    assert private_to(liars, idle)[-1].id > liars.board.id


def test_old_dice_go_even_if_the_new_cannot_be_sent(night, liars):
    night.network.spoil("follow_up", Hitch(404, 10015), times=3)
    next_round(night, liars)

    assert not any(private_to(liars, each) for each in liars.members) and night.errors == []


def test_the_ending_leaves_no_view(night, liars):
    liars.host.press(liars.type("table end").reply, "Confirm")
    night.wait(3)

    assert liars.ending
    assert not any(faces_in(view.text) for each in liars.members for view in private_to(liars, each))


def test_in_mia_a_throwers_view_goes_with_its_round(night):
    mia = Party(night).begin("mia", clock=0)
    thrower = mia.on_turn
    mia.tap("Roll")
    night.wait(1)
    thrower.press(private_to(mia, thrower)[0], "Claim")
    night.wait(1)
    mia.tap("Peek", thrower)
    assert private_to(mia, thrower)

    mia.tap("Doubt")
    night.wait(3)

    assert not private_to(mia, thrower) and faces_in(mia.board.text)


def test_the_dice_come_back_after_a_bid_from_the_view_that_took_their_place(night, liars):
    bidder = liars.on_turn
    night.wait(1)
    for act, label in ((bidder.choose, "Any other bid…"), (bidder.press, "6"), (bidder.choose, "9 sixes")):
        act(liars.board if label.startswith("Any") else private_to(liars, bidder)[0], label)
        night.wait(1.5)

    assert liars.on_turn is not bidder and everyone_has_just_their_dice(liars)


def test_a_view_that_goes_with_its_move_is_not_deleted_again(night):
    mia = Party(night).begin("mia", clock=0)
    thrower = mia.on_turn
    mia.tap("Roll")
    [view] = private_to(mia, thrower)
    night.wait(1)
    thrower.choose(view, view.menus[0]["options"][0]["label"])
    night.wait(1)
    mia.tap("Doubt")
    night.wait(3)

    assert view.deleted and len(mia.calls("delete_reply")) == 1
