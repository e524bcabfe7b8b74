"""What the bot does about each of Discord's error codes."""

import pytest

from bot.demo.loopback.permissions import Permission

from .rig.network import ALWAYS, LOST_ANSWER, Hitch
from .rig.party import Party

HOUR = 3600


def test_a_press_that_comes_too_late_to_answer_is_shown_with_the_bot_token(night, aces):
    before = aces.throws
    night.bot.link.delays = lambda event: (5,)
    aces.tap("Roll")
    night.wait(6)
    assert [call.code for call in aces.calls("callback")][-1] == 10062
    assert aces.throws != before
    assert aces.is_up_to_date
    assert aces.calls("edit")


@pytest.mark.parametrize("refusal", [Hitch(404, 10015), Hitch(401, 50027)])
def test_an_expired_token_is_dropped(night, poker, refusal):
    poker.tap("Roll")
    night.network.spoil("edit_reply", refusal, ALWAYS)
    for letter in "AB":
        poker.tap_reaction(poker.on_turn, poker.board, letter)
        night.wait(2)
    assert poker.board.button("Roll 3")
    assert len(poker.calls("edit_reply")) == 1


def test_an_answer_that_was_already_taken_is_not_applied_again(night, poker):
    before = poker.throws
    night.network.spoil("callback", LOST_ANSWER)
    poker.tap("Roll")
    night.wait(2)
    assert poker.calls("callback")[-1].code == 40060
    assert len(poker.throws) == len(before) + 1
    assert poker.is_up_to_date


def test_a_board_found_to_be_gone_is_posted_again(night, timed):
    timed.board.delete(announce=False)
    night.wait(35)
    assert 10008 in [call.code for call in timed.calls("edit")]
    assert timed.is_up_to_date


@pytest.mark.parametrize("code", [10003, 10004])
def test_a_table_whose_channel_or_server_is_gone_closes(night, timed, code):
    night.network.spoil("edit", Hitch(404, code), ALWAYS)
    night.wait(35)
    assert not timed.is_open
    closed = night.now
    night.wait(HOUR)
    assert timed.calls(since=closed) == []


@pytest.mark.parametrize("code", [50001, 50013, 160005])
def test_a_refused_board_pauses_its_table_and_the_next_command_says_why(night, timed, code):
    night.network.spoil("edit", Hitch(403, code), ALWAYS)
    night.wait(HOUR)
    assert timed.stored.paused == "blocked"
    assert timed.timeouts == 1
    assert len(timed.calls("edit")) <= 8
    assert "can't post" in timed.type("table host", member=timed.members[1]).reply.text

    night.network.mend()
    night.wait(HOUR / 4)
    assert timed.stored.paused != "blocked"


@pytest.mark.parametrize("refusal", [Hitch(400, 10014), Hitch(400, 30010), Hitch(403, 90001)])
def test_buttons_hold_dice_where_reactions_are_refused(night, refusal):
    night.network.spoil("react", refusal, ALWAYS)
    poker = Party(night).begin("pokerdice", clock=0)
    poker.tap("Roll")
    poker.tap("A")
    night.wait(HOUR)
    assert poker.board.button("Roll 4")
    assert len(poker.calls("react")) == 1


@pytest.mark.parametrize("code", [50035, 200000, 240000])
def test_a_refused_body_is_tried_without_its_emoji_and_its_names_and_then_left(night, aces, code):
    night.network.spoil("send", Hitch(400, code), ALWAYS)
    night.wait(20)
    deleted = night.now
    aces.board.delete()
    night.wait(HOUR)
    assert len(aces.calls("send", since=deleted)) == 3


def test_a_name_that_automod_blocks_is_left_off_the_board(night, aces):
    member = aces.on_turn
    aces.channel.guild.blocked_word = member.name
    aces.tap("Roll")
    night.wait(2)
    assert aces.is_up_to_date
    assert member.name not in aces.board.text


def test_a_board_in_an_archived_thread_is_posted_anew(night):
    party = Party(night, night.world.add_channel().add_thread()).begin("aces", clock=30)
    night.wait(20)
    party.channel.archive()
    night.wait(15)
    assert 50083 in [call.code for call in party.calls("edit")]
    assert party.is_up_to_date


def test_a_board_too_old_to_edit_is_posted_anew(night, poker):
    night.world.old_edits_capped = True
    poker.tap("Roll")
    night.wait(2 * HOUR)
    poker.tap("A")
    night.wait(2)
    assert poker.is_up_to_date
    assert poker.board.button("Roll 4")


def test_a_shut_channel_is_tried_ever_more_rarely_after_a_restart_too(night, aces):
    aces.channel.deny(Permission.VIEW_CHANNEL, announce=False)
    night.restart()
    night.wait(HOUR)
    assert len([call for call in aces.calls() if call.status == 403]) <= 16

    aces.channel.allow()
    night.wait(2)
    assert not aces.stored.paused
    assert aces.is_up_to_date


def test_presses_in_a_shut_channel_do_not_turn_into_refused_calls(night, aces):
    board, shut = aces.board, night.now
    aces.channel.deny(Permission.SEND_MESSAGES, announce=False)
    board.delete()
    for _ in range(300):
        aces.host.press(board, "Roll")
        night.wait(1)
    assert 0 < len(aces.calls(since=shut)) <= 15


def test_a_board_deleted_out_of_the_bots_sight_comes_back_with_its_sight(night, aces):
    aces.channel.deny(Permission.VIEW_CHANNEL, announce=False)
    aces.board.delete()
    aces.channel.deny(Permission.ATTACH_FILES)
    night.wait(5)
    aces.channel.allow()
    night.wait(5)
    assert aces.is_up_to_date
